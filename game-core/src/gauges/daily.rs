//! The board of the day. Everything here is frozen: a date gives the same board for ever.

use super::config::Version;
use super::{Board, Config, generate};
use crate::basin::Grade;
use crate::puzzle::BoardId;
use crate::rng::Rng;
use crate::{Date, Job};

/// Grade, size, springs and mist, from Monday to Sunday.
const WEEK: [(Grade, u32, u32, bool); 7] = [
    (Grade::Easy, 8, 3, false),
    (Grade::Easy, 9, 4, false),
    (Grade::Medium, 9, 4, false),
    (Grade::Medium, 10, 5, false),
    (Grade::Hard, 10, 6, false),
    (Grade::Hard, 10, 6, true),
    (Grade::Hard, 11, 7, true),
];

/// Wall bits to draw from: islands most often, then single walls and corners.
const WALLS: [u32; 14] = [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 3, 6, 9, 12];

/// The attempts that one terrain gets before the next is drawn.
const ATTEMPTS: u8 = 4;

impl Board {
    /// The Daily Gauges of `date`: Easy on Monday, Hard from Friday, and in mist at the weekend.
    /// Its progress is kept under its date, apart from the boards that were opened by their codes.
    pub fn daily(date: Date) -> Job<Board> {
        Job::new(async move {
            let (grade, size, springs, mist) = WEEK[date.weekday() as usize];
            let mut rng = Rng::new(*b"gday", &[date.days()]);
            // A good share of terrains give a board, so this ends after a few.
            loop {
                let walls = rng.pick(&WALLS).unwrap_or(0);
                let values = [size, springs, walls, rng.below(7), 5, rng.word()];
                let config = Config::new(values, grade, mist).expect("the week is in range");
                let config = config.in_version(Version::V0);
                if let Some(board) = generate::board(config, 0..ATTEMPTS).await {
                    return board.with_id(BoardId::Code(format!("{}{date}", BoardId::DAY)));
                }
            }
        })
    }
}
