//! The tools beside a draft, and the rarer buttons.

use game_core::made::{Made, Verdict};
use game_core::source::Source;
use game_core::terrain::Terrain;
use game_core::workshop::{Action, Brush, Kind};
use leptos::prelude::*;

use super::bench::{Bench, Dialog};
use super::{tool, words};
use crate::i18n::t;
use crate::state::{Entry, Sharing};
use crate::widgets::{Button, Icon, Segment, Segments};

/// What is used on every change.
#[component]
pub fn EditControls(bench: Bench) -> impl IntoView {
    let act = move |action: Action| move || _ = bench.act(action.clone());
    let segment = move |(place, brush)| {
        let checked = Signal::derive(move || bench.tool.get() == place);
        view! { <Segment label=tool::name(brush) checked on_choose=move || bench.tool.set(place) /> }
    };
    let segments = move |kind| {
        tool::all(kind, 0)
            .into_iter()
            .enumerate()
            .map(segment)
            .collect_view()
    };
    let test_play = move || {
        with_made(bench, |made| {
            bench
                .nav
                .visit_query(Source::Trial(made.envelope()).query(), Entry::New)
        })
    };
    view! {
        <Segments label=t!(tools_label) attr:data-tools="">
            <For each=move || [bench.kind.get()] key=|kind| *kind children=segments />
        </Segments>
        <div class="move-row">
            <Button
                label=t!(common_undo)
                icon=Icon::UNDO
                class="icon-only"
                disabled=Signal::derive(move || !bench.desk.read().editor.can_undo())
                on_press=act(Action::Undo)
            />
            <Button
                label=t!(common_redo)
                icon=Icon::REDO
                class="icon-only"
                disabled=Signal::derive(move || !bench.desk.read().editor.can_redo())
                on_press=act(Action::Redo)
            />
            <div class="move-row-middle"><Offer bench /></div>
            <Button label=t!(workshop_test_play) icon=Icon::PLAY disabled=is_unready(bench) on_press=test_play />
        </div>
    }
}

/// The height to paint, and the one remedy that the verdict calls for.
#[component]
fn Offer(bench: Bench) -> impl IntoView {
    let is_undrained = move || matches!(*bench.verdict.read(), Some(Verdict::Undrained { .. }));
    let lacks_gauges = move || {
        bench.kind.get() == Kind::Gauges
            && match &*bench.verdict.read() {
                Some(Verdict::Ready { board, .. }) => board.needs_trial(),
                verdict => matches!(verdict, Some(Verdict::Second(_) | Verdict::GaveUp)),
            }
    };
    let paints_height = Memo::new(move |_| matches!(bench.brush(), Brush::Height(_)));
    // A finger that paints leaves focus in the field, so a height counts as soon as it is typed.
    let set_height = move |text: String| {
        let height = text.parse().ok().filter(|&it| it <= Terrain::MAX_HEIGHT);
        height.inspect(|&height| bench.height.set(height)).is_some()
    };
    let check_height = move |text| {
        if !set_height(text) {
            (bench.status).refuse(t!(workshop_bad_height, most = Terrain::MAX_HEIGHT));
            bench.height.notify();
        }
    };
    view! {
        <Show when=move || paints_height.get()>
            <input
                type="number"
                inputmode="numeric"
                min="0"
                max=Terrain::MAX_HEIGHT
                aria-label=t!(workshop_height_field)
                prop:value=move || bench.height.get().to_string()
                on:input:target=move |event| _ = set_height(event.target().value())
                on:change:target=move |event| check_height(event.target().value())
            />
        </Show>
        <Show when=is_undrained>
            <Button label=t!(workshop_fill) class="quiet" on_press=move || _ = bench.act(Action::Fill) />
        </Show>
        <Show when=move || lacks_gauges() && !paints_height.get()>
            <Button label=t!(workshop_suggest) class="quiet" on_press=move || bench.dialog.set(Some(Dialog::Suggest)) />
        </Show>
    }
}

/// The ways to another draft, and to send this one.
#[component]
pub fn DraftButtons(bench: Bench) -> impl IntoView {
    let sharing = Sharing::get();
    let share = move || {
        with_made(bench, |made| {
            let puzzle = words::puzzle(bench.kind.get_untracked());
            let summary = match made.title.as_str() {
                "" => t!(workshop_share, puzzle),
                title => t!(workshop_share_titled, puzzle, title),
            };
            sharing.share(&summary, &made.query());
        });
    };
    let opener = move |dialog| move || bench.dialog.set(Some(dialog));
    view! {
        <Button label=t!(common_share) icon=Icon::SHARE disabled=is_unready(bench) on_press=share />
        <Button label=t!(workshop_new) icon=Icon::PLUS on_press=opener(Dialog::Start) />
        <Button label=t!(workshop_drafts) icon=Icon::LEVELS on_press=opener(Dialog::Drafts) />
    }
}

#[component]
pub fn GaugeButtons(bench: Bench) -> impl IntoView {
    view! {
        <Show when=move || bench.kind.get() == Kind::Gauges>
            <Button label=t!(workshop_suggest) icon=Icon::HINT on_press=move || bench.dialog.set(Some(Dialog::Suggest)) />
            <Button label=t!(workshop_remove_gauges) icon=Icon::CLOSE on_press=move || _ = bench.act(Action::RemoveGauges) />
        </Show>
    }
}

fn is_unready(bench: Bench) -> Signal<bool> {
    Signal::derive(move || !matches!(*bench.verdict.read(), Some(Verdict::Ready { .. })))
}

/// Hands over the finished board, or tells the player why there is none.
fn with_made(bench: Bench, then: impl FnOnce(Made)) {
    match untrack(|| bench.made()) {
        Ok(made) => then(made),
        Err(reason) => bench.status.refuse(reason),
    }
}
