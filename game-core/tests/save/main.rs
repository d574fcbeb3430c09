//! Saving: tabs, damage, streaks and files.

#[path = "../support/mod.rs"]
mod support;

mod basin;
mod documents;
mod faults;
mod files;
mod fixture;
mod history;
mod imports;
mod in_play;
mod merges;
mod newer;
mod packing;
mod path;
mod puzzles;
mod release;
mod results;
mod streaks;
mod villages;

use std::fmt::Debug;
use std::sync::Arc;

use game_core::basin::{Board, Config, Game, Walls};
use game_core::path::{Action, Attempt, Run};
use game_core::puzzle::{Grade, Kind};
use game_core::save::{Imported, Moment, Store};
use game_core::session::{Session, Totals};
use game_core::source::Source;
use game_core::{Cell, Date};
use serde_json::Value;
use support::player::{board_of, open, solve, solved, source};

/// The date `n` days after Monday 4 January 2027.
fn day(n: i32) -> Date {
    Date::new(2027, 1, 4).unwrap().plus_days(n)
}

/// A local time on [`day`] `n`, in a zone that is `zone` hours ahead of UTC.
fn local(n: i32, hour: i32, zone: i32) -> Moment {
    Moment::new(local_ms(n, hour, zone), zone * 60)
}

fn local_ms(n: i32, hour: i32, zone: i32) -> i64 {
    1_799_020_800_000 + i64::from(n * 24 + hour - zone) * 3_600_000
}

fn noon_ms(n: i32) -> i64 {
    local_ms(n, 12, 0)
}

fn noon(n: i32) -> Moment {
    local(n, 12, 0)
}

/// A Basin board of two springs.
fn coded(seed: u32) -> Source {
    let config = Config::new(8, 2, Walls::NONE, 0, 5, seed).unwrap();
    Source::Code(Kind::Basin, config.code())
}

fn board(seed: u32) -> Arc<Board> {
    board_of::<Game>(&coded(seed))
}

fn open_basin(store: &mut Store, seed: u32) -> Session<Game> {
    open(store, &coded(seed), noon(0))
}

/// An inland cell that is no spring of [`board`] 1.
fn wrong_cell() -> Cell {
    let board = board(1);
    let is_wrong = |&cell: &Cell| {
        let mut game = Game::new(board.clone());
        _ = game.apply(game_core::basin::Action::Tap(cell));
        game.wrong_taps() == 1
    };
    Cell::all(8).find(is_wrong).unwrap()
}

/// A corner, which is shore and so never a spring.
const CORNER: Cell = Cell::new(0, 0);

/// The Water Path board of [`day`] `n`.
fn daily_path(n: i32) -> Source {
    Source::Daily(Kind::Path, day(n))
}

/// Two devices, each with a storage of its own.
fn devices() -> (Store, Store) {
    let device = || support::disk::Disk::default().tab();
    (device(), device())
}

fn set_timer(store: &mut Store, on: bool) {
    let mut settings = store.settings();
    settings.timer = on;
    store.set_settings(settings, noon(0));
}

/// The shortest time of any grade.
fn best_ms(totals: Totals) -> Option<u32> {
    let grades = Grade::ALL.map(Some).into_iter().chain([None]);
    grades.filter_map(|grade| totals.grade(grade).best_ms).min()
}

fn records_of(file: &str) -> Value {
    serde_json::from_str::<Value>(file).unwrap()["records"].take()
}

/// All that the menu and Stats show.
fn overview(store: &Store, now: Moment) -> impl PartialEq + Debug + use<> {
    let puzzles = Vec::from_iter(Kind::ALL.iter().map(|kind| {
        (
            store.day(kind.name(), now.date()),
            store.streak(kind.name(), now),
            store.totals(kind.name()),
            store.in_play(*kind),
        )
    }));
    let runs = (store.run(), store.other_runs(), store.last_run_was_strict());
    (puzzles, runs, store.scores())
}

/// Merges the progress of `from` into `store`.
fn carry(from: &Store, store: &mut Store) -> Imported {
    store.import(from.export().as_bytes(), noon(30)).unwrap()
}

fn tap(store: &mut Store, session: &mut Session<Game>, cell: Cell, now: Moment) {
    let action = game_core::basin::Action::Tap(cell);
    store.play(session, action, now).unwrap();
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

fn win(store: &mut Store, source: &Source, now: Moment) -> Session<Attempt> {
    solved(store, source, now)
}
