//! Runs a core [`Job`] in slices, so that the page stays alive while a board is made.

use game_core::Job;
use leptos::prelude::*;

use super::clock;

/// How long one slice may keep the page waiting, in milliseconds.
const SLICE: f64 = 12.0;

/// Work that ends sooner than this, in milliseconds, shows no progress.
const PATIENCE: f64 = 150.0;

/// Runs one job at a time. A newer job cancels an older one, and so does leaving the screen.
#[derive(Clone, Copy)]
pub struct Runner {
    latest: StoredValue<u32>,
    state: RwSignal<State>,
    is_busy: Memo<bool>,
    is_slow: Memo<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Idle,
    Busy,
    Slow,
}

impl Runner {
    pub fn new() -> Runner {
        let state = RwSignal::new(State::Idle);
        Runner {
            latest: StoredValue::new(0),
            state,
            is_busy: Memo::new(move |_| state.get() != State::Idle),
            is_slow: Memo::new(move |_| state.get() == State::Slow),
        }
    }

    pub fn is_busy(self) -> bool {
        self.is_busy.get()
    }

    /// Whether the job has taken long enough to be worth mentioning.
    pub fn is_slow(self) -> bool {
        self.is_slow.get()
    }

    /// Works on `job`, beginning at once, and hands its result to `done` unless it is cancelled.
    pub fn run<T: 'static>(self, job: Job<T>, done: impl Fn(T) + 'static) {
        self.run_after(0, job, done);
    }

    /// Like [`Runner::run`], but first gives a newer job `wait` milliseconds to take its place.
    pub fn run_after<T: 'static>(self, wait: u32, mut job: Job<T>, done: impl Fn(T) + 'static) {
        let ticket = self.cancel();
        let step = move || {
            let result = job.step();
            result.map(|result| {
                self.cancel();
                done(result);
            })
        };
        let (began, step) = (clock::stopwatch(), Box::new(step));
        if wait == 0 {
            return self.slice(ticket, began, step);
        }
        self.state.set(State::Busy);
        clock::after(wait, move || self.slice(ticket, began, step));
    }

    /// Drops the job in hand, and returns the ticket of the next.
    pub fn cancel(self) -> u32 {
        self.state.set(State::Idle);
        self.latest.update_value(|latest| *latest += 1);
        self.latest.get_value()
    }

    fn slice(self, ticket: u32, began: f64, mut step: Box<dyn FnMut() -> Option<()>>) {
        if self.latest.try_get_value() != Some(ticket) {
            return;
        }
        let start = clock::stopwatch();
        while clock::stopwatch() - start < SLICE {
            if step().is_some() {
                return;
            }
        }
        let is_slow = clock::stopwatch() - began >= PATIENCE;
        self.state
            .set(if is_slow { State::Slow } else { State::Busy });
        clock::after(0, move || self.slice(ticket, began, step));
    }
}
