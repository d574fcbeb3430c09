//! The keys of the ARIA grid pattern, and those that a game may add.

use game_core::{Cell, Side};
use leptos::prelude::document;
use web_sys::KeyboardEvent;

use super::handle::GridHandle;
use super::input::Input;
use crate::platform::events;

/// How many rows Page Up and Page Down move.
const PAGE: u8 = 8;

/// Acts on a key, and says whether it was ours.
pub fn press(event: &KeyboardEvent, handle: GridHandle, send: impl Fn(Input) -> bool) -> bool {
    let (key, shift) = (event.key(), event.shift_key());
    // Windows reports AltGr as Ctrl and Alt.
    let is_plain = event.get_modifier_state("AltGraph");
    let (control, alt) = (event.ctrl_key() && !is_plain, event.alt_key() && !is_plain);
    if alt || event.meta_key() || (control && key != "Home" && key != "End") {
        return false;
    }
    if shift && arrow(&key).is_some_and(|side| send(Input::Stroke(side))) {
        return true;
    }
    if let Some(cell) = destination(&key, control, handle.cursor(), handle.size()) {
        handle.focus(cell);
        return true;
    }
    let input = match key.as_str() {
        "Enter" | " " => Some(Input::Choose(handle.cursor())),
        "Escape" => Some(Input::Escape),
        "Delete" | "Backspace" => Some(Input::Delete),
        _ => {
            character(&key, &event.code(), shift || is_plain).map(|meant| Input::Key(meant, shift))
        }
    };
    // A held key acts once. Enter and Space are ours even then, or Space would scroll the page.
    input.is_some_and(|input| (!event.repeat() && send(input)) || matches!(input, Input::Choose(_)))
}

/// Undoes and redoes by the keys of every program, unless a text field or a dialog has them.
pub fn shortcut(event: &KeyboardEvent, send: impl Fn(Input) -> bool) {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || events::is_typed(event) {
        return;
    }
    let shift = event.shift_key();
    let key = match (character(&event.key(), &event.code(), shift), shift) {
        (Some('z'), false) => 'z',
        (Some('z'), true) | (Some('y'), false) => 'y',
        _ => return,
    };
    // The browser would undo the typing in a field that has lost focus.
    event.prevent_default();
    if !event.repeat() && document().query_selector("[aria-modal]") == Ok(None) {
        send(Input::Key(key, false));
    }
}

/// The character that a key stands for: the one that it types or, on a layout that types another
/// alphabet, the one that a US keyboard has in its place. The row of digits needs no Shift.
fn character(key: &str, code: &str, shift: bool) -> Option<char> {
    let only = |text: &str| text.parse::<char>().ok();
    let typed = only(key)?.to_ascii_lowercase();
    match (typed, code.strip_prefix("Digit")) {
        (_, Some(digit)) if !shift => only(digit),
        ('a'..='z' | '0'..='9' | '+' | '-' | '?', _) => Some(typed),
        // Plus shares this key on many layouts.
        ('=', _) => Some('+'),
        // AZERTY has its own minus among the digits.
        _ if code == "Minus" && !shift => Some('-'),
        _ if typed.is_ascii() => None,
        _ => only(code.strip_prefix("Key")?).map(|physical| physical.to_ascii_lowercase()),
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
        "PageDown" => Cell::new(from.row.saturating_add(PAGE).min(last), from.col),
        _ => from.step(arrow(key)?, size).unwrap_or(from),
    })
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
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

    #[wasm_bindgen_test]
    fn only_another_alphabet_falls_back_to_the_physical_key() {
        let expected = [
            ("р", "KeyH", Some('h')),
            ("Z", "KeyY", Some('z')),
            ("?", "KeyM", Some('?')),
            (",", "KeyM", None),
            ("٣", "Digit3", Some('3')),
            ("ж", "Semicolon", None),
            ("Dead", "KeyE", None),
        ];
        for (key, code, meant) in expected {
            assert_eq!(character(key, code, false), meant, "{key}");
        }
    }

    #[wasm_bindgen_test]
    fn azerty_types_every_digit_with_or_without_shift() {
        for (key, digit) in "à&é\"'(-è_ç".chars().zip('0'..='9') {
            let code = format!("Digit{digit}");
            assert_eq!(character(&key.to_string(), &code, false), Some(digit));
            assert_eq!(character(&digit.to_string(), &code, true), Some(digit));
        }
        assert_eq!(character(")", "Minus", false), Some('-'));
    }
}
