//! A month as a grid of days, each with a chip for each puzzle.

use game_core::puzzle::Kind;
use game_core::session::Day;
use game_core::{Date, Month};
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::dates::{self, WEEK, WEEKS};
use crate::i18n::{format, t};
use crate::pages::day;
use crate::play::words;
use crate::state::Saves;

/// Its cells outlast a change of month, because Orca is silent when the focused one is replaced.
#[component]
pub fn MonthGrid(
    label: Signal<String>,
    chosen: Memo<Date>,
    /// A key or a press has chosen another day.
    #[prop(into)]
    on_move: Callback<Date>,
    /// That key or press has ended.
    #[prop(into)]
    on_rest: Callback<()>,
) -> impl IntoView {
    let month = Memo::new(move |_| Month::of(chosen.get()));
    let table = NodeRef::<html::Table>::new();
    let has_moved = StoredValue::new(false);
    let press = move |key: KeyboardEvent| {
        let is_shortcut = key.ctrl_key() || key.meta_key() || key.alt_key();
        let date = dates::after_key(chosen.get(), &key.key(), key.shift_key());
        if let Some(date) = date.filter(|_| !is_shortcut) {
            key.prevent_default();
            has_moved.set_value(true);
            on_move.run(date);
        }
    };
    let release = move |_| {
        if std::mem::take(&mut *has_moved.write_value()) {
            on_rest.run(());
        }
    };
    let choose = Callback::new(move |date| {
        on_move.run(date);
        on_rest.run(());
    });
    let heading = move |weekday| {
        let date = dates::at(month.get_untracked(), 1, weekday)?;
        // The browser's short weekdays are whole words in some languages.
        let name = format::date(date, &[("weekday", "long")]);
        Some(view! { <th scope="col" abbr=name>{t!(calendar_weekday, weekday)}</th> })
    };
    let week = move |week| {
        let cell = move |weekday| {
            let date = Memo::new(move |_| dates::at(month.get(), week, weekday));
            view! { <DayCell date chosen table on_choose=choose /> }
        };
        view! { <tr>{(0..WEEK).map(cell).collect_view()}</tr> }
    };
    view! {
        <table
            node_ref=table
            role="grid"
            class="month"
            aria-label=label
            aria-describedby="month-keys"
            on:keydown=press
            on:keyup=release
        >
            <thead>
                <tr>{(0..WEEK).map(heading).collect_view()}</tr>
            </thead>
            <tbody>{(0..WEEKS).map(week).collect_view()}</tbody>
        </table>
        <p id="month-keys" hidden>{t!(calendar_keys)}</p>
    }
}

#[component]
fn DayCell(
    date: Memo<Option<Date>>,
    chosen: Memo<Date>,
    table: NodeRef<html::Table>,
    on_choose: Callback<Date>,
) -> impl IntoView {
    let saves = Saves::get();
    let playable = move || date.get().filter(|&date| date <= saves.today());
    let is_chosen = Memo::new(move |_| date.get() == Some(chosen.get()));
    let is_outside = move || date.get().map(Month::of) != Some(Month::of(chosen.get()));
    let days = Memo::new(move |_| {
        let read = |date| {
            saves.watch(|store, _| {
                Kind::ALL
                    .iter()
                    .map(|kind| store.day(kind.name(), date))
                    .collect::<Vec<_>>()
            })
        };
        playable().map(read).unwrap_or_default()
    });
    let number = move || date.get().map(|date| date.parts().2.to_string());
    let heard = move || {
        date.get()
            .map(|date| name(date, &days.read()))
            .unwrap_or_default()
    };
    let chips = move || {
        let chip = |(kind, day): (&Kind, Day)| view! { <Chip kind=kind.name() day /> };
        Kind::ALL.iter().zip(days.get()).map(chip).collect_view()
    };

    let cell = NodeRef::<html::Td>::new();
    Effect::new(move || {
        let has_focus =
            |table: web_sys::HtmlTableElement| table.matches(":focus-within") == Ok(true);
        if is_chosen.get()
            && table.get_untracked().is_some_and(has_focus)
            && let Some(cell) = cell.get_untracked()
        {
            _ = cell.focus();
        }
    });

    view! {
        <td
            node_ref=cell
            role="gridcell"
            class:outside=is_outside
            tabindex=move || if is_chosen.get() { "0" } else { "-1" }
            aria-selected=move || is_chosen.get().then_some("true")
            aria-current=move || (date.get() == Some(saves.today())).then_some("date")
            aria-disabled=move || playable().is_none().then_some("true")
            on:click=move |_| _ = playable().map(|date| on_choose.run(date))
        >
            // VoiceOver reads a cell by the text in it, whatever its label says.
            <span class="unseen" prop:textContent=heard></span>
            <span class="month-number" aria-hidden="true" prop:textContent=move || number().unwrap_or_default()></span>
            <span class="chips" aria-hidden="true" translate="no">{chips}</span>
        </td>
    }
}

/// The date, and then each board of it that was played.
fn name(date: Date, days: &[Day]) -> String {
    let played = Kind::ALL
        .iter()
        .zip(days)
        .filter(|(_, day)| **day != Day::Unplayed);
    let result = |(&kind, &day): (&Kind, &Day)| {
        t!(
            calendar_result,
            daily = words::daily_name(kind),
            result = day::summary(day)
        )
    };
    let results: Vec<String> = played.map(result).collect();
    match results.is_empty() {
        true => format::long_date(date),
        false => t!(calendar_played_day, date, results = results.join(" ")),
    }
}

/// A dot on a phone. Where there is room it shows the stars or the drops too.
#[component]
fn Chip(kind: &'static str, day: Day) -> impl IntoView {
    let finish = day::kept(day);
    let stars = finish.and_then(|finish| finish.stars);
    let score = match (stars, finish.and_then(|finish| finish.drops)) {
        (Some(stars), _) => "★".repeat(stars.into()),
        (None, drops) => drops.map(|drops| drops.to_string()).unwrap_or_default(),
    };
    view! {
        <span class="chip" class:starred=stars.is_some() data-puzzle=kind data-day=day::state(day)>
            <span>{score}</span>
        </span>
    }
}

#[component]
pub fn Legend() -> impl IntoView {
    let key = |state: &'static str, meaning: String| {
        view! {
            <li>
                <span class="chip" data-day=state></span>
                {meaning}
            </li>
        }
    };
    view! {
        <ul class="calendar-legend aside">
            {key("solved", t!(calendar_key_solved))}
            {key("late", t!(calendar_key_late))}
            {key("begun", t!(pages_in_progress))}
        </ul>
    }
}
