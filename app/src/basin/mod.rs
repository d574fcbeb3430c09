//! Basin's screen, for any code, a daily board or a lesson.

mod art;
mod dialogs;
mod input;
mod look;
mod panel;
mod play;
mod relief;
mod rivers;
mod sidebar;
mod source;

use std::sync::Arc;

use game_core::Date;
use game_core::basin::Lesson;
use leptos::prelude::*;

use crate::browser::dom;
use crate::grid::{Drag, Grid};
use crate::state::App;
use crate::ui;
use crate::ui::live::{text, when};
use crate::words::basin as words;
use panel::BasinPanel;
use play::Play;

pub use rivers::thumbnail;
pub use sidebar::map_switches;

/// Where the board comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// From the code in the address, which the panel changes.
    Free,
    Daily(Date),
    Lesson(Lesson),
}

impl Mode {
    fn title(self) -> String {
        match self {
            Mode::Free => words::BASIN.to_owned(),
            Mode::Daily(date) => words::daily_title(date),
            Mode::Lesson(lesson) => words::lesson_title(lesson),
        }
    }
}

pub fn screen(app: App, mode: Mode) -> AnyView {
    let play = Play::new(app, mode);
    dom::set_on_page("data-panel", if mode == Mode::Free { "on" } else { "off" });
    source::start(play);
    play.grid.show(move || play.looks());
    app.saves.on_outside_change(move || play.catch_up());

    let grid = view! {
        <Grid
            handle=play.grid
            name=text(move || play.board(words::board_name))
            art=art::layers(play)
            drag=Drag::Pans
            is_busy=Arc::new(move || play.runner.is_busy())
            on_input=Arc::new(move |input| input::handle(play, input))
        />
    };
    let progress = when(
        move || play.runner.is_slow(),
        || {
            ui::region(
                "progressbar",
                "making",
                words::MAKING,
                vec![ui::paragraph("", words::MAKING)],
            )
        },
    );
    let mut parts = vec![
        sidebar::header(play),
        grid.into_any(),
        progress,
        sidebar::tools(play),
        sidebar::map_key(app),
        ui::changing("caption", text(move || play.board(words::printed_caption))),
    ];
    if mode == Mode::Free {
        parts.push(view! { <BasinPanel play /> }.into_any());
    }
    parts.into_any()
}
