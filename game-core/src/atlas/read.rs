//! The Atlas as text, in the format that `docs/atlas.md` describes.

use std::fmt;
use std::str::Lines;
use std::sync::Arc;

use super::maps::Chart;
use super::{Atlas, Island, Stop};
use crate::Cell;
use crate::gauges::{Board, Layout, SetupError};
use crate::puzzle::BoardId;
use crate::terrain::{Terrain, Walls};

/// Why a text is not the Atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtlasError {
    /// This line, counted from 1, is missing or is not what belongs there.
    Line(usize),
    /// This board is no puzzle.
    Board(Stop, SetupError),
}

impl Atlas {
    /// Reads the Atlas, and solves each board to be sure that it is one.
    pub fn parse(text: &str) -> Result<Atlas, AtlasError> {
        let (lines, number) = (text.lines(), 0);
        let mut reader = Reader { lines, number };
        let (mut charts, mut boards) = (Vec::new(), Vec::new());
        for island in Island::ALL {
            charts.push(reader.chart(island).ok_or_else(|| reader.fault())?);
            for stop in island.stops() {
                let layout = reader.layout(stop).ok_or_else(|| reader.fault())?;
                let board = layout.and_then(|layout| Board::new(layout.setup()));
                let board = board.map_err(|cause| AtlasError::Board(stop, cause))?;
                boards.push(Arc::new(board.with_id(BoardId::Code(stop.save_id()))));
            }
        }
        match reader.line() {
            Some(_) => Err(reader.fault()),
            None => Ok(Atlas { charts, boards }),
        }
    }
}

struct Reader<'a> {
    lines: Lines<'a>,
    /// Of the line that was read last.
    number: usize,
}

impl<'a> Reader<'a> {
    fn chart(&mut self, island: Island) -> Option<Chart> {
        self.field("island").filter(|&key| key == island.key())?;
        let kilometres = self.field("km")?.parse().ok().filter(|&km| km > 0)?;
        let relief = self.terrain().filter(|relief| relief.check().is_ok())?;
        Some(Chart { relief, kilometres })
    }

    fn layout(&mut self, stop: Stop) -> Option<Result<Layout, SetupError>> {
        self.field("board").filter(|&it| it == stop.to_string())?;
        let mist = match self.field("coast")? {
            "clear" => false,
            "mist" => true,
            _ => return None,
        };
        let (springs, gauges) = (self.cells("springs")?, self.cells("gauges")?);
        Some(Layout::new(self.terrain()?, &springs, &gauges, mist))
    }

    /// A square of heights: a dot for sea, or a digit of base 36.
    fn terrain(&mut self) -> Option<Terrain> {
        let mut row = self.line()?;
        let (size, mut heights) = (row.len(), Vec::new());
        loop {
            for digit in row.chars() {
                let height = if digit == '.' { 0 } else { digit.to_digit(36)? };
                heights.push(height as u16);
            }
            if heights.len() == size * size {
                return Terrain::new(size.try_into().ok()?, Walls::NONE, &heights).ok();
            }
            row = self.line().filter(|row| row.len() == size)?;
        }
    }

    fn cells(&mut self, name: &str) -> Option<Vec<Cell>> {
        let names = self.field(name)?.split_ascii_whitespace();
        names.map(Cell::parse).collect()
    }

    /// The rest of the next line, which must begin with `name`.
    fn field(&mut self, name: &str) -> Option<&'a str> {
        Some(self.line()?.strip_prefix(name)?.trim_ascii_start())
    }

    /// The next line that is neither blank nor a comment.
    fn line(&mut self) -> Option<&'a str> {
        loop {
            self.number += 1;
            let line = self.lines.next()?.trim_ascii();
            if !line.is_empty() && !line.starts_with('#') {
                return Some(line);
            }
        }
    }

    fn fault(&self) -> AtlasError {
        AtlasError::Line(self.number)
    }
}

impl std::error::Error for AtlasError {}

impl fmt::Display for AtlasError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AtlasError::Line(line) => write!(f, "Line {line} of the Atlas cannot be read."),
            AtlasError::Board(stop, cause) => write!(f, "Board {stop} is no puzzle. {cause}"),
        }
    }
}
