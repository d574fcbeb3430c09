//! Marks and notes in words.

use game_core::Cell;
use game_core::basin::{Colour, Ink, Stroke};

use crate::i18n::t;

/// The number of a colour, which is also its key.
pub fn number(colour: Colour) -> u8 {
    colour as u8 + 1
}

/// An item of a cell's name.
pub fn name(ink: Ink) -> String {
    match ink {
        Ink::RuledOut => t!(map_ruled_out),
        Ink::Note(Colour::First) => t!(tools_note),
        Ink::Note(colour) => t!(tools_note_numbered, number = number(colour)),
    }
}

pub fn written(cell: Cell, ink: Option<Ink>) -> String {
    match ink {
        None => t!(tools_unmarked, cell),
        Some(Ink::RuledOut) => t!(tools_ruled_out, cell),
        Some(Ink::Note(Colour::First)) => t!(tools_noted, cell),
        Some(Ink::Note(colour)) => t!(tools_noted_numbered, cell, number = number(colour)),
    }
}

pub fn stroked(stroke: Stroke) -> String {
    let count = stroke.changed;
    match stroke.ink {
        _ if stroke.wipes => t!(tools_stroke_wiped, count),
        Ink::RuledOut => t!(tools_stroke_ruled_out, count),
        Ink::Note(_) => t!(tools_stroke_noted, count),
    }
}
