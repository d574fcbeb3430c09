//! Gets boards made. The address is the one home of a code: all else changes it, or follows it.

use std::sync::Arc;

use game_core::Job;
use game_core::basin::{Axis, Grade, Locks};
use game_core::gauges::{Board, Code, Config, Game};
use game_core::link::Link;
use leptos::prelude::*;

use super::origin::Origin;
use super::table::Table;
use crate::i18n::t;
use crate::platform::entropy;
use crate::play::panel::words::not_found;
use crate::state::{Entry, Nav, PanelLocks};
use crate::widgets::Guard;

#[derive(Clone, Copy)]
pub struct Supply {
    table: Table,
    guard: Guard,
    pub nav: Nav,
    /// The code in the address.
    pub code: Memo<Option<Code>>,
    /// Settings that have no board yet. The panel shows them, so that more can be changed.
    wish: RwSignal<Option<Config>>,
    pub locks: RwSignal<Locks>,
    /// Why the last search brought no board.
    pub problem: RwSignal<String>,
    /// Why the settings in the panel have no board.
    pub advice: RwSignal<String>,
}

impl Supply {
    /// Puts the first board on `table`, and each later one that the address asks for.
    pub fn start(table: Table) -> Supply {
        let nav = Nav::get();
        let code = Memo::new(move |_| match nav.link() {
            Link::Gauges(code) => Some(code),
            _ => None,
        });
        let supply = Supply {
            table,
            guard: Guard::get(),
            nav,
            code,
            wish: RwSignal::new(None),
            locks: PanelLocks::get().gauges,
            problem: RwSignal::default(),
            advice: RwSignal::default(),
        };
        match table.origin.get_value() {
            Origin::Given(given) => table.open(given.board),
            Origin::Daily(date) => {
                let open = move |board| table.open(Arc::new(board));
                table.making.run(Board::daily(date), open);
            }
            Origin::Address => {
                supply.follow(code.get_untracked());
                Effect::watch(
                    move || code.get(),
                    move |&code, _, _| supply.follow(code),
                    false,
                );
            }
        }
        supply
    }

    /// The settings that the panel shows.
    pub fn config(self) -> Option<Config> {
        self.wish.get().or(self.code.get().map(Code::config))
    }

    /// Moves to the first board with these settings, or says that there is none.
    pub fn ask_for(self, config: Config, entry: Entry) {
        self.wish.set(Some(config));
        self.advice.set(String::new());
        let fail = move || {
            let grade = config.grade() as u8;
            self.advice.set(t!(gauges_out_of_reach, grade));
        };
        self.visit(Board::generate(config), entry, fail);
    }

    pub fn search(self, grade: Grade) {
        self.problem.set(String::new());
        let from = self.current().with_grade(grade);
        let job = Board::search(from, self.locks.get_untracked(), entropy::draw());
        self.visit(job, Entry::New, move || self.problem.set(not_found(grade)));
    }

    pub fn roll(self) {
        self.problem.set(String::new());
        let job = Board::random(self.current(), self.locks.get_untracked(), entropy::draw());
        let fail = move || self.problem.set(not_found(Grade::Easy));
        self.visit(job, Entry::New, fail);
    }

    /// Moves on to another board of this grade and weather, within the locks if they allow one.
    pub fn next_board(self) {
        let locks = match (&*self.table.origin.read_value(), self.locks.get_untracked()) {
            // A locked seed could bring back the very board that was just solved.
            (Origin::Address, locks) if locks.has(Axis::Seed) => locks.toggled(Axis::Seed),
            (Origin::Address, locks) => locks,
            _ => Locks::default(),
        };
        let from = self.current();
        let job = Board::search(from, locks, entropy::draw());
        self.visit(job, Entry::New, move || self.any_like(from, Entry::New));
    }

    fn follow(self, code: Option<Code>) {
        let Some(code) = code else { return };
        self.forget_wish();
        self.table
            .making
            .run(Board::open(code), move |board| match board {
                Some(board) => self.table.open(Arc::new(board)),
                None => {
                    self.table.status.notify(&t!(gauges_no_such_board));
                    self.any_like(code.config(), Entry::Replace);
                }
            });
    }

    fn any_like(self, config: Config, entry: Entry) {
        let job = Board::search(config, Locks::default(), entropy::draw());
        let fail = move || self.table.status.refuse(not_found(config.grade()));
        self.visit(job, entry, fail);
    }

    fn visit(self, job: Job<Option<Board>>, entry: Entry, otherwise: impl Fn() + 'static) {
        self.table.making.run(job, move |found| {
            match found.and_then(|board| board.code()) {
                Some(code) if Some(code) == self.code.get_untracked() => self.forget_wish(),
                Some(code) => {
                    // Next Board gives way to the tools, and its focus to the new board.
                    if untrack(|| self.table.play.read(Game::is_solved)) {
                        self.guard.settle();
                    }
                    self.nav.visit(Link::Gauges(code), entry);
                }
                None => otherwise(),
            }
        });
    }

    fn forget_wish(self) {
        self.wish.set(None);
        self.advice.set(String::new());
    }

    /// The panel's settings, or else the grade and weather of the board on the table.
    fn current(self) -> Config {
        let like = |board: &Arc<Board>| {
            let grade = board.grade().unwrap_or(Grade::Medium);
            Config::default()
                .with_grade(grade)
                .with_mist(board.setup().is_misty())
        };
        untrack(|| self.config().unwrap_or_else(|| self.table.play.board(like)))
    }
}
