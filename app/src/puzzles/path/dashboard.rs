//! The figures and controls that go with a Water Path board.

use game_core::path::{Action, Attempt, MAX_LIVES, Run, TestTool};
use leptos::prelude::*;

use super::game::{Game, high_score};
use super::play::PathPlay;
use super::way_on::WayOn;
use super::words;
use crate::i18n::{format, t};
use crate::play::Sheet;
use crate::state::{Nav, Saves};
use crate::widgets::{Announced, Bar, Button, Glyph, Icon, Text};

#[component]
pub fn Dashboard(play: PathPlay) -> impl IntoView {
    let run = match play.game {
        Game::Run(run) => Some(run),
        Game::Single(_) => None,
    };
    let has_test_tools = run.is_some() && Nav::get().has_test_tools;
    view! {
        <section class="dashboard" aria-label=t!(path_dashboard)>
            <p class="dashboard-brand">
                <span class="mark"></span>
                <b translate="no">"Wellspring"</b>
                " "
                <span>{t!(path_tagline)}</span>
            </p>
            <div class="dashboard-figures">
                {run.map(|run| view! { <Lives run /> })}
                <Water attempt=play.attempt />
                {run.map(|run| view! { <Cards run /> })}
            </div>
            <Moves play />
            {has_test_tools.then(|| view! { <TestTools play /> })}
        </section>
    }
}

/// Hearts, so that they are not taken for drops of water.
#[component]
fn Lives(run: RwSignal<Run>) -> impl IntoView {
    let lives = Memo::new(move |_| run.read().lives());
    let heard = Signal::derive(move || t!(path_lives_heard, lives = lives.get(), most = MAX_LIVES));
    let life = move |index| {
        view! {
            <span class="life" class:life-lost=move || { index >= lives.get() }>
                <Glyph icon=Icon::HEART />
            </span>
        }
    };
    view! {
        <Announced class="stat stat-lives" heard>
            <small>{t!(path_lives)}</small>
            <b>{(0..MAX_LIVES).map(life).collect_view()}</b>
        </Announced>
    }
}

#[component]
fn Water(attempt: Memo<Attempt>) -> impl IntoView {
    let water = Memo::new(move |_| attempt.with(|now| (now.used(), now.board().budget())));
    let is_over = move || water.with(|(used, budget)| used > budget);
    let heard = Signal::derive(move || match water.get() {
        (used, budget) if used > budget => t!(path_water_over_heard, used, budget),
        (used, budget) => t!(path_water_heard, used, budget),
    });
    let seen = move || {
        let (used, budget) = water.get();
        format!("{} {used}/{budget}", if is_over() { "⚠️" } else { "💧" })
    };
    let left = Signal::derive(move || {
        let (used, budget) = water.get();
        budget.saturating_sub(used) * 100 / budget.max(1)
    });
    view! {
        <Announced class="stat stat-water" heard>
            <small>{t!(path_water)}</small>
            <b class:stat-over=is_over>
                <Text text=seen />
            </b>
            <Bar percent=left />
        </Announced>
    }
}

#[component]
fn Cards(run: RwSignal<Run>) -> impl IntoView {
    let (saves, is_strict) = (Saves::get(), run.read_untracked().is_strict());
    let level = Memo::new(move |_| u64::from(run.read().level()));
    let score = Memo::new(move |_| run.read().score());
    let best = Memo::new(move |_| {
        score.track();
        saves.watch(|store, _| high_score(store, is_strict))
    });
    view! {
        <NumberCard label=t!(path_level) value=level />
        <NumberCard label=t!(path_points) value=score />
        <NumberCard label=words::high_score_label(is_strict) value=best />
    }
}

/// A card that is heard in one piece, where its label and value would be announced apart.
#[component]
fn NumberCard(label: String, value: Memo<u64>) -> impl IntoView {
    let name = label.clone();
    let heard = Signal::derive(move || t!(path_card_heard, label = name, value = value.get()));
    view! {
        <Announced class="stat" heard>
            <small>{label}</small>
            <b>
                <Text text=move || format::number(value.get() as f64) />
            </b>
        </Announced>
    }
}

#[component]
fn Moves(play: PathPlay) -> impl IntoView {
    let price = play.game.is_run().then(|| t!(path_costs_a_life));
    let priced = if price.is_some() { "priced" } else { "" };
    let cannot = |can: fn(&Attempt) -> bool| Memo::new(move |_| !play.attempt.with(can));
    // While a dialog offers the way on, no second button takes its name.
    let has_ended = Memo::new(move |_| {
        !play.frame.has_result() && !play.dialogs.game_over.get() && play.way_on().is_some()
    });
    let submit = move || {
        view! { <Button label=t!(path_submit) class="primary" on_press=move || play.submit() /> }
    };
    view! {
        <div class="dashboard-moves">
            <Show when=move || has_ended.get() fallback=submit>
                <WayOn play />
            </Show>
            <Button
                label=t!(path_reset)
                icon=Icon::RESTART
                class=priced
                attr:title=price.clone()
                on_press=move || play.reset()
            />
        </div>
        <div class="dashboard-aids">
            <Button
                label=t!(common_hint)
                icon=Icon::HINT
                class=priced
                attr:title=price
                on_press=move || play.hint()
            />
            <Button
                label=t!(common_undo)
                icon=Icon::UNDO
                disabled=cannot(Attempt::can_undo)
                on_press=move || play.act(Action::Undo)
            />
            <Button
                label=t!(common_redo)
                icon=Icon::REDO
                disabled=cannot(Attempt::can_redo)
                on_press=move || play.act(Action::Redo)
            />
            <Button
                label=t!(path_logic)
                icon=Icon::RULES
                on_press=move || play.frame.open(Sheet::Rules)
            />
        </div>
    }
}

#[component]
fn TestTools(play: PathPlay) -> impl IntoView {
    let tool = |tool| move || play.act(Action::Test(tool));
    view! {
        <div role="group" class="dashboard-test-tools" aria-label=t!(path_test_tools)>
            <Button label=t!(path_plus_level) on_press=tool(TestTool::NextLevel) />
            <Button label=t!(path_minus_life) on_press=tool(TestTool::LoseLife) />
            <Button label=t!(path_plus_life) on_press=tool(TestTool::GainLife) />
            <Button label=t!(path_clear_save) on_press=move || play.clear_save() />
        </div>
    }
}
