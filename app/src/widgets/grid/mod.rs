//! A square board of cells: focus, keys, pointers and ARIA, and nothing of any game.

pub mod ask;
mod cells;
mod face;
mod fit;
mod handle;
mod input;
mod keys;
mod pointer;
mod sheet;
mod view;

pub use face::{Face, Look, Looks};
pub use fit::Fit;
pub use handle::GridHandle;
pub use input::{Drag, Input};
pub use sheet::Part;
pub use view::Grid;
