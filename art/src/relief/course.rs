//! The course of a river, as curves.
//!
//! Water crosses every downhill edge, and drawing them all would give a lattice of pipes. So each
//! wet cell is fed by one stream, and a stream that would end inland joins another.

use std::collections::BTreeMap;

use game_core::terrain::Terrain;
use game_core::{Cell, Side, order};

use super::edges::midpoint;
use crate::draw::{Pen, centre, towards};

/// How far a curve holds its heading before it bends.
const LEAD: i32 = 40;

/// How far a river runs out to sea.
const MOUTH: i32 = 12;

/// The picture of one river.
#[derive(Clone, Default, PartialEq)]
pub struct Course {
    /// The water between the banks, to be filled.
    pub body: Pen,
    /// The line down the middle, heading downstream.
    pub thread: Pen,
}

/// An edge over which a stream leaves a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Crossing {
    from: Cell,
    side: Side,
    /// How many cells the water has passed since its spring.
    run: i32,
}

/// The streams in one wet cell. The first inflow feeds every outflow.
#[derive(Default)]
struct Reach {
    inflows: Vec<Crossing>,
    outflows: Vec<Crossing>,
}

/// A place on a stream, with its heading and half its width.
#[derive(Clone, Copy)]
struct Station {
    at: [i32; 2],
    heading: [i32; 2],
    half: i32,
}

impl Course {
    /// The course of the water from `source`, which wets the cells of `river`.
    pub fn of(terrain: &Terrain, source: Cell, river: &[Cell]) -> Course {
        let (mut body, mut thread) = (Pen::default(), Pen::default());
        let mut join = |from: Station, to: Station| {
            thread.draw('M', &from.at).draw(
                'C',
                [from.bank(0, LEAD), to.bank(0, -LEAD), to.at].as_flattened(),
            );
            body.draw('M', &from.bank(1, 0));
            body.draw(
                'C',
                [from.bank(1, LEAD), to.bank(1, -LEAD), to.bank(1, 0)].as_flattened(),
            );
            // A round end hides the seam with the next curve, and finishes a mouth.
            body.draw('A', &[to.half, to.half, 0, 0, 1])
                .draw(' ', &to.bank(-1, 0));
            body.draw(
                'C',
                [to.bank(-1, -LEAD), from.bank(-1, LEAD), from.bank(-1, 0)].as_flattened(),
            );
            body.then("z");
        };
        let station = |crossing: &Crossing| crossing.station(terrain, source);
        for (cell, Reach { inflows, outflows }) in reaches(terrain, river) {
            for outflow in &outflows {
                let spring = Station {
                    at: centre(cell),
                    heading: towards(outflow.side),
                    half: 3,
                };
                join(inflows.first().map_or(spring, station), station(outflow));
            }
            for inflow in inflows.iter().skip(1) {
                if let Some(outflow) = outflows.iter().max_by_key(|out| out.side == inflow.side) {
                    join(station(inflow), station(outflow));
                }
            }
        }
        Course { body, thread }
    }
}

