//! Gets boards made. The address is the one home of a config: all else changes it, or follows it.

use game_core::basin::{Axis, Board, Config, Game, Grade, Locks};
use game_core::link::Link;
use leptos::prelude::*;

use super::table::{Origin, Table};
use crate::platform::entropy;
use crate::play::panel::words::not_found;
use crate::state::{Nav, PanelLocks, Saves};
use crate::widgets::Guard;

#[derive(Clone, Copy)]
pub struct Supply {
    table: Table,
    guard: Guard,
    pub nav: Nav,
    /// The config in the address.
    pub config: Memo<Option<Config>>,
    pub locks: RwSignal<Locks>,
    /// Why the last search brought no board.
    pub problem: RwSignal<String>,
}

impl Supply {
    /// Puts the first board on `table`, and each later one that the address asks for.
    pub fn start(table: Table) -> Supply {
        let (nav, saves) = (Nav::get(), Saves::get());
        let config = Memo::new(move |_| match nav.link() {
            Link::Basin(config) => Some(config),
            _ => None,
        });
        let open = move |board| table.open(board);
        let follow = move |config: Option<Config>| {
            let Some(config) = config else { return };
            table.searching.cancel();
            table.making.run(Board::generate(config), open);
            saves.change_settings(|settings| settings.last_board = Some(config));
        };
        match table.origin {
            Origin::Lesson(lesson) => open(lesson.board()),
            Origin::Given(given) => open(Board::clone(&given.read_value().board)),
            Origin::Daily(date) => table.making.run(Board::daily(date), open),
            Origin::Address => {
                follow(config.get_untracked());
                Effect::watch(
                    move || config.get(),
                    move |&config, _, _| follow(config),
                    false,
                );
            }
        }
        Supply {
            table,
            guard: Guard::get(),
            nav,
            config,
            locks: PanelLocks::get().basin,
            problem: RwSignal::default(),
        }
    }

    pub fn search(self, grade: Grade) {
        self.problem.set(String::new());
        let fail = move || self.problem.set(not_found(grade));
        self.search_within(grade, self.locks.get_untracked(), fail);
    }

    pub fn roll(self) {
        let roll = |config: Config| config.reroll(self.locks.get_untracked(), entropy::draw());
        self.go(self.current().map(roll));
    }

    /// Moves on to a board like this one: of its grade if the locks allow, else on new terrain.
    pub fn next_board(self) {
        let locks = match (self.table.origin, self.locks.get_untracked()) {
            // A locked seed could bring back the very board that was just solved.
            (Origin::Address, locks) if locks.has(Axis::Seed) => locks.toggled(Axis::Seed),
            (Origin::Address, locks) => locks,
            _ => Locks::default(),
        };
        let reseed = move || {
            let seed = entropy::draw() as u32;
            self.go(self
                .current()
                .and_then(|config| config.with(Axis::Seed, seed).ok()));
        };
        match self.table.play.game().and_then(|game| game.board().grade()) {
            Some(grade) => self.search_within(grade, locks, reseed),
            None => reseed(),
        }
    }

    fn search_within(self, grade: Grade, locks: Locks, otherwise: impl Fn() + 'static) {
        let Some(from) = self.current() else { return };
        let job = Board::search(grade, from, locks, entropy::draw());
        self.table.searching.run(job, move |found| match found {
            Some(board) => self.go(board.config()),
            None => otherwise(),
        });
    }

    fn current(self) -> Option<Config> {
        let on_table = || self.table.play.game()?.board().config();
        self.config.get_untracked().or_else(on_table)
    }

    fn go(self, config: Option<Config>) {
        if let Some(config) = config {
            // Next Board gives way to the tools, and its focus to the new board.
            if untrack(|| self.table.play.read(Game::is_solved)) {
                self.guard.settle();
            }
            self.nav.go(Link::Basin(config));
        }
    }
}
