//! The board of the day. Everything here is frozen: a date gives the same board for ever, so it
//! names generator version 0, and relies on the present grades.

use std::ops::RangeInclusive;

use super::{Board, Config, Grade, Version, generate};
use crate::rng::Rng;
use crate::{Date, Job};

/// Grade, sizes and springs, from Monday to Sunday. Twelve cells fit across the narrowest phone.
const WEEK: [(Grade, RangeInclusive<i32>, RangeInclusive<i32>); 7] = [
    (Grade::Easy, 7..=8, 2..=2),
    (Grade::Easy, 8..=9, 3..=3),
    (Grade::Medium, 9..=10, 3..=3),
    (Grade::Medium, 10..=11, 3..=4),
    (Grade::Medium, 11..=12, 4..=4),
    (Grade::Hard, 10..=11, 4..=4),
    (Grade::Hard, 11..=12, 5..=5),
];

/// Wall bits to draw from: islands most often, then single walls, corners and straits.
const WALLS: [u32; 14] = [0, 0, 0, 0, 1, 2, 4, 8, 3, 6, 9, 12, 5, 10];

/// Far more boards than any date needs. After these, a unique board of any grade will do.
const TRIES: u32 = 1000;

impl Board {
    /// The Daily Basin of `date`: unique, easy on Monday and hard at the weekend.
    pub fn daily(date: Date) -> Job<Board> {
        Job::new(async move {
            let (grade, sizes, springs) = &WEEK[date.weekday() as usize];
            let mut rng = Rng::new(*b"bday", &[date.days()]);
            let mut tries = 0;
            loop {
                tries += 1;
                let config = Config::from_values([
                    rng.between(*sizes.start(), *sizes.end()) as u32,
                    rng.between(*springs.start(), *springs.end()) as u32,
                    rng.pick(&WALLS).unwrap_or(0),
                    rng.below(8),
                    4 + rng.below(5),
                    rng.word(),
                ]);
                if let Some(config) = config.ok().filter(|config| config.is_roomy()) {
                    let board = generate::board(config.in_version(Version::V0)).await;
                    if board.grade() == Some(*grade) || tries >= TRIES && board.is_unique() {
                        return board;
                    }
                }
            }
        })
    }
}
