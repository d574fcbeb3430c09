//! Gets boards made: the one in the address, or one of a wanted grade.

use game_core::basin::{Axis, Board, Config, Grade, Locks};
use game_core::link::Link;
use leptos::prelude::*;

use super::Mode;
use super::play::Play;
use crate::browser::entropy;
use crate::ui::live::effect;
use crate::words::panel as words;

pub fn start(play: Play) {
    match play.mode {
        Mode::Lesson(lesson) => play.open(lesson.board()),
        Mode::Daily(date) => play
            .runner
            .run(Board::daily(date), move |board| play.open(board)),
        Mode::Free => {
            let follow = move || {
                if let Link::Basin(config) = play.app.nav.link() {
                    untrack(|| {
                        show(play, config, 0);
                        (play.app.saves)
                            .change_settings(&|settings| settings.last_board = Some(config));
                    });
                }
            };
            // At once as well, so that the panel is never seen empty.
            untrack(follow);
            effect(follow);
        }
    }
}

/// Makes the board of `config` after `wait` milliseconds, without touching the address.
pub fn show(play: Play, config: Config, wait: i32) {
    if play.config.get_untracked() == Some(config) {
        return;
    }
    play.config.set(Some(config));
    play.runner
        .run_after(wait, Board::generate(config), move |board| play.open(board));
}

/// Looks for a board of `grade` within the locks.
pub fn search(play: Play, grade: Grade) {
    search_within(
        play,
        grade,
        play.app.locks.get_untracked(),
        |play, grade| {
            // The search may have cancelled the making of the panel's board.
            let wanted = play.config.get_untracked();
            match wanted.filter(|_| play.board(Board::config) != wanted) {
                Some(config) => play.runner.run(Board::generate(config), move |board| {
                    play.open(board);
                    play.app.voice.refuse(&words::not_found(grade));
                }),
                None => play.app.voice.refuse(&words::not_found(grade)),
            }
        },
    );
}

/// Moves on to a board like this one: of its grade if the locks allow, else on new terrain.
pub fn next_board(play: Play) {
    let locks = match (play.mode, play.app.locks.get_untracked()) {
        // A locked seed could bring back the very board that was just solved.
        (Mode::Free, locks) if locks.has(Axis::Seed) => locks.toggled(Axis::Seed),
        (Mode::Free, locks) => locks,
        _ => Locks::default(),
    };
    match play.board(Board::grade) {
        Some(grade) => search_within(play, grade, locks, |play, _| reroll_terrain(play)),
        None => reroll_terrain(play),
    }
}

pub fn reroll_terrain(play: Play) {
    let seed = entropy::draw() as u32;
    let config = current(play).map(|config| config.with(Axis::Seed, seed));
    if let Some(Ok(config)) = config {
        play.app.nav.go(Link::Basin(config));
    }
}

fn current(play: Play) -> Option<Config> {
    play.config
        .get_untracked()
        .or_else(|| play.board(Board::config))
}

fn search_within(play: Play, grade: Grade, locks: Locks, otherwise: fn(Play, Grade)) {
    let Some(from) = current(play) else {
        return;
    };
    let job = Board::search(grade, from, locks, entropy::draw());
    play.runner.run(job, move |found| {
        let Some((config, board)) = found.and_then(|board| Some((board.config()?, board))) else {
            return otherwise(play, grade);
        };
        play.config.set(Some(config));
        if play.mode == Mode::Free {
            play.open(board);
        }
        play.app.nav.go(Link::Basin(config));
    });
}
