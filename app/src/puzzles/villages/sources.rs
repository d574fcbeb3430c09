//! Where a board comes from: a code, a date or a lesson.

use std::sync::Arc;

use game_core::Date;
use game_core::link::Link;
use game_core::puzzle::Puzzle;
use game_core::villages::{Board, Config, Game, Grade, Lesson};
use leptos::prelude::*;

use super::panel::{Boards, fresh};
use super::screen::BoardScreen;
use super::words;
use crate::common::ScreenLink;
use crate::i18n::{format, t};
use crate::platform::jobs::Runner;
use crate::play::panel;
use crate::state::{Nav, Saves};
use crate::widgets::Icon;

/// Where Villages opens: on the first lesson that is not done, and after those on an easy board.
pub fn home(saves: Saves) -> Link {
    let is_new =
        |lesson: &Lesson| saves.with(|store, _| !store.lesson_solved(Game::KIND, lesson.number()));
    let lesson = Lesson::ALL.into_iter().find(is_new);
    lesson.map_or_else(|| fresh(Grade::Easy), Link::VillagesLesson)
}

/// The board whose code is in the address.
#[component]
pub fn Villages() -> impl IntoView {
    let nav = Nav::get();
    // The address moves on a moment before this screen goes.
    let config = Memo::new(move |last: Option<&Config>| match nav.link() {
        Link::Villages(config) => config,
        _ => last.copied().unwrap_or(Config::new(Grade::Easy, 0)),
    });
    let (board, is_making) = generated(config.into());
    let title = move || {
        t!(
            villages_title,
            grade = panel::words::grade(config.get().grade())
        )
    };
    view! {
        <BoardScreen
            board
            is_making
            title=Signal::derive(title)
            query=Signal::derive(move || Link::Villages(config.get()).query())
            onward=move || view! { <NextBoard grade=Signal::derive(move || config.get().grade()) /> }
            panel=move || view! { <Boards config /> }
        />
    }
}

#[component]
pub fn DailyVillages(date: Option<Date>) -> impl IntoView {
    let date = date.unwrap_or_else(|| untrack(|| Saves::get().today()));
    let config = Config::daily(date);
    let (board, is_making) = generated(config.into());
    view! {
        <BoardScreen
            board
            is_making
            daily=date
            title=t!(villages_title_daily, date = format::short_date(date))
            query=Link::DailyVillages(Some(date)).query()
            onward=move || view! { <NextBoard grade=config.grade() /> }
        />
    }
}

#[component]
pub fn VillagesLesson(lesson: Lesson) -> impl IntoView {
    let onward = move || match lesson.next() {
        Some(next) => {
            view! { <Onward to=Link::VillagesLesson(next) label=t!(villages_next_lesson) /> }
                .into_any()
        }
        None => view! { <NextBoard grade=Grade::Medium /> }.into_any(),
    };
    view! {
        <BoardScreen
            board=Some(Arc::new(lesson.board()))
            title=t!(villages_title_lesson, number = lesson.number(), count = Lesson::ALL.len())
            caption=words::lesson(lesson)
            query=Link::VillagesLesson(lesson).query()
            onward
            panel=|| view! { <Boards /> }
        />
    }
}

/// The board of `config` once it is made, and whether making it is taking a noticeable time.
fn generated(config: Signal<Config>) -> (Signal<Option<Arc<Board>>>, Signal<bool>) {
    let (runner, board) = (Runner::new(), RwSignal::new(None));
    Effect::new(move || {
        board.set(None);
        runner.run(Board::generate(config.get()), move |made| {
            board.set(Some(Arc::new(made)))
        });
    });
    (board.into(), Signal::derive(move || runner.is_slow()))
}

#[component]
fn NextBoard(#[prop(into)] grade: Signal<Grade>) -> impl IntoView {
    let to = Memo::new(move |_| fresh(grade.get()));
    view! { <Onward to label=t!(villages_next_board) /> }
}

#[component]
fn Onward(#[prop(into)] to: Signal<Link>, label: String) -> impl IntoView {
    view! { <ScreenLink to icon=Icon::NEXT class="button primary">{label}</ScreenLink> }
}
