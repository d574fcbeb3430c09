//! The tiny board: its offer beside any other board, and the guidance on it.

use game_core::source::Source;
use leptos::prelude::*;

use super::Screen;
use crate::common::QueryLink;
use crate::i18n::t;
use crate::widgets::{Announced, Button, Icon};

/// What the player is to do now.
pub fn step(screen: Screen) -> String {
    let step = format!("{}-{}", screen.kind.name(), screen.held().cue().idea);
    t!(guide_step, step)
}

/// Marks the cell to choose, above the board's picture.
pub fn ring(screen: Screen) -> impl IntoView {
    move || {
        let cell = screen.held().cue().cell?;
        let (row, column) = (cell.row.to_string(), cell.col.to_string());
        Some(view! { <span class="ring" style=("--row", row) style=("--column", column)></span> })
    }
}

/// The query of the tiny board that leads back to this one.
pub fn query(screen: Screen) -> String {
    match screen.source() {
        tiny @ Source::Tiny(_) => tiny.query(),
        board => Source::Tiny(Box::new(board)).query(),
    }
}

/// The way to the tiny board for a newcomer, or on it the way back.
pub fn beside(screen: Screen) -> AnyView {
    match screen.source() {
        Source::Tiny(board) => guidance(screen, board.query()).into_any(),
        Source::Lesson(..) | Source::Trial(_) => ().into_any(),
        source if source.is_classwork() => ().into_any(),
        _ => offer(screen).into_any(),
    }
}

fn put_away(screen: Screen) {
    screen
        .saves
        .with(|store, _| store.put_tiny_away(screen.kind));
}

fn guidance(screen: Screen, back: String) -> impl IntoView {
    Effect::new(move || _ = screen.standing().finish.map(|_| put_away(screen)));
    let heard = move || {
        let cell = screen.held().cue().cell;
        cell.map(|cell| format!("{} {}", step(screen), t!(guide_ring, cell)))
    };
    let heard = Signal::derive(move || match heard() {
        None if screen.standing().is_over => String::new(),
        heard => heard.unwrap_or_else(|| step(screen)),
    });
    view! {
        <Announced class="unseen" heard />
        <Show when=move || !screen.standing().is_over>
            <div class="tiny-offer">
                <QueryLink query=back.clone() class="button quiet">{t!(guide_back)}</QueryLink>
            </div>
        </Show>
    }
}

fn offer(screen: Screen) -> impl IntoView {
    let is_offered = RwSignal::new(screen.saves.with(|store, _| store.offers_tiny(screen.kind)));
    let decline = move || {
        put_away(screen);
        is_offered.set(false);
    };
    Effect::new(move || {
        if screen.frame.is_celebrating() && is_offered.get_untracked() {
            is_offered.set(false);
        }
    });
    view! {
        <Show when=move || is_offered.get()>
            <div class="tiny-offer">
                <span>{t!(guide_new_here)}</span>
                <QueryLink query=Signal::derive(move || query(screen)) class="button try">
                    {t!(guide_try_tiny)}
                </QueryLink>
                <Button label=t!(guide_no_thanks) icon=Icon::CLOSE class="icon-only" on_press=decline />
            </div>
        </Show>
    }
}
