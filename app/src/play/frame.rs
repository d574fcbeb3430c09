//! Lets a game open the dialogs of its frame.

use leptos::prelude::*;

use crate::platform::clock;
use crate::widgets::Guard;

/// How long the water runs over the board before the result appears.
const WATER_MILLISECONDS: u32 = 700;

/// A dialog that every game has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    More,
    HowToPlay,
    Rules,
    Keys,
    Print,
    GiveUp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Win {
    None,
    Running,
    /// The water has run, but a sheet is open.
    Waiting,
    Shown,
    Closed,
}

#[derive(Clone, Copy)]
pub struct Frame {
    sheet: RwSignal<Option<Sheet>>,
    win: RwSignal<Win>,
    guard: Guard,
}

impl Frame {
    pub fn new() -> Frame {
        Frame {
            sheet: RwSignal::new(None),
            win: RwSignal::new(Win::None),
            guard: Guard::get(),
        }
    }

    pub fn open(self, sheet: Sheet) {
        self.sheet.set(Some(sheet));
    }

    pub fn is_open(self, sheet: Sheet) -> bool {
        self.sheet.get() == Some(sheet)
    }

    /// Closes `sheet`, unless another has just taken its place.
    pub fn close(self, sheet: Sheet) {
        self.sheet
            .update(|open| _ = open.take_if(|open| *open == sheet));
        if self.win.get_untracked() == Win::Waiting {
            self.show_result();
        }
    }

    pub fn close_any(self) {
        self.sheet.set(None);
    }

    /// The board has just been won: the water runs, and then the result appears.
    pub fn celebrate(self) {
        self.guard.settle();
        self.win.set(Win::Running);
        clock::after(WATER_MILLISECONDS, move || {
            if self.win.try_get_untracked() == Some(Win::Running) {
                self.show_result();
            }
        });
    }

    /// Whether the board was won while on screen.
    pub fn is_celebrating(self) -> bool {
        self.win.get() != Win::None
    }

    /// Whether the result is showing, or about to.
    pub fn has_result(self) -> bool {
        matches!(self.win.get(), Win::Running | Win::Waiting | Win::Shown)
    }

    pub(super) fn shows_result(self) -> bool {
        self.win.get() == Win::Shown
    }

    pub fn show_result(self) {
        self.win.set(match self.sheet.get_untracked() {
            Some(_) => Win::Waiting,
            None => Win::Shown,
        });
    }

    pub fn close_result(self) {
        self.win.set(Win::Closed);
    }

    /// Another board has taken the place of the last, or the last is being played again.
    pub fn reset(self) {
        self.win.set(Win::None);
    }
}
