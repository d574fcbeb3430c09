//! Water Path's screen, for a run, a practice board or a daily board.

mod dashboard;
mod dialogs;
mod input;
mod landscape;
mod look;
mod play;
mod session;

use std::sync::Arc;

use game_core::link::Link;
use game_core::save::PathSlot;
use leptos::prelude::*;

use crate::browser::address::Entry;
use crate::browser::dom;
use crate::grid::{Drag, Grid};
use crate::state::App;
use crate::ui::live::{effect, nothing, text};
use crate::ui::{self};
use crate::words::path as words;
use dashboard::Dashboard;
use play::Play;
use session::Session;

pub use landscape::thumbnail;

pub fn run_screen(app: App) -> AnyView {
    match app.saves.with(|store, _| store.run()) {
        Some(run) => screen(app, Session::Run(run)),
        None => {
            app.nav.visit(Link::Menu, Entry::Replace);
            nothing()
        }
    }
}

pub fn slot_screen(app: App, slot: PathSlot) -> AnyView {
    let attempt = app.saves.with(|store, now| match slot {
        PathSlot::Daily(date) => store.open_daily_path(date, now),
        PathSlot::Practice(_) => store.attempt(slot),
    });
    screen(app, Session::Slot(slot, attempt))
}

fn screen(app: App, session: Session) -> AnyView {
    let board_name = match session {
        Session::Run(_) => words::run_board_name,
        Session::Slot(..) => words::board_name,
    };
    let play = Play::new(app, session);
    let level = move || play.attempt(|attempt| attempt.board().level());
    play.grid.show(move || play.attempt(look::looks));
    app.saves.on_outside_change(move || play.catch_up());
    effect(move || dom::set_on_page("data-country", level().country().iso()));
    effect(move || untrack(|| play.show_ending()));

    let header = vec![
        ui::changing_markup("", text(move || ui::flag(level().country()))),
        ui::title(text(move || play.session.read().title())),
        ui::changing("tip", text(move || words::tip(level()).to_owned())),
    ];
    let art = vec![
        ui::changing_markup(
            "",
            text(move || play.attempt(|attempt| landscape::land(attempt.board()))),
        ),
        ui::changing_markup("", text(move || play.attempt(landscape::pipe))),
    ];
    let grid = view! {
        <Grid
            handle=play.grid
            name=text(move || board_name(level()))
            art
            drag=Drag::Draws
            is_busy=Arc::new(|| false)
            on_input=Arc::new(move |input| input::handle(play, input))
        />
    };
    let dashboard = view! { <Dashboard play /> };
    vec![
        ui::boxed("path-header", header),
        grid.into_any(),
        dashboard.into_any(),
    ]
    .into_any()
}
