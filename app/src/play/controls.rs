//! What surrounds every board: its figures, the buttons of every move, and the rarer ones.

use game_core::link::Link;
use game_core::puzzle::{Command, Grade};
use game_core::source::Source;
use leptos::prelude::*;

use super::picture::FlowButton;
use super::progress::Timer;
use super::tools::{ColourPicker, ToolPicker};
use super::{Offer, Screen, ShareResult, Sheet, panel, words};
use crate::common::{QueryLink, ScreenLink};
use crate::i18n::t;
use crate::widgets::{Button, Icon, Stars};

/// One figure above the board. It is not there while it is empty.
#[component]
pub fn Fact(#[prop(into)] text: TextProp) -> impl IntoView {
    let text = Memo::new(move |_| text.get().to_string());
    view! { <span hidden=move || text.read().is_empty() prop:textContent=text></span> }
}

#[component]
pub fn Figures(screen: Screen) -> impl IntoView {
    let shows_stars = screen.shows_stars();
    let stars = Memo::new(move |_| screen.finish()?.stars.filter(|_| shows_stars));
    let replay = move || screen.is_replay().then(|| t!(frame_replay));
    view! {
        {screen.shown().facts()}
        <Show when=move || stars.get().is_some()>
            <Stars count=Signal::derive(move || stars.get().unwrap_or_default()) />
        </Show>
        <Fact text=move || replay().unwrap_or_default() />
        {(screen.source() != Source::Run).then(|| view! { <Timer screen /> })}
    }
}

/// What is used on every move. Undo, Redo and Hint keep their places, whatever comes between them.
#[component]
pub fn Desk(screen: Screen) -> impl IntoView {
    if let Some(own) = screen.shown().desk() {
        return own;
    }
    let (tools, standing) = (screen.tools, Memo::new(move |_| screen.standing()));
    let has_ended = Memo::new(move |_| standing.get().is_over && !screen.frame.has_result());
    let picker = move || {
        let (first, notes) = untrack(|| screen.shown().tools().filter(|_| !screen.is_tiny()))?;
        Some(
            view! { <div class="tool-row"><ToolPicker tools first notes /> <FlowButton screen /></div> },
        )
    };
    let command = move |command| move || screen.command(command);
    let offer = Memo::new(move |_| screen.shown().offer());
    let is_dimmed = Signal::derive(move || offer.get().is_some_and(|offer| offer.is_dimmed));
    let button = move |Offer {
                           label,
                           icon,
                           class,
                           input,
                           ..
                       }| {
        view! { <Button label icon class disabled=is_dimmed on_press=move || _ = screen.input(input) /> }
    };
    view! {
        <Show when=move || has_ended.get() fallback=picker>
            <div class="toolbar">
                <Button label=t!(frame_result) on_press=move || screen.frame.show_result() />
                <WayOn screen />
            </div>
        </Show>
        <div class="move-row" class:unmoved=move || !(standing.get().can_undo || standing.get().can_redo)>
            <Button
                label=t!(common_undo)
                icon=Icon::UNDO
                class="icon-only"
                disabled=Signal::derive(move || !standing.get().can_undo)
                on_press=command(Command::Undo)
            />
            <Button
                label=t!(common_redo)
                icon=Icon::REDO
                class="icon-only"
                disabled=Signal::derive(move || !standing.get().can_redo)
                on_press=command(Command::Redo)
            />
            <div class="move-row-middle">
                <ColourPicker tools />
                <For each=move || offer.get() key=|offer| offer.label.clone() children=button />
            </div>
            <Button label=t!(common_hint) icon=Icon::HINT costly=true on_press=command(Command::Hint) />
        </div>
    }
    .into_any()
}

/// What stands behind **More**. A puzzle with a desk of its own keeps its moves there.
#[component]
pub fn Rarer(screen: Screen) -> impl IntoView {
    let (shown, held) = (screen.shown(), screen.held());
    let button = move |label, icon, command| {
        view! { <Button label icon on_press=move || screen.command(command) /> }
    };
    let again = || {
        view! { <Button label=t!(basin_hint_again) icon=Icon::HINT on_press=move || screen.repeat_help() /> }
    };
    let skip = screen
        .source()
        .next()
        .filter(|_| screen.source().set().is_some());
    // A daily has no panel, and is where a stranger looks for something easier.
    let grades = screen.source().date().map(|_| {
        let link = |grade| {
            let to = Link::Fresh(screen.kind, grade);
            view! { <ScreenLink to class="button">{panel::words::grade(grade)}</ScreenLink> }
        };
        view! {
            <div role="group" class="toolbar more-grades" aria-label=t!(panel_new_board)>
                <span aria-hidden="true">{t!(panel_new_board)}</span>
                {Grade::ALL.map(link)}
            </div>
        }
    });
    let moves = || {
        view! {
            {button(t!(common_restart), Icon::RESTART, Command::Restart)}
            {button(t!(common_give_up), Icon::FLAG, Command::GiveUp)}
        }
    };
    view! {
        {shown.help().map(|_| again())}
        {held.accepts(Command::GiveUp).map(|_| moves())}
        <ShareResult screen />
        <Button label=t!(common_print) icon=Icon::PRINT on_press=move || screen.frame.open(Sheet::Print) />
        {skip.map(|query| view! { <QueryLink query icon=Some(Icon::NEXT) class="button">{t!(sets_skip)}</QueryLink> })}
        {grades}
        {shown.more()}
    }
}

/// Leads to whatever follows the board: a link, or else a search for another like it.
#[component]
pub fn WayOn(screen: Screen) -> impl IntoView {
    let source = screen.source();
    let label = words::onward(&source);
    match source.next() {
        Some(query) => {
            view! { <QueryLink query class="button primary">{label}</QueryLink> }.into_any()
        }
        None => view! { <Button label class="primary" on_press=move || screen.search_like() /> }
            .into_any(),
    }
}
