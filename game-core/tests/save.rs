//! Saving: tabs, damage, streaks and files.

mod support;

mod save {
    mod basin;
    mod documents;
    mod faults;
    mod files;
    pub mod fixture;
    mod history;
    mod imports;
    mod merges;
    mod newer;
    mod path;
    mod puzzles;
    mod results;
    mod streaks;
}

use std::sync::Arc;

use game_core::basin::{Board, Config, Game, Walls};
use game_core::path::{Action, Attempt, Run};
use game_core::save::{Imported, Moment, PathSlot, Store};
use game_core::{Cell, Date};

/// The date `n` days after Monday 4 January 2027.
fn day(n: i32) -> Date {
    Date::new(2027, 1, 4).unwrap().plus_days(n)
}

/// A local time on [`day`] `n`, in a zone that is `zone` hours ahead of UTC.
fn local(n: i32, hour: i32, zone: i32) -> Moment {
    let hours = i64::from(n * 24 + hour - zone);
    Moment::new(1_799_020_800_000 + hours * 3_600_000, zone * 60)
}

fn noon(n: i32) -> Moment {
    local(n, 12, 0)
}

fn board(seed: u32) -> Arc<Board> {
    let config = Config::new(8, 2, Walls::NONE, 0, 5, seed).unwrap();
    Board::generate(config).finish().into()
}

/// A corner, which is shore and so never a spring.
const CORNER: Cell = Cell::new(0, 0);

/// Merges the progress of `from` into `store`.
fn carry(from: &Store, store: &mut Store) -> Imported {
    store.import(from.export().as_bytes(), noon(30)).unwrap()
}

fn tap(store: &mut Store, game: &mut Game, cell: Cell, now: Moment) {
    let action = game_core::basin::Action::Tap(cell);
    store.play_basin(game, action, None, now).unwrap();
}

fn solve(store: &mut Store, game: &mut Game, daily: Option<Date>, now: Moment) {
    for &spring in game.board().clone().springs() {
        if !game.locked().contains(&spring) {
            let action = game_core::basin::Action::Tap(spring);
            store.play_basin(game, action, daily, now).unwrap();
        }
    }
}

fn winning_actions(attempt: &Attempt) -> Vec<Action> {
    let route = attempt.board().cheapest_route();
    let rest = route[attempt.path().len()..].iter();
    let choices = rest.map(|&cell| Action::Choose(cell));
    choices.chain([Action::Submit]).collect()
}

fn win_levels(store: &mut Store, run: &mut Run, count: u32, now: Moment) {
    for _ in 0..count {
        for action in winning_actions(run.attempt()) {
            store.play_run(run, action, now).unwrap();
        }
        store.play_run(run, Action::NextLevel, now).unwrap();
    }
}

fn win_attempt(store: &mut Store, slot: PathSlot, now: Moment) -> Attempt {
    let mut attempt = store.attempt(slot);
    for action in winning_actions(&attempt) {
        store.play_attempt(slot, &mut attempt, action, now).unwrap();
    }
    attempt
}
