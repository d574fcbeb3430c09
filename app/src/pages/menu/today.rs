//! The one suggestion, or the day summed up once all its boards are solved.

use game_core::guide::{Reason, Suggestion};
use game_core::puzzle::Kind;
use game_core::source::Source;
use leptos::prelude::*;

use super::cards;
use super::slots::Slots;
use crate::i18n::{format, t};
use crate::pages::day;
use crate::platform::clock;
use crate::play::words;
use crate::state::Saves;

const TICK_MILLISECONDS: u32 = 20_000;

/// The minutes until the next boards come.
#[derive(Clone, Copy)]
pub struct Countdown(RwSignal<u32>);

impl Countdown {
    pub fn new() -> Countdown {
        let countdown = Countdown(RwSignal::new(0));
        countdown.tick();
        countdown
    }

    /// It stops when the menu has gone.
    fn tick(self) {
        if self.0.try_set(clock::minutes_to_midnight()).is_none() {
            clock::after(TICK_MILLISECONDS, move || self.tick());
        }
    }
}

pub fn fill(slots: &Slots, saves: Saves, countdown: Countdown) {
    let suggestion = saves.watch(|store, now| store.suggestion(now));
    slots.show("suggestion", suggestion.is_some());
    slots.show("day", suggestion.is_none());
    let Some(Suggestion { reason, source }) = suggestion else {
        let left = countdown.0.get();
        slots.say(
            "date",
            &t!(menu_next_boards, hours = left / 60, minutes = left % 60),
        );
        for &kind in Kind::ALL {
            let result = slots.within(format!(".day-done [data-puzzle={}]", kind.name()));
            cards::fill_result(&result, saves, kind);
        }
        return;
    };
    slots.say("date", &format::short_date(saves.today()));
    slots.set("suggestion", "href", &source.query());
    slots.set("suggestion", "data-puzzle", source.kind().name());
    slots.say("why", &why(reason));
    slots.say("what", &what(reason, &source));
}

fn why(reason: Reason) -> String {
    match reason {
        Reason::New => t!(menu_why_new),
        Reason::Run => t!(menu_why_run),
        Reason::Learning => t!(menu_why_learning),
        Reason::Begun => t!(menu_why_begun),
        Reason::Streak => t!(menu_why_streak),
        Reason::Daily => t!(menu_why_daily),
        Reason::Untried => t!(menu_why_untried),
    }
}

fn what(reason: Reason, source: &Source) -> String {
    let puzzle = words::puzzle_name(source.kind());
    match *source {
        _ if reason == Reason::New => t!(menu_first_lesson),
        Source::Daily(kind, _) => words::daily_name(kind),
        Source::Lesson(_, number) => t!(menu_lesson, puzzle, number),
        Source::Atlas(_) => t!(menu_atlas, puzzle),
        _ => puzzle,
    }
}

/// The day's results and streaks, which give no board away.
pub fn shared(saves: Saves) -> String {
    let line = |&kind: &Kind| {
        let (today, streak) = day::today(saves, kind);
        let score = today.solved().map(|solved| day::score_seen(solved.finish));
        let parts = [Some(words::puzzle_name(kind)), score, streak];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    };
    let heading = format!("{} · {}", t!(menu_name), format::long_date(saves.today()));
    Vec::from_iter([heading].into_iter().chain(Kind::ALL.iter().map(line))).join("\n")
}
