//! The figures and controls that go with a Water Path board.

use game_core::path::{Action, Attempt, MAX_LIVES, Run, TestTool};
use leptos::prelude::*;

use super::moves::Dialog;
use super::words;
use crate::common::ScreenLink;
use crate::i18n::{format, t};
use crate::play::{Table, WayOn};
use crate::state::{Nav, Saves};
use crate::widgets::{Announced, Bar, Button, Glyph, Icon, Text};
use game_core::link::Link;
use game_core::puzzle::Command;
use game_core::save::Store;

#[component]
pub fn Dashboard(table: Table<Attempt>) -> impl IntoView {
    let run = table
        .run()
        .map(|_| Memo::new(move |_| table.run().expect("a run stays one")));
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
                <Water table />
                {run.map(|run| view! { <Cards run /> })}
            </div>
            <Moves table />
            {has_test_tools.then(|| view! { <TestTools table /> })}
        </section>
    }
}

/// Hearts, so that they are not taken for drops of water.
#[component]
fn Lives(run: Memo<Run>) -> impl IntoView {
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
fn Water(table: Table<Attempt>) -> impl IntoView {
    let water = Memo::new(move |_| (table.game().used(), table.game().board().budget()));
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
fn Cards(run: Memo<Run>) -> impl IntoView {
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
fn Moves(table: Table<Attempt>) -> impl IntoView {
    let price = table.run().map(|_| t!(path_costs_a_life));
    let priced = if price.is_some() { "priced" } else { "" };
    let cannot = |can: fn(&Attempt) -> bool| Memo::new(move |_| !can(&table.game()));
    // While a dialog offers the way on, no second button takes its name.
    let has_ended = Memo::new(move |_| {
        let has_ended = table.is_won() || table.is_run_that(Run::is_over);
        has_ended && !table.frame.has_result() && table.hand() != Some(Dialog::GameOver)
    });
    let submit = move || {
        view! { <Button label=t!(path_submit) class="primary" on_press=move || table.submit() /> }
    };
    view! {
        <div class="dashboard-moves">
            <Show when=move || has_ended.get() fallback=submit>
                <NextLevel table />
            </Show>
            <Button
                label=t!(path_reset)
                icon=Icon::RESTART
                class=priced
                attr:title=price.clone()
                on_press=move || table.command(Command::Restart)
            />
        </div>
        <div class="dashboard-aids">
            <Button
                label=t!(common_hint)
                icon=Icon::HINT
                class=priced
                attr:title=price
                on_press=move || table.command(Command::Hint)
            />
            <Button
                label=t!(common_undo)
                icon=Icon::UNDO
                disabled=cannot(Attempt::can_undo)
                on_press=move || table.command(Command::Undo)
            />
            <Button
                label=t!(common_redo)
                icon=Icon::REDO
                disabled=cannot(Attempt::can_redo)
                on_press=move || table.command(Command::Redo)
            />
            <Button
                label=t!(path_logic)
                icon=Icon::RULES
                on_press=move || table.set_hand(Some(Dialog::Logic))
            />
        </div>
    }
}

#[component]
fn TestTools(table: Table<Attempt>) -> impl IntoView {
    let tool = |tool| move || _ = table.act(Action::Test(tool));
    let clear_save = move || {
        table.saves.with(|store, now| store.clear_run(now));
        table.nav.go(Link::Menu);
    };
    view! {
        <div role="group" class="dashboard-test-tools" aria-label=t!(path_test_tools)>
            <Button label=t!(path_plus_level) on_press=tool(TestTool::NextLevel) />
            <Button label=t!(path_minus_life) on_press=tool(TestTool::LoseLife) />
            <Button label=t!(path_plus_life) on_press=tool(TestTool::GainLife) />
            <Button label=t!(path_clear_save) on_press=clear_save />
        </div>
    }
}

/// The control that leads on from a won board or a lost run.
#[component]
pub fn NextLevel(table: Table<Attempt>) -> impl IntoView {
    match table.run() {
        None => view! { <WayOn screen=*table /> }.into_any(),
        Some(run) if run.is_over() => {
            view! { <ScreenLink to=Link::Menu class="button primary">{t!(path_try_again)}</ScreenLink> }.into_any()
        }
        Some(_) => {
            let next_level = move || _ = table.act(Action::NextLevel);
            view! { <Button label=t!(path_next_level) class="primary" on_press=next_level /> }.into_any()
        }
    }
}

/// Strict runs have a high score of their own.
pub fn high_score(store: &Store, is_strict: bool) -> u64 {
    let scores = store.scores();
    if is_strict {
        scores.strict_high
    } else {
        scores.high
    }
}
