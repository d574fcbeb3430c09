//! Basin's card, which leads from its lessons to the harder puzzles.

use game_core::atlas::Stop;
use game_core::basin::{Game, Lesson};
use game_core::gauges;
use game_core::link::Link;
use game_core::puzzle::Puzzle;
use leptos::prelude::*;

use super::card::{GameCard, Way};
use super::covers::BasinCover;
use crate::common::ScreenLink;
use crate::i18n::t;
use crate::state::Saves;
use crate::widgets::Icon;
use game_core::puzzle::Kind;
use game_core::source::Source;

#[component]
pub fn BasinCard() -> impl IntoView {
    let saves = Saves::get();
    let is_solved = move |lesson: &Lesson| {
        saves.watch(|store, _| store.lesson_solved(Game::KIND, lesson.number()))
    };
    let next_lesson = Memo::new(move |_| Lesson::ALL.into_iter().find(|lesson| !is_solved(lesson)));
    let lesson_link = move || {
        Link::Play(Source::Lesson(
            Kind::Basin,
            next_lesson.get().map_or(1, Lesson::number),
        ))
    };
    let is_atlas_next = move || {
        next_lesson.get().is_none() && saves.watch(|store, _| Stop::suggested(store)).is_some()
    };
    let note = move || match next_lesson.get().map(Lesson::number) {
        Some(1) => t!(menu_new_to_basin),
        Some(lesson) => t!(menu_next_lesson, lesson, lessons = Lesson::ALL.len()),
        None => t!(menu_lessons_done),
    };
    view! {
        <GameCard
            name=t!(basin_title)
            pitch=t!(menu_basin_pitch)
            note=Signal::derive(note)
            cover=view! { <BasinCover /> }.into_any()
        >
            <div class="ways-in">
                <ScreenLink to=Signal::derive(lesson_link) icon=Icon::RULES class="button">
                    {t!(menu_learn_basin)}
                </ScreenLink>
                <ScreenLink to=Link::Home(Kind::Basin) icon=Icon::PLAY class="button">
                    {t!(menu_play_basin)}
                </ScreenLink>
            </div>
            <ul class="tiles ways">
                <Way
                    kind="atlas"
                    to=Link::Atlas
                    name=t!(atlas_title)
                    pitch=t!(atlas_pitch)
                    suggested=Signal::derive(is_atlas_next)
                />
                <Way
                    kind=gauges::Game::KIND
                    to=Link::Home(Kind::Gauges)
                    name=t!(gauges_title)
                    pitch=t!(menu_gauges_pitch)
                />
            </ul>
        </GameCard>
    }
}
