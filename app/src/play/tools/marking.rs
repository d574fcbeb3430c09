//! The taps, drags and keys that write on a board, which mean the same in every puzzle.

use game_core::basin::{Colour, Ink, Stroke};
use game_core::{Cell, Side};
use leptos::prelude::*;

use super::{Tools, words};
use crate::state::Status;
use crate::widgets::grid::{GridHandle, Input};

/// What a puzzle turns into an action of its own.
#[derive(Clone, Copy)]
pub enum Marking {
    Write(Cell, Ink),
    StartStroke(Cell, Ink),
    ContinueStroke(Cell),
}

/// Writes on the board of one grid.
#[derive(Clone, Copy)]
pub struct Marker {
    grid: GridHandle,
    tools: Tools,
    status: Status,
    /// The stroke under way, and the cell that it has reached.
    stroke: StoredValue<Option<(Stroke, Cell)>>,
}

impl Marker {
    pub fn new(grid: GridHandle, tools: Tools) -> Marker {
        Marker {
            grid,
            tools,
            status: Status::get(),
            stroke: StoredValue::new(None),
        }
    }

    /// Must be told after every action how far a stroke has come, or that there is none.
    pub fn follow(self, stroke: Option<(Stroke, Cell)>) {
        self.stroke.set_value(stroke);
    }

    /// Says whether `input` meant anything, unless it is not about marks. `under_cursor` is the ink
    /// on the cell with focus, and `mark` says whether the game accepted a marking.
    pub fn handle(
        self,
        input: Input,
        under_cursor: Option<Ink>,
        mark: impl Fn(Marking) -> bool,
    ) -> Option<bool> {
        let (cursor, tool) = (self.grid.cursor(), self.tools.ink());
        let ink = tool.unwrap_or(Ink::RuledOut);
        let write = |cell, ink| _ = mark(Marking::Write(cell, ink));
        match input {
            Input::Choose(cell) => write(cell, tool?),
            Input::Context(cell) => write(cell, ink),
            Input::Delete => write(cursor, under_cursor?),
            Input::Key(key, _) => write(cursor, self.ink_of(key)?),
            Input::DragStart(cell) => return Some(mark(Marking::StartStroke(cell, tool?))),
            Input::Drag(cell) => _ = mark(Marking::ContinueStroke(cell)),
            Input::DragEnd => {
                self.tell();
                self.follow(None);
            }
            Input::Stroke(side) => return Some(self.stroke_by_key(ink, side, mark)),
            Input::Escape => return None,
        }
        Some(true)
    }

    fn ink_of(self, key: char) -> Option<Ink> {
        match key {
            'x' => Some(Ink::RuledOut),
            'm' => Some(self.tools.note()),
            '1' => Some(Ink::Note(Colour::First)),
            '2' => Some(Ink::Note(Colour::Second)),
            '3' => Some(Ink::Note(Colour::Third)),
            _ => None,
        }
    }

    /// Marks the cell with focus and its neighbour, as part of the stroke that led there if one did.
    fn stroke_by_key(self, ink: Ink, side: Side, mark: impl Fn(Marking) -> bool) -> bool {
        let from = self.grid.cursor();
        let Some(to) = from.step(side, self.grid.size()) else {
            return false;
        };
        let under_way = self.stroke.get_value();
        let goes_on = under_way.is_some_and(|(stroke, end)| stroke.ink == ink && end == from);
        if (goes_on || mark(Marking::StartStroke(from, ink))) && mark(Marking::ContinueStroke(to)) {
            self.grid.focus(to);
            self.tell();
        }
        true
    }

    fn tell(self) {
        if let Some((stroke, _)) = self.stroke.get_value() {
            self.status.say(words::stroked(stroke));
        }
    }
}
