//! The keys of the ARIA grid pattern, and the letters that a game may add.

use game_core::{Cell, Side};
use leptos::prelude::window;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use super::{GridHandle, Handler, Input, cells};
use crate::browser::{dom, focus};

/// How many rows Page Up and Page Down move.
const PAGE: u8 = 8;

pub fn connect(grid: &HtmlElement, handle: GridHandle, on_input: Handler) {
    // A screen reader can move focus without a key or a click.
    dom::listen(grid, "focusin", move |event: Event| {
        if let Some(cell) = cells::cell_of(&event) {
            handle.set_cursor(cell);
        }
    });
    dom::listen(&window(), "keydown", move |event: KeyboardEvent| {
        // A quick player's key arrives while focus is still on its way to the board.
        let is_early = focus::is_resting();
        if is_early {
            handle.focus(handle.cursor());
        }
        if (is_early || cells::cell_of(&event).is_some()) && press(&event, handle, &on_input) {
            event.prevent_default();
        }
    });
}

/// Acts on a key, and says whether it was ours.
fn press(event: &KeyboardEvent, handle: GridHandle, on_input: &Handler) -> bool {
    let key = event.key();
    let (control, shift) = (event.ctrl_key(), event.shift_key());
    if event.alt_key() || event.meta_key() || (control && key != "Home" && key != "End") {
        return false;
    }
    if let Some(side) = arrow(&key).filter(|_| shift)
        && on_input(Input::Stroke(side))
    {
        return true;
    }
    let (cursor, size) = (handle.cursor(), handle.cells_across());
    if let Some(cell) = destination(&key, control, cursor, size) {
        handle.focus(cell);
        return true;
    }
    match key.as_bytes() {
        // A held key would lay and remove the same cell over and over.
        b"Enter" | b" " if event.repeat() => true,
        b"Enter" | b" " => on_input(Input::Choose(cursor)),
        &[letter] => on_input(Input::Key(letter.to_ascii_lowercase().into(), shift)),
        _ => false,
    }
}

fn arrow(key: &str) -> Option<Side> {
    match key {
        "ArrowUp" => Some(Side::North),
        "ArrowRight" => Some(Side::East),
        "ArrowDown" => Some(Side::South),
        "ArrowLeft" => Some(Side::West),
        _ => None,
    }
}

/// Where a navigation key leads from `from`. At an edge that is `from` itself.
fn destination(key: &str, control: bool, from: Cell, size: u8) -> Option<Cell> {
    let last = size.checked_sub(1)?;
    Some(match key {
        "Home" => Cell::new(if control { 0 } else { from.row }, 0),
        "End" => Cell::new(if control { last } else { from.row }, last),
        "PageUp" => Cell::new(from.row.saturating_sub(PAGE), from.col),
        "PageDown" => Cell::new((from.row + PAGE).min(last), from.col),
        _ => from.step(arrow(key)?, size).unwrap_or(from),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_move_and_stop_at_the_edges() {
        let go =
            |key, control| destination(key, control, Cell::new(9, 0), 12).map(|c| c.to_string());
        let expected = [
            ("ArrowLeft", false, "A10"),
            ("ArrowRight", false, "B10"),
            ("End", false, "L10"),
            ("End", true, "L12"),
            ("Home", true, "A1"),
            ("PageUp", false, "A2"),
            ("PageDown", false, "A12"),
        ];
        for (key, control, cell) in expected {
            assert_eq!(go(key, control).as_deref(), Some(cell), "{key}");
        }
        assert_eq!(go("Tab", false), None);
    }
}
