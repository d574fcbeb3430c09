//! The numbers on a map: heights, and the springs and gauges that carry their own.

use std::fmt::Write;

use game_core::Cell;
use game_core::terrain::Terrain;
use leptos::prelude::*;

use super::marks::{Fill, GaugeMark};
use super::shapes;
use super::water::Spring;
use crate::art::draw::{Pen, centre};

/// The font size of a height. It fills more of a cell as cells get smaller.
fn type_size(terrain: &Terrain) -> i32 {
    (18 + i32::from(terrain.size()) * 7 / 3).clamp(32, 46)
}

/// The same among gauges, whose readings must stand out.
fn small_type_size(terrain: &Terrain) -> i32 {
    (4 * i32::from(terrain.size()) - 4).clamp(28, 46)
}

/// The heights of all land but the `gauged`. A row is one element, which places each of its digits.
#[component]
pub fn Heights(terrain: Signal<Terrain>, gauged: Memo<Vec<Cell>>) -> impl IntoView {
    move || {
        let (terrain, gauged) = (terrain.read(), gauged.read());
        let size = terrain.size();
        let font = match gauged.is_empty() {
            true => type_size(&terrain),
            false => small_type_size(&terrain),
        };
        let row = |row| {
            let (mut digits, mut places) = (String::new(), String::new());
            for cell in (0..size).map(|col| Cell::new(row, col)) {
                if terrain.height(cell) > 0 && !gauged.contains(&cell) {
                    let height = terrain.height(cell).to_string();
                    let count = height.len() as i32;
                    for digit in 0..count {
                        _ = write!(
                            places,
                            "{} ",
                            centre(cell)[0] + (2 * digit + 1 - count) * font * 3 / 10
                        );
                    }
                    digits += &height;
                }
            }
            let y = baseline(centre(Cell::new(row, 0))[1], font);
            view! { <text x=places y=y>{digits}</text> }
        };
        view! { <g font-size=font>{(0..size).map(row).collect_view()}</g> }
    }
}

/// Where digits stand so that their middle is at `y`.
fn baseline(y: i32, font: i32) -> i32 {
    y + font * 9 / 25
}

#[component]
pub fn Springs(terrain: Signal<Terrain>, springs: Memo<Vec<Spring>>) -> impl IntoView {
    let drop = move |spring: Spring| {
        let [x, y] = centre(spring.cell);
        let font = move || type_size(&terrain.read()).min(42);
        let number = move || {
            springs
                .read()
                .iter()
                .position(|&one| one == spring)
                .map(|index| index + 1)
        };
        view! {
            <g class=format!("spring move {}", spring.class())>
                <path class="drop" d=Pen::stamp([spring.cell], shapes::DROP).finish() />
                <text class="height" x=x y=move || baseline(y + 3, font()) font-size=font>
                    {move || terrain.read().height(spring.cell)}
                </text>
                <path class="badge" d=Pen::stamp([spring.cell], shapes::BADGE).finish() />
                <text class="number" x=x + 33 y=y - 25>{number}</text>
            </g>
        }
    };
    view! { <For each=move || springs.get() key=|spring| *spring children=drop /> }
}

/// Each gauge, with the number of `springs` whose water reaches it.
#[component]
pub fn Gauges(
    terrain: Signal<Terrain>,
    gauges: Memo<Vec<GaugeMark>>,
    springs: Memo<Vec<Cell>>,
) -> impl IntoView {
    let fed = move || {
        let (terrain, gauges) = (terrain.read(), gauges.read());
        let wet = Vec::from_iter(springs.read().iter().flat_map(|&cell| terrain.river(cell)));
        let placed = |at: Cell| wet.iter().filter(|&&cell| cell == at).count() as u8;
        Vec::from_iter(gauges.iter().map(|&gauge| (gauge, placed(gauge.cell))))
    };
    let gauge = move |(gauge, placed): (GaugeMark, u8)| {
        let [x, y] = centre(gauge.cell);
        view! {
            <Gauge gauge placed />
            <text class="height beside" x=x - 31 y=y + 45>
                {move || terrain.read().height(gauge.cell)}
            </text>
        }
    };
    view! { <For each=fed key=|fed| *fed children=gauge /> }
}

/// It fills with water as springs are `placed`, is ticked when met, and bursts when over.
#[component]
pub fn Gauge(gauge: GaugeMark, placed: u8) -> impl IntoView {
    let GaugeMark {
        cell,
        reading,
        fill,
    } = gauge;
    let [x, y] = centre(cell);
    let stamp = move |shape: &str| Pen::stamp([cell], shape).finish();
    let class = match fill {
        Fill::Short => "gauge",
        Fill::Met => "gauge is-met",
        Fill::Over => "gauge is-over",
    };
    let water = (fill == Fill::Short && (1..reading).contains(&placed)).then(|| {
        // From the lower corners of the dial, whose sides are 40 high.
        let depth = 40 * i32::from(placed) / i32::from(reading);
        stamp(&format!("m-27 12l31 17l31-17v-{depth}h-62z"))
    });
    view! {
        <g class=class>
            {(fill == Fill::Over).then(|| view! { <path class="burst move" d=stamp(shapes::BURST) /> })}
            <path class="dial" d=stamp(shapes::GAUGE) />
            <path class="depth move" d=water />
            <text class="reading" x=x + 4 y=y + 12>{reading}</text>
            {(fill == Fill::Met).then(|| view! {
                <g class="move">
                    <path class="ticked" d=stamp(shapes::BADGE) />
                    <path class="tick" d=stamp(shapes::TICK) />
                </g>
            })}
        </g>
    }
}
