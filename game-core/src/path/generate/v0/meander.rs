//! The winding route that a generated board is built around.

use crate::Side::{self, East, North, South, West};
use crate::path::land::{Cells, GOAL, START, around, shifted};
use crate::rng::Rng;

/// A route from the well to the village that never touches itself, so it has no shortcut.
pub(super) struct Meander {
    steps: Vec<Side>,
}

impl Meander {
    /// A route with `away` steps left or up, from 1 to 7.
    pub fn new(away: usize, rng: &mut Rng) -> Meander {
        // One hairpin is always valid, and so is all that twisting makes of it.
        let legs = [
            (South, 7),
            (East, 3),
            (North, away),
            (East, 4),
            (South, away),
        ];
        let mut steps = Vec::new();
        for (side, length) in legs {
            steps.resize(steps.len() + length, side);
        }
        let mut meander = Meander { steps };
        meander.twist(200, rng);
        meander
    }

    /// Tries `times` to turn a stretch end over end, or to mirror it in the diagonal. Neither
    /// changes the number of steps away from the village.
    pub fn twist(&mut self, times: u32, rng: &mut Rng) {
        for _ in 0..times {
            let ends = [(); 2].map(|()| rng.below(self.steps.len() as u32) as usize);
            let stretch = ends[0].min(ends[1])..=ends[0].max(ends[1]);
            let change = if rng.below(3) == 0 {
                mirror
            } else {
                <[Side]>::reverse
            };
            change(&mut self.steps[stretch.clone()]);
            if !self.is_valid() {
                change(&mut self.steps[stretch]);
            }
        }
    }

    /// Each cell after the well, as a set of one.
    pub fn cells(&self) -> impl Iterator<Item = Cells> {
        self.steps.iter().scan(START, |cell, &side| {
            *cell = shifted(*cell, side);
            Some(*cell)
        })
    }

    fn is_valid(&self) -> bool {
        let (mut end, mut closed) = (START, 0);
        for cell in self.cells() {
            if cell & !closed == 0 {
                return false;
            }
            closed |= end | around(end);
            end = cell;
        }
        end == GOAL
    }
}

fn mirror(steps: &mut [Side]) {
    for side in steps {
        *side = match side {
            North => West,
            East => South,
            South => East,
            West => North,
        };
    }
}
