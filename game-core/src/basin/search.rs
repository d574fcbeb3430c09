//! Rolling settings and looking for a grade. Unlike boards and dailies, these may change freely.

use super::{Axis, Board, Config, Grade, Locks, Walls, generate};
use crate::Job;
use crate::job::pause;
use crate::rng::Rng;

/// A search stops when the boards that it has made have this many cells between them.
/// A small board counts as 200. With no locks that is 200 boards, of which one in three fits.
const SEARCH_CELLS: u32 = 40_000;

/// The same for a [tangled](Board::is_tangled) board, which is far rarer.
const TANGLED_SEARCH_CELLS: u32 = 160_000;

impl Config {
    /// Rolls every unlocked axis. The result is roomy if the locks leave any way to be.
    #[must_use]
    pub fn reroll(self, locks: Locks, entropy: u64) -> Config {
        self.roll(locks, &mut stream(entropy), |size, springs| {
            let size_weight = match size {
                7..=14 => 12,
                6 | 15..=18 => 4,
                _ => 1,
            };
            size_weight * if springs == 1 { 1 } else { 3 }
        })
    }

    /// Rolls the unlocked axes, with `weight` (never 0) for each size and number of springs.
    fn roll(self, locks: Locks, rng: &mut Rng, weight: impl Fn(u32, u32) -> u32) -> Config {
        let choices = |axis: Axis| match locks.has(axis) {
            true => self.get(axis)..=self.get(axis),
            false => axis.range(),
        };
        let mut values = Axis::ALL.map(|axis| match (locks.has(axis), axis) {
            (true, _) => self.get(axis),
            (false, Axis::Seed) => rng.word(),
            (false, _) => rng.below(axis.range().end() + 1),
        });

        // One weighted draw in a single pass. The first roomy shape discards all before it.
        let (mut total, mut found_roomy) = (0, false);
        for size in choices(Axis::Size) {
            for springs in choices(Axis::Springs) {
                for walls in choices(Axis::Walls) {
                    let shape = Config::from_values([size, springs, walls, 0, 0, 0]);
                    let roomy = shape.is_ok_and(Config::is_roomy);
                    if roomy && !found_roomy {
                        (total, found_roomy) = (0, true);
                    }
                    if roomy == found_roomy {
                        let weight = weight(size, springs) * wall_weight(walls);
                        total += weight;
                        if rng.below(total) < weight {
                            values[..3].copy_from_slice(&[size, springs, walls]);
                        }
                    }
                }
            }
        }
        Config::from_values(values).unwrap_or(self)
    }
}

/// There is one way to have no walls and fourteen to have some, so islands need a head start.
fn wall_weight(walls: u32) -> u32 {
    [12, 3, 2, 1][walls.count_ones() as usize]
}

fn stream(entropy: u64) -> Rng {
    Rng::new(*b"roll", &[entropy as u32, (entropy >> 32) as u32])
}

impl Board {
    /// Looks through a bounded number of boards, within the locks, for one of this grade.
    ///
    /// A Hard board is also [tangled](Board::is_tangled), unless the locks leave none to be found.
    pub fn search(grade: Grade, from: Config, locks: Locks, entropy: u64) -> Job<Option<Board>> {
        let weight = move |size, springs| match (grade, size, springs) {
            (Grade::Easy, 6..=10, 2..=3)
            | (Grade::Medium, 8..=13, 3..=5)
            | (Grade::Hard, 10..=14, 4..=6) => 2000,
            (_, 6..=14, 2..) => 100,
            _ => 1,
        };
        let is_tight = locks.has(Axis::Size) && from.size() < 9
            || locks.has(Axis::Springs) && from.springs() < 4;
        let patience = if is_tight {
            SEARCH_CELLS
        } else {
            TANGLED_SEARCH_CELLS
        };
        Job::new(async move {
            let mut rng = stream(entropy);
            let (mut tried, mut cells, mut plain) = (Vec::new(), 0, None);
            while cells < plain.as_ref().map_or(SEARCH_CELLS, |_| patience) {
                let config = from.roll(locks, &mut rng, weight);
                cells += u32::from(config.size()).pow(2).max(200);
                // With the seed locked, the same few configs keep coming up.
                if !tried.contains(&config) {
                    tried.push(config);
                    let board = generate::board(config).await;
                    if board.grade() == Some(grade) {
                        if grade != Grade::Hard || board.is_tangled() {
                            return Some(board);
                        }
                        plain.get_or_insert(board);
                    }
                }
                pause().await;
            }
            plain
        })
    }

    /// A small, easy island for someone who has never played.
    pub fn first_visit(entropy: u64) -> Job<Board> {
        Job::new(async move {
            let mut rng = stream(entropy);
            let mut tries = 0;
            loop {
                let config = Config::new(7, 2, Walls::NONE, 2, 5, rng.word());
                let Ok(config) = config else {
                    unreachable!("the settings are in range")
                };
                let board = generate::board(config).await;
                tries += 1;
                if board.grade() == Some(Grade::Easy) || tries == 100 {
                    return board;
                }
            }
        })
    }
}
