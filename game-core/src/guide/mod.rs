//! What leads a newcomer in: each puzzle's tiny board, and the one thing to play next.
//!
//! ```
//! use game_core::guide::Guided;
//! use game_core::puzzle::Puzzle;
//! use game_core::villages::{Action, Game};
//!
//! let mut game = Game::new(Game::tiny());
//! while let Some(cell) = game.cue().cell {
//!     game.apply(Action::Toggle(cell))?;
//! }
//! assert!(game.finish().is_some());
//! # Ok::<(), game_core::villages::Refusal>(())
//! ```

mod suggestion;

pub use suggestion::{FIRST, Reason, Suggestion};

use crate::Cell;
use crate::puzzle::Puzzle;

/// A puzzle that teaches itself on one tiny board.
pub trait Guided: Puzzle {
    /// A board of about thirty seconds.
    fn tiny() -> Self::Board;

    /// What to do next on the tiny board, however the player has come to this position.
    fn cue(&self) -> Cue;

    /// The moves that lead to each of the three positions of the tiny board that show the rules.
    fn examples() -> [Vec<Self::Action>; 3];
}

/// One step of the guidance on a tiny board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// What the step teaches, as a name that no other step of its puzzle has.
    pub idea: &'static str,
    /// The cell to choose, unless the step is a button or the board is solved.
    pub cell: Option<Cell>,
}

impl Cue {
    /// There is nothing left to do.
    pub const DONE: Cue = Cue::press("done");

    pub(crate) const fn choose(idea: &'static str, cell: Cell) -> Cue {
        let cell = Some(cell);
        Cue { idea, cell }
    }

    pub(crate) const fn press(idea: &'static str) -> Cue {
        Cue { idea, cell: None }
    }
}

/// The positions of [`Guided::examples`].
pub fn examples<P: Guided>() -> [P; 3] {
    P::examples().map(|actions| {
        let mut game = P::new(P::tiny());
        for action in actions {
            _ = game.apply(action);
        }
        game
    })
}
