//! Runs a core [`Job`] in slices, so that the page stays alive while a board is made.

use game_core::Job;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::clock;

/// How long one slice may keep the page waiting, in milliseconds.
const SLICE: f64 = 12.0;

/// Work that ends sooner than this, in milliseconds, shows no progress.
const PATIENCE: f64 = 150.0;

/// Works on `job` for as long as `goes_on` says so, which is told whether it has been slow.
pub async fn work<T>(mut job: Job<T>, goes_on: impl Fn(bool) -> bool) -> Option<T> {
    let began = clock::stopwatch();
    while goes_on(clock::stopwatch() - began >= PATIENCE) {
        let start = clock::stopwatch();
        while clock::stopwatch() - start < SLICE {
            if let Some(result) = job.step() {
                return Some(result);
            }
        }
        clock::sleep(0).await;
    }
    None
}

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

    /// Works on `job`, and hands its result to `done` unless it is cancelled.
    pub fn run<T: 'static>(self, job: Job<T>, done: impl Fn(T) + 'static) {
        self.run_after(0, job, done);
    }

    /// Like [`Runner::run`], but first gives a newer job `wait` milliseconds to take its place.
    pub fn run_after<T: 'static>(self, wait: u32, job: Job<T>, done: impl Fn(T) + 'static) {
        let ticket = self.cancel();
        let goes_on = move |is_slow| {
            let is_latest = self.latest.try_get_value() == Some(ticket);
            if is_latest {
                self.state
                    .set(if is_slow { State::Slow } else { State::Busy });
            }
            is_latest
        };
        self.state.set(State::Busy);
        spawn_local(async move {
            if wait > 0 {
                clock::sleep(wait).await;
            }
            if let Some(result) = work(job, goes_on).await {
                self.cancel();
                done(result);
            }
        });
    }

    /// Drops the job in hand, and returns the ticket of the next.
    pub fn cancel(self) -> u32 {
        self.state.set(State::Idle);
        self.latest.update_value(|latest| *latest += 1);
        self.latest.get_value()
    }
}