/// Chooses the edges along which `river` is drawn.
fn reaches(terrain: &Terrain, river: &[Cell]) -> BTreeMap<Cell, Reach> {
    let size = terrain.size();
    let mut reaches = BTreeMap::new();
    reaches.extend(river.iter().map(|&cell| (cell, Reach::default())));
    let mut falling = river.to_vec();
    order::sort_by_key(&mut falling, |cell| (!terrain.height(cell)).into());
    let leaving = |reaches: &BTreeMap<Cell, Reach>, from: Cell, side| {
        let run = reaches[&from]
            .inflows
            .first()
            .map_or(0, |inflow| inflow.run + 1);
        Crossing { from, side, run }
    };
    let open = |reaches: &mut BTreeMap<Cell, Reach>, crossing: Crossing| {
        reaches
            .entry(crossing.from)
            .or_default()
            .outflows
            .push(crossing);
        if let Some(next) = crossing.onto_land(terrain) {
            reaches.entry(next).or_default().inflows.push(crossing);
        }
    };

    for &cell in &falling {
        let above = Side::ALL
            .into_iter()
            .filter_map(|side| cell.step(side, size));
        let feeders = above
            .filter(|from| reaches.contains_key(from))
            .filter_map(|from| {
                let side = from.side_towards(cell)?;
                terrain
                    .drains(from)
                    .any(|open| open == side)
                    .then(|| leaving(&reaches, from, side))
            });
        // Rivers keep to the valleys, and would rather not run along the beach.
        let feeder = feeders
            .min_by_key(|feeder| (terrain.is_shore(feeder.from), terrain.height(feeder.from)));
        if let Some(feeder) = feeder {
            open(&mut reaches, feeder);
        }
    }
    for &cell in &falling {
        if terrain.is_shore(cell) || reaches[&cell].outflows.is_empty() {
            let heading = reaches[&cell].inflows.first().map(|inflow| inflow.side);
            let ways = terrain
                .drains(cell)
                .map(|side| leaving(&reaches, cell, side));
            let lowest = ways.min_by_key(|way| {
                let height = way
                    .onto_land(terrain)
                    .map_or(0, |next| terrain.height(next));
                (height, Some(way.side) != heading)
            });
            if let Some(way) = lowest {
                open(&mut reaches, way);
            }
        }
    }
    reaches
}

impl Crossing {
    /// The cell that the stream enters, unless it meets the sea.
    fn onto_land(self, terrain: &Terrain) -> Option<Cell> {
        self.from
            .step(self.side, terrain.size())
            .filter(|&next| terrain.height(next) > 0)
    }

    /// Streams cross an edge off its middle, so that they wind and two rivers seldom coincide.
    fn station(self, terrain: &Terrain, source: Cell) -> Station {
        let ([x, y], [dx, dy]) = (midpoint(self.from, self.side), towards(self.side));
        let seed = u32::from_le_bytes([self.from.row, self.from.col, source.row, source.col]);
        let scrambled = (seed ^ (self.side as u32) << 6).wrapping_mul(0x9E37_79B1);
        let sway = ((scrambled ^ scrambled >> 15) % 43) as i32 - 21;
        let (out, flare) = if self.onto_land(terrain).is_some() {
            (0, 0)
        } else {
            (MOUTH, 2)
        };
        Station {
            at: [x + dx * out + dy * sway, y + dy * out + dx * sway],
            heading: [dx, dy],
            half: 5 + (self.run * 2).min(9) + flare,
        }
    }
}

impl Station {
    /// A point `ahead` of here: on the left bank for 1, the right for -1, and midstream for 0.
    fn bank(self, side: i32, ahead: i32) -> [i32; 2] {
        let ([x, y], [dx, dy]) = (self.at, self.heading);
        [
            x + dx * ahead + dy * side * self.half,
            y + dy * ahead - dx * side * self.half,
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_core::basin::Lesson;

    #[test]
    fn streams_run_downhill_through_every_wet_cell_and_out_of_every_wet_shore() {
        for lesson in Lesson::ALL {
            let board = lesson.board();
            let terrain = board.terrain();
            for source in Cell::all(terrain.size()) {
                let river = terrain.river(source);
                let reaches = reaches(terrain, &river);
                assert_eq!(reaches.len(), river.len());
                for (cell, Reach { inflows, outflows }) in reaches {
                    assert_eq!(inflows.is_empty(), cell == source);
                    assert!(!outflows.is_empty());
                    assert!(
                        outflows
                            .iter()
                            .all(|out| terrain.drains(cell).any(|side| side == out.side))
                    );
                    let has_mouth = outflows.iter().any(|out| out.onto_land(terrain).is_none());
                    assert_eq!(has_mouth, terrain.is_shore(cell));
                }
            }
        }
    }
}
