//! The daily boards of past days, a month at a time.

mod boards;
mod dates;
mod month;

use game_core::link::Link;
use game_core::{Date, Month};
use leptos::prelude::*;

use crate::common::Page;
use crate::common::StatusLine;
use crate::i18n::{format, t};
use crate::state::{Entry, Nav, Saves, Status};
use crate::widgets::{Button, Icon};
use boards::Boards;
use month::{Legend, MonthGrid};

#[component]
pub fn PastDays() -> impl IntoView {
    let (nav, saves, status) = (Nav::get(), Saves::get(), Status::get());
    // A held arrow key runs ahead of the address, which may be written only so often.
    let ahead = RwSignal::new(None::<Date>);
    let linked = Memo::new(move |_| dates::linked(nav.link()));
    Effect::watch(
        move || linked.track(),
        move |_, _, _| ahead.set(None),
        false,
    );
    let chosen = Memo::new(move |_| {
        let today = saves.today();
        ahead.get().or(linked.get()).unwrap_or(today).min(today)
    });
    let month = Memo::new(move |_| Month::of(chosen.get()));
    let month_name = move || {
        format::date(
            month.get().first(),
            &[("month", "long"), ("year", "numeric")],
        )
    };

    let move_to = move |date: Date| {
        status.clear();
        ahead.set(Some(date));
    };
    let keep_place = move || nav.visit(Link::CalendarDay(chosen.get()), Entry::Replace);
    let choose = move |date| {
        move_to(date);
        keep_place();
    };
    let is_latest = move || month.get() == Month::of(saves.today());
    let earlier = move || choose(dates::months_on(chosen.get(), -1));
    let later = move || match is_latest() {
        true => status.refuse(t!(calendar_no_later)),
        false => choose(dates::months_on(chosen.get(), 1)),
    };

    view! {
        <Page title=t!(calendar_title) class="calendar">
            <div class="card calendar-month">
                <div class="pager">
                    <Button label=t!(calendar_earlier) icon=Icon::BACK class="icon-only" on_press=earlier />
                    <h2 aria-live="polite" prop:textContent=month_name></h2>
                    <Button
                        label=t!(calendar_later)
                        icon=Icon::NEXT
                        class="icon-only"
                        disabled=Signal::derive(is_latest)
                        on_press=later
                    />
                </div>
                <MonthGrid
                    label=Signal::derive(month_name)
                    chosen
                    on_move=move_to
                    on_rest=keep_place
                />
            </div>
            <Boards date=chosen />
            <div class="calendar-notes">
                <Legend />
                <p class="aside">{t!(calendar_intro)}</p>
                <DateField on_choose=choose />
            </div>
            <StatusLine />
        </Page>
    }
}

/// It keeps what was typed: following the chosen day would undo a half-typed date.
#[component]
fn DateField(#[prop(into)] on_choose: Callback<Date>) -> impl IntoView {
    let (saves, status) = (Saves::get(), Status::get());
    let pick = move |event| match Date::parse(&event_target_value(&event)) {
        Some(date) if date > saves.today() => status.refuse(t!(link_day_not_begun, date)),
        Some(date) => on_choose.run(date),
        None => {}
    };
    view! {
        <label class="page-field">
            <span>{t!(calendar_go_to_date)}</span>
            <input type="date" min="1970-01-01" max=move || saves.today().to_string() on:change=pick />
        </label>
    }
}
