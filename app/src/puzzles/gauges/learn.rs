//! Getting better: what a solve took, the solver's reasoning, and practice.

use art::{Drawn, Style};
use game_core::atlas::Island;
use game_core::gauges::{Advice, Game, Tactic};
use game_core::link::Link;
use leptos::prelude::*;

use super::words;
use crate::art::Still;
use crate::common::ScreenLink;
use crate::i18n::t;
use crate::puzzles::atlas;
use crate::widgets::{Actions, Button, Icon, Popup};

/// A technique is called what its island calls it.
pub fn name(tactic: Tactic) -> String {
    atlas::words::idea(Island::teaching(tactic))
}

/// The technique in one sentence, on a board for practice that is still untouched.
pub fn reminder(game: &Game) -> Option<String> {
    let board = game.board();
    let tactic = board
        .practises()
        .filter(|_| *game == Game::new(board.clone()))?;
    atlas::words::moral(Island::teaching(tactic).stops()[0])
}

/// What a result says after its praise.
pub fn craft(game: &Game) -> String {
    let technique = match game.board().hardest_tactic() {
        _ if game.board().needs_trial() => t!(learn_trial),
        Some(tactic) => name(tactic),
        None => t!(learn_one_clue),
    };
    let clean = game.is_clean().then(|| t!(learn_clean));
    words::sentences([clean, Some(t!(learn_hardest, technique))])
}

/// What a result offers: the reasoning, and practice of a technique that took a hint.
pub fn offers(game: &Game) -> AnyView {
    let is_open = RwSignal::new(false);
    let solved = StoredValue::new(game.clone());
    let is_new = |&tactic: &Tactic| game.board().practises() != Some(tactic);
    let practice = game.hinted_tactic().filter(is_new).map(|tactic| {
        view! {
            <ScreenLink to=Link::Practise(tactic) class="button">
                {t!(learn_practise_one, technique = name(tactic))}
            </ScreenLink>
        }
    });
    let dialog = move || {
        is_open
            .get()
            .then(|| reasoning(solved.read_value().reasoning(), is_open))
    };
    view! {
        <div class="toolbar learn">
            <Button label=t!(learn_show) on_press=move || is_open.set(true) />
            {practice}
        </div>
        {dialog}
    }
    .into_any()
}

/// The way to a board for each technique.
pub fn practice() -> AnyView {
    let link = |tactic| {
        view! { <ScreenLink to=Link::Practise(tactic) class="button">{name(tactic)}</ScreenLink> }
    };
    view! {
        <nav class="practice" aria-label=t!(learn_practise)>
            <h3>{t!(learn_practise)}</h3>
            <div class="toolbar">{Vec::from(Tactic::ALL.map(link))}</div>
        </nav>
    }
    .into_any()
}

/// One pictured step at a time. There is at least one, since every board has a spring.
fn reasoning(steps: Vec<Game>, is_open: RwSignal<bool>) -> AnyView {
    let (count, steps, at) = (steps.len(), StoredValue::new(steps), RwSignal::new(0_usize));
    let picture = move || {
        let svg = steps.read_value()[at.get()]
            .scene(Game::VIEW)
            .still(Style::Screen);
        view! { <Still svg class="reasoning-picture" /> }
    };
    let text = move || {
        let game = &steps.read_value()[at.get()];
        let technique = match game.hint().map(|hint| &hint.advice) {
            Some(Advice::Step(step)) => step.tactic().map_or_else(|| t!(learn_one_clue), name),
            _ => t!(learn_trial),
        };
        let heading = t!(learn_step, number = at.get() + 1, count, technique);
        words::sentences([Some(heading), words::hint::help(game)])
    };
    let turn = move |label, icon, by: isize| {
        let to = move || at.get().checked_add_signed(by).filter(|&to| to < count);
        let disabled = Signal::derive(move || to().is_none());
        view! { <Button label icon disabled on_press=move || to().into_iter().for_each(|to| at.set(to)) /> }
    };
    let close = move || is_open.set(false);
    view! {
        <Popup title=t!(learn_title) on_close=close>
            {picture}
            <p class="gist reasoning-words" aria-live="polite" prop:textContent=text></p>
            <Actions slot>
                {turn(t!(learn_back), Icon::BACK, -1)}
                {turn(t!(learn_next), Icon::NEXT, 1).attr("autofocus", "")}
                <Button label=t!(common_close) icon=Icon::CLOSE class="icon-only" on_press=close />
            </Actions>
        </Popup>
    }
    .into_any()
}
