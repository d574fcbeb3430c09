use std::fmt;
use std::ops::RangeInclusive;

use super::cells::{Cells, MAX_SIZE};
use super::land::Land;
use super::tile::Tile;
use crate::Cell;

/// The tiles of a board that can be played: there is one well, and digging can and must bring its
/// water to the villages.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(super) land: Land,
}

/// Why tiles do not make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// A side has this many cells, which is outside [`Setup::SIZES`].
    Size(usize),
    /// The tiles do not fill a square exactly.
    NotSquare,
    /// A row holds a character that stands for no tile.
    Letter(char),
    /// There is no well.
    NoWell,
    /// There is a second well, on this cell.
    SecondWell(Cell),
    /// There are this many villages, which is outside [`Setup::VILLAGES`].
    Villages(usize),
    /// Obstacles cut the village on this cell off from the well.
    WalledOff(Cell),
    /// Every village has water before anything is dug.
    NothingToDig,
}

impl Setup {
    /// The cells that a side may have.
    pub const SIZES: RangeInclusive<u8> = 6..=MAX_SIZE;
    /// How many villages there may be.
    pub const VILLAGES: RangeInclusive<usize> = 2..=5;

    /// Checks the tiles of a `size` × `size` board, given in reading order.
    ///
    /// # Errors
    ///
    /// The first fault, in the order of [`SetupError`].
    pub fn new(size: u8, tiles: &[Tile]) -> Result<Setup, SetupError> {
        if !Setup::SIZES.contains(&size) {
            return Err(SetupError::Size(size.into()));
        }
        if tiles.len() != usize::from(size).pow(2) {
            return Err(SetupError::NotSquare);
        }
        let all = |tile| {
            let has_tile = |cell: &Cell| tiles[cell.index(size)] == tile;
            Cell::all(size).filter(has_tile).collect::<Cells>()
        };
        Setup::from_land(Land {
            size,
            well: all(Tile::Well),
            villages: all(Tile::Village),
            canals: all(Tile::Canal),
            ground: all(Tile::Ground),
            rock: all(Tile::Rock),
        })
    }

    /// Reads and checks what [`Setup::rows`] writes.
    ///
    /// # Errors
    ///
    /// The first fault, in the order of [`SetupError`].
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Setup, SetupError> {
        let size = u8::try_from(rows.len()).ok();
        let size = size.filter(|size| Setup::SIZES.contains(size));
        let size = size.ok_or(SetupError::Size(rows.len()))?;
        let letters = || rows.iter().map(|row| row.as_ref().chars());
        if letters().any(|row| row.count() != rows.len()) {
            return Err(SetupError::NotSquare);
        }
        let read = |letter| Tile::from_letter(letter).ok_or(SetupError::Letter(letter));
        let tiles: Result<Vec<Tile>, _> = letters().flatten().map(read).collect();
        Setup::new(size, &tiles?)
    }

    pub(super) fn from_land(land: Land) -> Result<Setup, SetupError> {
        let villages = land.villages.len() as usize;
        if land.well.is_empty() {
            Err(SetupError::NoWell)
        } else if let Some(second) = land.well.iter().nth(1) {
            Err(SetupError::SecondWell(second))
        } else if !Setup::VILLAGES.contains(&villages) {
            Err(SetupError::Villages(villages))
        } else if let Some(village) = (land.villages - land.wet(land.diggable())).first() {
            Err(SetupError::WalledOff(village))
        } else if land.waters_all(Cells::NONE) {
            Err(SetupError::NothingToDig)
        } else {
            Ok(Setup { land })
        }
    }

    /// The cells on a side.
    pub fn size(&self) -> u8 {
        self.land.size
    }

    /// What is on `cell`. Everything off the board counts as an obstacle.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.land.tile(cell)
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> Vec<Tile> {
        Cell::all(self.size()).map(|cell| self.tile(cell)).collect()
    }

    /// The rows as text, with a [`Tile::letter`] for each cell.
    pub fn rows(&self) -> Vec<String> {
        let letters = |row: &[Tile]| row.iter().map(|tile| tile.letter()).collect();
        self.tiles()
            .chunks(self.size().into())
            .map(letters)
            .collect()
    }

    /// Where the well is.
    pub fn well(&self) -> Cell {
        self.land.well.first().expect("a setup has a well")
    }

    /// Where the villages are, in reading order.
    pub fn villages(&self) -> Vec<Cell> {
        self.land.villages.to_vec()
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::Size(size) => write!(f, "a side has 6 to 10 cells, not {size}"),
            SetupError::NotSquare => write!(f, "the tiles do not fill a square"),
            SetupError::Letter(letter) => write!(f, "{letter:?} stands for no tile"),
            SetupError::NoWell => write!(f, "there is no well"),
            SetupError::SecondWell(cell) => write!(f, "there is a second well at {cell}"),
            SetupError::Villages(count) => write!(f, "a board has 2 to 5 villages, not {count}"),
            SetupError::WalledOff(cell) => write!(f, "the village at {cell} is walled off"),
            SetupError::NothingToDig => write!(f, "every village has water already"),
        }
    }
}

impl std::error::Error for SetupError {}
