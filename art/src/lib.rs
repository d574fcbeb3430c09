//! Every picture, as a plain function from the model to SVG.
//!
//! A game gives a [`Scene`], which is a stack of [`Layer`]s. A screen keeps the layers that a move
//! left equal, and anything else takes the scene whole. Colours are attributes, so a picture needs
//! no stylesheet.
//!
//! ```
//! use art::{Drawn, Style};
//! use game_core::basin::{Board, Config, Game};
//!
//! let board = Board::generate(Config::from_code("B0B0bgTL9")?).finish();
//! let svg = Game::still(&board.into(), Style::Paper, false);
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod basin;
mod cover;
pub mod draw;
pub mod gauges;
pub mod landscape;
pub mod path;
pub mod relief;
mod scene;
pub mod villages;
pub mod workshop;

use game_core::Cell;
use game_core::puzzle::Puzzle;

pub use scene::{Layer, Scene};

/// A puzzle that has a picture.
pub trait Drawn: Puzzle {
    /// How far the picture reaches beyond the cells, counted in cells.
    const MARGIN: f64;

    /// How a board is shown to a player who has not chosen.
    const VIEW: View = View::HEIGHTS;

    /// The game as it stands. It shows nothing that the player has not been told.
    fn scene(&self, view: View) -> Scene;

    /// The board with an answer on it.
    fn answer(board: &Self::Board) -> Scene;

    /// A small picture that stands for the puzzle. It is no board that a player will meet.
    fn cover() -> Scene;

    /// The board before any move.
    fn blank(board: &Self::Board) -> Scene {
        Self::new(board.clone()).scene(Self::VIEW)
    }

    /// One whole `<svg>` of the board, with its heights if it has any.
    fn still(board: &Self::Board, style: Style, with_answer: bool) -> String {
        match with_answer {
            true => Self::answer(board).still(style),
            false => Self::new(board.clone()).scene(View::HEIGHTS).still(style),
        }
    }
}

/// What a picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Screen,
    /// Black on white, with its cells named.
    Paper,
    /// Too small for numbers.
    Thumbnail,
}

/// What a screen adds to a game. By default, heights alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub heights: bool,
    /// Downhill marks, which are bold when there are no heights.
    pub arrows: bool,
    /// The win is being celebrated: the water runs, and the player's working fades.
    pub running: bool,
    /// The cell that is pointed at, held or focused.
    pub pointed: Option<Cell>,
    /// The cell that awaits the second of two taps.
    pub armed: Option<Cell>,
}

impl View {
    /// Downhill marks in place of the heights.
    pub const FLOW: View = View {
        heights: false,
        arrows: true,
        running: false,
        pointed: None,
        armed: None,
    };

    pub const HEIGHTS: View = View {
        heights: true,
        arrows: false,
        ..View::FLOW
    };
}

impl Default for View {
    fn default() -> View {
        View::HEIGHTS
    }
}
