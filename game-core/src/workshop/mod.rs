//! The Workshop: boards in the making.
//!
//! A [`Draft`] need not be a puzzle yet. An [`Editor`] changes it, a [`Desk`] keeps it saved,
//! and its [`Plan`](crate::made::Plan) says what it still needs.
//!
//! ```
//! use game_core::Cell;
//! use game_core::made::Verdict;
//! use game_core::workshop::{Action, Brush, Draft, Editor, Kind};
//!
//! let mut editor = Editor::new(Draft::blank(Kind::Basin));
//! editor.apply(Action::Paint(Brush::Spring, Cell::new(3, 3))).unwrap();
//! let verdict = editor.draft().canvas.plan().verdict().finish();
//! assert!(matches!(verdict, Verdict::Ready { .. }));
//! ```

mod action;
mod canvas;
mod desk;
mod draft;
mod editor;
mod landscape;
mod relief;
mod saved;
mod shelf;
mod start;

pub use action::{Action, Brush, Outcome, Refusal};
pub use canvas::{Canvas, Kind};
pub use desk::Desk;
pub use draft::Draft;
pub use editor::Editor;
pub use landscape::Landscape;
pub use relief::Relief;
pub use start::StartError;
