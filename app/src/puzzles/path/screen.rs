//! Puts the board, the dashboard and the dialogs into the game screen.

use game_core::Date;
use game_core::path::{Attempt, Board, Level, Run};
use leptos::prelude::*;

use super::board::PathBoard;
use super::dashboard::Dashboard;
use super::dialogs::PathDialogs;
use super::game::Game;
use super::help::{Logic, PathKeys};
use super::paper::Printout;
use super::play::PathPlay;
use super::result::Delivery;
use super::words;
use crate::art::country::{self, Flag};
use crate::art::landscape::Horizon;
use crate::common::ShareButton;
use crate::i18n::t;
use crate::play::tools::PrintButton;
use crate::play::{Controls, Facts, Finish, Frame, GameFrame, Keys, More, Play, Rules, Timer};
use crate::state::Saves;
use crate::widgets::{Button, Icon, Text};

/// The current run. Without one, the address leads to the menu instead.
#[component]
pub fn RunScreen() -> impl IntoView {
    Saves::get().with(|store, _| store.run()).map(|run| {
        let run = RwSignal::new(run);
        let attempt = Memo::new(move |_| run.read().attempt().clone());
        view! { <Screen play=PathPlay::new(Game::Run(run), attempt, Frame::new()) /> }
    })
}

#[component]
pub fn PracticeScreen(level: Level) -> impl IntoView {
    view! { <Screen play=open(Board::new(level), None) /> }
}

/// The board of a date, or of today.
#[component]
pub fn DailyPathScreen(date: Option<Date>) -> impl IntoView {
    let date = date.unwrap_or_else(|| Saves::get().today());
    view! { <Screen play=open(Board::daily(date), Some(date)) /> }
}

fn open(board: Board, daily: Option<Date>) -> PathPlay {
    let frame = Frame::new();
    let play = Play::<Attempt>::new(frame);
    play.open(board.clone(), daily);
    let attempt = Memo::new(move |_| {
        let opened = play.read(|attempt| Some(attempt.clone()));
        opened.unwrap_or_else(|| Attempt::new(board.clone()))
    });
    PathPlay::new(Game::Single(play), attempt, frame)
}

#[component]
fn Screen(play: PathPlay) -> impl IntoView {
    let (game, frame) = (play.game, play.frame);
    let country = Memo::new(move |_| play.level.get().country());
    let obstacles = Memo::new(move |_| play.attempt.read().board().obstacles());
    let title = Memo::new(move |_| game.title(play.level.get()));
    let goal = Memo::new(move |_| match play.is_won() {
        true => t!(path_delivered),
        false if game.is_run_that(Run::is_over) => t!(path_run_over),
        false => words::tip(play.level.get()),
    });
    // Every other title names the country.
    let place = move || match game.single().and_then(Play::daily) {
        Some(_) => country::name(country.get()),
        None => t!(path_obstacle_count, count = obstacles.get()),
    };
    let today = game.single().map(Play::todays).unwrap_or_default();
    view! {
        <div data-country=move || country::code(country.get())>
            <Horizon />
            <GameFrame frame title=move || title.get() goal=move || goal.get() class="path" today>
                <Facts slot>
                    <span class="path-country">
                        <Flag country />
                        <Text text=place />
                    </span>
                    {game.single().map(|play| view! { <Timer play /> })}
                </Facts>
                <PathBoard play />
                <Printout play />
                <Controls slot>
                    <Dashboard play />
                </Controls>
                <More slot>
                    <ShareButton result=move || game.to_share(&play.attempt.read()) />
                    <PrintButton frame />
                    <Show when=move || play.is_won() && !frame.has_result()>
                        <Button
                            label=t!(path_show_result)
                            icon=Icon::DONE
                            on_press=move || frame.show_result()
                        />
                    </Show>
                </More>
                <Rules slot title=t!(path_logic) label=t!(path_logic)>
                    <Logic />
                </Rules>
                <Keys slot>
                    <PathKeys />
                </Keys>
                <Finish slot>
                    <Delivery play />
                </Finish>
            </GameFrame>
        </div>
        <PathDialogs play />
    }
}
