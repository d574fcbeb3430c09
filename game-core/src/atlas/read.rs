//! The Atlas as text, in the format that `docs/atlas.md` describes. The tests read all of it.

use std::sync::Arc;

use super::{Island, Stop};
use crate::Cell;
use crate::gauges::{Board, Layout};
use crate::puzzle::BoardId;
use crate::terrain::{Terrain, Walls};

const TEXT: &str = include_str!("islands.txt");

impl Island {
    /// The island in finer detail than its boards have, over the same square. It drains.
    pub fn relief(self) -> Terrain {
        terrain(self.lines().skip(1)).expect("an island has heights")
    }

    /// The real length of a side of that square.
    pub fn kilometres(self) -> u16 {
        let length = field(&mut self.lines(), "km").and_then(|km| km.parse().ok());
        length.expect("an island has a length")
    }

    fn lines(self) -> impl Iterator<Item = &'static str> {
        lines_after(format!("island {}", self.key()))
    }
}

impl Stop {
    /// Its board, whose progress is kept under the stop's name.
    pub fn board(self) -> Arc<Board> {
        let board = self.layout().and_then(|it| Board::new(it.setup()).ok());
        let board = board.expect("a board of the Atlas is a puzzle");
        Arc::new(board.with_id(BoardId::Code(self.save_id())))
    }

    /// Where its springs lie on its island's [`relief`](Island::relief).
    pub fn springs_on_relief(self) -> Vec<Cell> {
        let board = self.board();
        let coarse = u16::from(board.terrain().size());
        let fine = u16::from(self.island().relief().size());
        let middle = |line: u8| ((2 * u16::from(line) + 1) * fine / (2 * coarse)) as u8;
        let moved = |spring: &Cell| Cell::new(middle(spring.row), middle(spring.col));
        board.springs().iter().map(moved).collect()
    }

    fn layout(self) -> Option<Layout> {
        let mut lines = lines_after(format!("board {self}"));
        let mist = field(&mut lines, "coast")? == "mist";
        let mut cells = |name| -> Option<Vec<Cell>> {
            let names = field(&mut lines, name)?.split_ascii_whitespace();
            names.map(Cell::parse).collect()
        };
        let (springs, gauges) = (cells("springs")?, cells("gauges")?);
        Layout::new(terrain(lines)?, &springs, &gauges, mist).ok()
    }
}

fn lines_after(heading: String) -> impl Iterator<Item = &'static str> {
    let lines = TEXT.lines().skip_while(move |&line| line != heading);
    lines.skip(1).filter(|line| !line.starts_with('#'))
}

/// The rest of the next line, which must begin with `name`.
fn field(lines: &mut impl Iterator<Item = &'static str>, name: &str) -> Option<&'static str> {
    Some(lines.next()?.strip_prefix(name)?.trim_ascii_start())
}

/// A square of heights: a dot for sea, or a digit of base 36.
fn terrain(rows: impl Iterator<Item = &'static str>) -> Option<Terrain> {
    let mut rows = rows.peekable();
    let size = rows.peek()?.len();
    let height = |digit: char| digit.to_digit(36).unwrap_or(0) as u16;
    let heights = Vec::from_iter(rows.take(size).flat_map(str::chars).map(height));
    Terrain::new(size.try_into().ok()?, Walls::NONE, &heights).ok()
}
