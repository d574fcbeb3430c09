//! Shore and gauges. A large bold number is always a reading, and what is met steps back.

use std::cmp::Ordering;
use std::sync::Arc;

use game_core::Cell;

use super::survey::{Survey, tag};
use super::{Coast, GaugeMark, Marks, lights, paints, shapes};
use crate::draw::{Paint, Svg, centre, region};
use crate::{Scene, Style};

const PLAIN: Paint = Paint("clues", "", " ");

/// Dry shore or mist, and gold that has its height in the middle.
pub fn add_shore(scene: &mut Scene, survey: &Arc<Survey>, marks: &Marks) {
    scene.add("shore", (survey.clone(), marks.coast.clone()), shore);
    if survey.gauges.is_empty() {
        scene.add("golds", gold(survey, marks, marks.gold()), |svg, it| {
            draw_gold(svg, it);
        });
    }
}

fn shore(svg: &mut Svg, (survey, coast): &(Arc<Survey>, Coast)) {
    let (terrain, size) = (&survey.terrain, survey.terrain.size());
    let mut shore = Vec::from_iter(Cell::all(size).filter(|&cell| terrain.is_shore(cell)));
    match coast {
        Coast::Mist => {
            let bank = region(size, &shore, 45, 4);
            svg.path(paints::HAZE, &bank);
            svg.path(paints::MIST, &bank);
            svg.stamp(paints::WISPS, shapes::WISPS, &shore);
        }
        Coast::Gold(gold) if svg.style != Style::Thumbnail => {
            shore.retain(|cell| !gold.contains(cell) && !survey.gauges.contains(cell));
            svg.stamp(paints::DRY, shapes::TILE, &shore);
        }
        Coast::Gold(_) | Coast::Hidden => {}
    }
}

/// Each of `cells`, and whether a spring wets it.
fn gold(survey: &Survey, marks: &Marks, cells: &[Cell]) -> Vec<(Cell, bool)> {
    let rivers = marks.springs.iter().map(|&it| survey.terrain.river(it));
    let wet = Vec::from_iter(rivers.flatten());
    Vec::from_iter(cells.iter().map(|&cell| (cell, wet.contains(&cell))))
}

fn draw_gold(svg: &mut Svg, gold: &[(Cell, bool)]) {
    let is_plain = svg.style == Style::Thumbnail;
    let those = |is_met| {
        let those = gold.iter().filter(|it| (it.1 && !is_plain) == is_met);
        Vec::from_iter(those.map(|it| it.0))
    };
    svg.stamp(paints::GOLD, shapes::TILE, &those(false));
    svg.stamp(paints::GOLD_MET, shapes::TILE, &those(true));
    draw_ticks(svg, &those(true));
}

fn draw_ticks(svg: &mut Svg, cells: &[Cell]) {
    svg.stamp(paints::TICKED, shapes::BADGE, cells);
    svg.stamp(paints::TICK, shapes::TICK, cells);
}

#[derive(PartialEq)]
struct Clues {
    survey: Arc<Survey>,
    gold: Vec<(Cell, bool)>,
    gauges: Vec<GaugeMark>,
    /// Each chosen clue, with its slot.
    chosen: Vec<(Cell, usize)>,
}

/// Gauges and the gold among them, which stay in view over all else.
pub fn add_gauges(scene: &mut Scene, survey: &Arc<Survey>, marks: &Marks) {
    let chosen = marks
        .lights
        .iter()
        .filter_map(|it| Some((it.clue?, it.slot)));
    let clues = Clues {
        survey: survey.clone(),
        gold: gold(survey, marks, &survey.gold),
        gauges: marks.gauges.clone(),
        chosen: chosen.collect(),
    };
    scene.add("figures", clues, |svg, clues| {
        let rest = match clues.chosen.is_empty() {
            true => PLAIN,
            false => paints::ASIDE,
        };
        svg.group(rest, &mut |svg| clues.draw(svg, false));
        for &(cell, slot) in &clues.chosen {
            lights::draw_frame(svg, cell, slot);
        }
        clues.draw(svg, true);
        for &(cell, slot) in &clues.chosen {
            lights::draw_badge(svg, cell, slot);
        }
    });
}

impl Clues {
    fn draw(&self, svg: &mut Svg, is_chosen: bool) {
        let is_wanted = |cell| self.chosen.iter().any(|it| it.0 == cell) == is_chosen;
        let gold = Vec::from_iter(self.gold.iter().copied().filter(|it| is_wanted(it.0)));
        draw_gold(svg, &gold);
        for (cell, is_met) in gold {
            if !is_met {
                svg.stamp(paints::DROPLET, shapes::DROPLET, &[cell]);
            }
            self.survey.draw_corner(svg, cell);
        }
        for &gauge in self.gauges.iter().filter(|gauge| is_wanted(gauge.cell)) {
            draw_gauge(svg, gauge, is_chosen);
            if !is_chosen {
                self.survey.draw_corner(svg, gauge.cell);
            }
        }
    }
}

/// It fills as springs are placed, and a tag then counts those that it still needs. It is ticked
/// when met, and bursts when over.
pub fn draw_gauge(svg: &mut Svg, gauge: GaugeMark, is_chosen: bool) {
    let (cell, [x, y]) = ([gauge.cell], centre(gauge.cell));
    let (reading, placed) = (i32::from(gauge.reading), gauge.placed.map(i32::from));
    let fill = placed.map_or(Ordering::Less, |placed| placed.cmp(&reading));
    let [dial, digits] = match fill {
        Ordering::Less => [paints::DIAL, paints::READING],
        Ordering::Equal => [paints::DIAL_MET, paints::READING_MET],
        Ordering::Greater => [paints::DIAL_OVER, paints::READING_OVER],
    };
    if fill.is_gt() {
        svg.stamp(paints::BURST, shapes::BURST, &cell);
    }
    svg.stamp(dial, shapes::GAUGE, &cell);
    let placed = placed.unwrap_or_default();
    if fill.is_lt() && placed > 0 {
        // From the lower corners of the dial, whose sides are 40 high.
        let water = format!("m-27 12l31 17l31-17v-{}h-62z", 40 * placed / reading);
        svg.stamp(paints::DEPTH, &water, &cell);
    }
    let is_tagged = fill.is_ne() && (placed > 0 || is_chosen);
    let at = [
        x + 4 - 3 * i32::from(is_tagged),
        y - 6 + 3 * i32::from(is_tagged),
    ];
    svg.text(digits, at, 50, &reading.to_string());
    if is_tagged {
        let (at, sign) = ([x + 35, y - 43], if fill.is_lt() { '+' } else { '−' });
        svg.path(paints::NEED_TAG, &tag(at, 19, 16));
        let need = format!("{sign}{}", reading.abs_diff(placed));
        svg.text(paints::NEED, at, 33, &need);
    } else if fill.is_eq() {
        draw_ticks(svg, &cell);
    }
}
