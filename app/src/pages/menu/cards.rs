//! Each puzzle's card: today's board, the board to resume, and the next lesson.

use game_core::puzzle::Kind;

use super::slots::Slots;
use crate::i18n::{phrases, t};
use crate::pages::day;
use crate::state::Saves;

pub fn fill(slots: &Slots, saves: Saves) {
    for &kind in Kind::ALL {
        let card = slots.within(format!(".game[data-puzzle={}]", kind.name()));
        let (learning, in_play) =
            saves.watch(|store, _| (store.learning(kind), store.in_play(kind)));
        card.set("learn", "href", &learning.query());
        card.show("resume", in_play.is_some());
        if let Some(source) = in_play {
            card.set("resume", "href", &source.query());
        }
        fill_result(&card, saves, kind);
    }
}

/// How today's board went, and the streak.
pub fn fill_result(slots: &Slots, saves: Saves, kind: Kind) {
    let (today, streak) = day::today(saves, kind);
    let (seen, heard) = match today.solved().map(|solved| solved.finish) {
        Some(finish) => (
            day::score_seen(finish),
            format!("{} {}", t!(pages_solved_today), phrases::score(finish)),
        ),
        None => (day::progress(today), day::progress(today)),
    };
    slots.set("daily", "data-day", day::state(today));
    slots.say("seen", &seen);
    slots.say("heard", &heard);
    slots.say("streak", &streak.unwrap_or_default());
}
