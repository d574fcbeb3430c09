use super::board::{Board, Origin};
use super::setup::Setup;
use crate::path::Country;

/// One of the small boards that teach Villages, one idea each.
///
/// 1. Villages share a trench.
/// 2. Canals are free, so a longer way can be cheaper.
/// 3. Water passes through a village.
/// 4. Thin rock is worth digging, and thick rock is not.
/// 5. Of two equal ways, one helps the next village.
/// 6. The nearest village is not always best reached its own way.
/// 7. A network can fork twice.
/// 8. The best fork can lie on no village's own route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lesson(u8);

#[rustfmt::skip]
const DRAWINGS: [&[&str]; 8] = [
    &[
        "V....V",
        "......",
        "##..##",
        "#....#",
        "......",
        "..W...",
    ],
    &[
        "W....V",
        "..##..",
        "~.##.~",
        "~.#..~",
        "~~~.~~",
        ".V....",
    ],
    &[
        "..#...",
        "W.#..V",
        "..#...",
        "..V...",
        "..##..",
        "......",
    ],
    &[
        ".W.^.V",
        ".^.^..",
        ".^^^..",
        ".^^#..",
        ".V.#..",
        "......",
    ],
    &[
        "W.....#",
        ".##...#",
        ".##....",
        "...V...",
        ".......",
        "....###",
        ".V..###",
    ],
    &[
        ".V.....",
        ".......",
        "...###.",
        ".#.~...",
        "V##~~~.",
        ".#W.##.",
        "...###.",
    ],
    &[
        "...~...",
        ".W~~...",
        ".##..V.",
        ".#.....",
        "V......",
        "#...##.",
        "###.V..",
    ],
    &[
        ".V...##",
        ".##...#",
        ".#.....",
        ".#....V",
        "...#...",
        ".W###..",
        "~~~~...",
    ],
];

impl Lesson {
    /// Every lesson, in teaching order.
    pub const ALL: [Lesson; 8] = [
        Lesson(1),
        Lesson(2),
        Lesson(3),
        Lesson(4),
        Lesson(5),
        Lesson(6),
        Lesson(7),
        Lesson(8),
    ];

    /// The lesson with this number, counted from 1.
    pub fn new(number: u8) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.0 == number)
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The lesson after it, if there is one.
    pub fn next(self) -> Option<Lesson> {
        Lesson::new(self.0 + 1)
    }

    /// Its board, which has no code.
    pub fn board(self) -> Board {
        let setup = Setup::from_rows(DRAWINGS[usize::from(self.0) - 1]);
        let mut board = Board::new(setup.expect("lessons are valid boards"));
        board.country = Country::of_level(self.0.into());
        board.origin = Origin::Lesson(self.0);
        board
    }
}

#[cfg(test)]
mod tests;
