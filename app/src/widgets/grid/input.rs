//! What a grid tells its game.

use game_core::{Cell, Side};

/// What the player did on the grid. The game answers whether it meant anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A tap, a click, Enter or Space.
    Choose(Cell),
    /// A right click or a long press.
    Context(Cell),
    /// Shift with an arrow. If it means nothing, the arrow moves focus as usual.
    Stroke(Side),
    /// A letter in lower case, a digit, `+`, `-` or `?`, and whether Shift was held.
    /// Ctrl+Z and Ctrl+Y, anywhere on the page, come as `z` and `y`.
    Key(char, bool),
    Escape,
    /// Delete or Backspace.
    Delete,
    /// A press that began on this cell has moved into another. If that means nothing, no more is
    /// heard of the press.
    DragStart(Cell),
    /// The drag entered this cell.
    Drag(Cell),
    /// Follows every accepted [`Input::DragStart`], however the drag ends.
    DragEnd,
}

/// What dragging does on a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drag {
    /// It is reported, cell by cell. Two fingers still pan.
    Draws,
    /// It moves a board that is larger than its box.
    #[default]
    Pans,
}
