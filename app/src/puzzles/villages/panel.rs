//! The choice of another board: by grade, by code or among the lessons.

use game_core::link::{self, Link};
use game_core::puzzle::Puzzle;
use game_core::villages::{Config, Game, Grade, Lesson};
use leptos::prelude::*;

use crate::common::{ScreenLink, link_errors};
use crate::i18n::t;
use crate::platform::entropy;
use crate::play::panel::{BoardPanel, CodeField, GradeButtons};
use crate::state::{Nav, Saves};

/// A link to a board of `grade` that nobody is likely to have seen.
pub fn fresh(grade: Grade) -> Link {
    Link::Villages(Config::new(grade, entropy::draw() as u32))
}

#[component]
pub fn Boards(
    /// The config of the board on screen, if it has one.
    #[prop(optional, into)]
    config: Option<Signal<Config>>,
) -> impl IntoView {
    let nav = Nav::get();
    let code = Signal::derive(move || config.map(|config| config.get().code()).unwrap_or_default());
    let open_code = move |text: String| {
        let config = link::read_pasted(&text, "villages", Config::from_code);
        config
            .map(|config| nav.go(Link::Villages(config)))
            .map_err(link_errors::link)
    };
    view! {
        <BoardPanel>
            <GradeButtons on_grade=move |grade| nav.go(fresh(grade)) />
            <CodeField code on_code=open_code />
            <Lessons />
        </BoardPanel>
    }
}

#[component]
fn Lessons() -> impl IntoView {
    let (nav, saves) = (Nav::get(), Saves::get());
    let item = move |lesson: Lesson| {
        let (number, to) = (lesson.number(), Link::VillagesLesson(lesson));
        let is_done =
            Memo::new(move |_| saves.watch(|store, _| store.lesson_solved(Game::KIND, number)));
        let name = move || match is_done.get() {
            true => t!(villages_lesson_done, number),
            false => t!(villages_lesson, number),
        };
        view! {
            <li class:done=is_done>
                <ScreenLink to attr:aria-label=name attr:aria-current=move || (nav.link() == to).then_some("page")>
                    {number}
                </ScreenLink>
            </li>
        }
    };
    view! {
        <nav class="villages-lessons" aria-label=t!(villages_lessons)>
            <span aria-hidden="true">{t!(villages_lessons)}</span>
            <ol>{Lesson::ALL.map(item)}</ol>
        </nav>
    }
}
