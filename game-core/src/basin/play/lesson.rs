use crate::Cell;
use crate::basin::{Board, Setup, Terrain};

/// One of the tiny boards that teach Basin, one idea each.
///
/// All are 5×5 with the ocean to the south, and have one answer.
///
/// 1. Water branches downhill.
/// 2. Gold is where it arrives.
/// 3. A dry shore rules cells out. Marks come in.
/// 4. Springs combine. Notes and stars come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lesson(u8);

struct Drawing {
    heights: [[u16; 5]; 5],
    springs: &'static [Cell],
}

const DRAWINGS: [Drawing; 4] = [
    // Only the summit, which sheds water three ways, reaches all three gold cells.
    Drawing {
        heights: [
            [6, 7, 9, 7, 6],
            [5, 7, 6, 7, 5],
            [4, 6, 4, 6, 4],
            [3, 5, 3, 5, 3],
            [1, 1, 1, 1, 1],
        ],
        springs: &[Cell::new(0, 2)],
    },
    // The summit misleads. Climbing from the two gold cells, the ways meet at one cell only.
    Drawing {
        heights: [
            [9, 5, 6, 7, 6],
            [8, 4, 7, 7, 5],
            [7, 3, 5, 5, 4],
            [4, 2, 4, 4, 3],
            [1, 1, 1, 1, 1],
        ],
        springs: &[Cell::new(0, 3)],
    },
    // Three cells reach both gold cells, but the upper two also wet shore that is dry.
    Drawing {
        heights: [
            [7, 8, 9, 8, 7],
            [6, 7, 8, 7, 6],
            [5, 5, 6, 6, 5],
            [3, 3, 3, 4, 3],
            [1, 1, 1, 1, 1],
        ],
        springs: &[Cell::new(2, 2)],
    },
    // No cell reaches all the gold, and any that reaches both stretches wets the dry cell between them.
    Drawing {
        heights: [
            [7, 9, 8, 6, 7],
            [6, 8, 7, 5, 5],
            [5, 6, 6, 4, 4],
            [3, 3, 3, 3, 3],
            [1, 1, 1, 1, 1],
        ],
        springs: &[Cell::new(0, 4), Cell::new(2, 1)],
    },
];

impl Lesson {
    /// Every lesson, in teaching order.
    pub const ALL: [Lesson; 4] = [Lesson(1), Lesson(2), Lesson(3), Lesson(4)];

    /// The lesson with this number, counted from 1.
    pub fn new(number: u8) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.0 == number)
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The lesson that follows it.
    pub fn next(self) -> Option<Lesson> {
        Lesson::new(self.0 + 1)
    }

    /// Whether ruling cells out has been introduced by this lesson.
    pub const fn has_marks(self) -> bool {
        self.0 >= 3
    }

    /// Whether coloured notes and stars have been introduced by this lesson.
    pub const fn has_notes_and_stars(self) -> bool {
        self.0 >= 4
    }

    /// Its board, which has no code.
    pub fn board(self) -> Board {
        let drawing = &DRAWINGS[usize::from(self.0) - 1];
        let walls = "NEW".parse().unwrap_or_default();
        let terrain = Terrain::new(5, walls, drawing.heights.as_flattened());
        let terrain = terrain.expect("a lesson has five rows of five heights");
        let setup = Setup::new(terrain, drawing.springs);
        Board::new(setup.expect("a lesson drains, and its springs are inland"))
    }
}
