//! A square board of cells: focus, keys, pointers and ARIA, and nothing of any game.

pub mod ask;
mod cells;
mod face;
mod fit;
mod handle;
mod input;
mod keys;
mod pointer;
mod view;

pub use face::{Face, Look, Looks};
pub use handle::GridHandle;
pub use input::{Drag, Input};
pub use view::Grid;
