//! The rules of Wellspring's puzzles, with no browser, clock or global randomness.
//!
//! A game is a plain value. An action goes in, and an outcome or a refusal comes out.
//!
//! ```
//! use std::sync::Arc;
//! use game_core::{basin, path};
//!
//! // Basin: the code alone decides the board.
//! let config = basin::Config::from_code("B0B0bgTL9")?;
//! let board = Arc::new(basin::Board::generate(config).finish());
//! let mut game = basin::Game::new(board.clone());
//! for &spring in board.springs() {
//!     game.apply(basin::Action::Tap(spring))?;
//! }
//! assert_eq!(game.stars(), Some(3));
//!
//! // Water Path: win the first level of a run by a cheapest route.
//! let mut run = path::Run::new(7, false);
//! for cell in run.attempt().board().cheapest_route() {
//!     run.apply(path::Action::Choose(cell))?;
//! }
//! run.apply(path::Action::Submit)?;
//! assert_eq!(run.score(), 140);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each is a [`puzzle::Puzzle`], which a [`session`] plays and [`save`] keeps. [`link`] reads and
//! writes addresses. The same code, level or date gives the same board in every release, and on
//! every platform.

#![warn(missing_docs)]

pub mod atlas;
pub mod basin;
mod cell;
pub mod code;
mod date;
pub mod gauges;
mod grade;
pub mod guide;
mod history;
mod job;
mod language;
pub mod link;
pub mod made;
mod month;
pub mod order;
pub mod pack;
pub mod path;
pub mod puzzle;
mod rng;
pub mod save;
pub mod session;
pub mod set;
mod side;
pub mod source;
pub mod terrain;
pub mod villages;
pub mod workshop;

pub use cell::Cell;
pub use date::Date;
pub use job::Job;
pub use language::Language;
pub use month::Month;
pub use side::Side;
