//! The rivers on a map.

use game_core::Cell;
use game_core::terrain::Terrain;
use leptos::prelude::*;

use super::course::Course;
use super::layer::{Layer, RIM};
use crate::art::draw::{UNIT, centre, region};

/// How many colours and patterns `style/relief-water.css` has for springs.
const DYES: usize = 8;

/// A spring with the colour and pattern that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spring {
    pub cell: Cell,
    dye: usize,
}

impl Spring {
    /// Dyes the springs on `cells`. Those that stood `before` keep theirs.
    pub fn dye(cells: &[Cell], before: &[Spring]) -> Vec<Spring> {
        let kept: Vec<&Spring> = before
            .iter()
            .filter(|spring| cells.contains(&spring.cell))
            .collect();
        let mut free = (0..).filter(|&dye| kept.iter().all(|spring| spring.dye != dye));
        let spring = |&cell| match kept.iter().find(|spring| spring.cell == cell) {
            Some(&&spring) => spring,
            None => Spring {
                cell,
                dye: free.next().unwrap_or_default(),
            },
        };
        cells.iter().map(spring).collect()
    }

    /// When the colours run out, they come round again with other patterns.
    pub fn class(self) -> String {
        format!(
            "hue-{} weave-{}",
            self.dye % DYES,
            (self.dye + self.dye / DYES) % DYES
        )
    }
}

#[component]
pub fn Water(
    terrain: Signal<Terrain>,
    springs: Memo<Vec<Spring>>,
    preview: Memo<Option<Cell>>,
) -> impl IntoView {
    view! {
        <For each=move || springs.get() key=|spring| *spring let:spring>
            <River terrain source=spring.cell class=format!("river found move {}", spring.class()) />
        </For>
        <For each=move || preview.get() key=|source| *source let:source>
            <River terrain source class="river poured move".to_owned() />
        </For>
    }
}

/// The water from `source`, which spreads from there when it first appears.
#[component]
fn River(terrain: Signal<Terrain>, source: Cell, class: String) -> impl IntoView {
    let origin = move || {
        let side = i32::from(terrain.read().size()) * UNIT + 2 * RIM;
        let [x, y] = centre(source).map(|at| (at + RIM) * 100 / side);
        format!("{x}% {y}%")
    };
    let drawing = move || {
        let terrain = terrain.read();
        let river = terrain.river(source);
        let Course { body, thread } = Course::of(&terrain, source, &river);
        view! {
            <path class="wash" d=region(terrain.size(), &river, 38, 4).finish() />
            <path class="banks" d=body.clone() />
            <path class="stream" d=body />
            <path class="thread" d=thread />
        }
    };
    view! {
        <div class=class style=("--origin", origin)>
            <Layer terrain class="water">{drawing}</Layer>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn lifting_a_spring_leaves_the_others_their_colours() {
        let [a, b, c, d] = [0, 1, 2, 3].map(|col| Cell::new(1, col));
        let first = Spring::dye(&[a, b, c], &[]);
        let second = Spring::dye(&[d, b, c], &first);
        assert_eq!(second[1..], first[1..]);
        assert_eq!(second[0].dye, first[0].dye);
    }
}
