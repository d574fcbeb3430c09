//! The daily boards of past days, a week at a time.

use game_core::Date;
use game_core::link::Link;
use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::page;
use crate::browser::clock;
use crate::state::App;
use crate::ui::live::part;
use crate::ui::{self, Button};
use crate::words::{basin, common, pages as words};

const WEEK: i32 = 7;

pub fn calendar(app: App) -> AnyView {
    let today = clock::now().date();
    let last = RwSignal::new(today);
    let show = move |date: Date| {
        last.set(date.min(today));
        app.voice.say(&words::showing_days(date.min(today)));
    };
    let earlier = Button::new(words::EARLIER, move || {
        show(last.get_untracked().plus_days(-WEEK))
    });
    let later = Button::new(words::LATER, move || match last.get_untracked() {
        date if date == today => app.voice.refuse(&words::NO_LATER_DAY),
        date => show(date.plus_days(WEEK)),
    });
    let pick = move |input: HtmlInputElement, event: Event| {
        if let Some(date) = Date::parse(&input.value()).filter(|_| event.type_() == "change") {
            show(date);
        }
    };
    let attributes = [
        ("type", "date"),
        ("min", "1970-01-01"),
        ("max", &today.to_string()),
    ];
    let pager = vec![
        earlier.view(),
        // It keeps what was typed: following `last` would undo a half-typed date.
        ui::field(
            words::GO_TO_DATE,
            &attributes,
            move || today.to_string(),
            pick,
        ),
        later.enabled(move || last.get() < today).view(),
    ];
    let week = move || {
        app.saves.track();
        let days = (0..WEEK).map(|back| day(app, last.get().plus_days(-back)));
        ui::list("card days", days.collect())
    };
    let content = vec![
        ui::paragraph("", words::CALENDAR_INTRO),
        part(week),
        ui::boxed("pager", pager),
    ];
    page(app, common::PAST_DAYS, content)
}

fn day(app: App, date: Date) -> AnyView {
    let done = app.saves.with(|store, _| store.daily_done(date));
    let button = |game, link, result: Option<String>| {
        let icon = if result.is_some() { "done" } else { "play" };
        let name = words::daily_button(game, date, result);
        ui::link_button(app, game, link)
            .icon(icon)
            .named(name)
            .view()
    };
    let drops = |drops| common::count(drops as usize, "drop");
    vec![
        ui::paragraph("", common::short_date(date)),
        button(
            basin::BASIN,
            Link::DailyBasin(Some(date)),
            done.basin.map(common::stars_heard),
        ),
        button(
            words::PATH,
            Link::DailyPath(Some(date)),
            done.path.map(drops),
        ),
    ]
    .into_any()
}
