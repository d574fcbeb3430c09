//! Turns a pack into its boards, and those into pages, without holding up the screen.

use std::sync::Arc;

use game_core::atlas::{Island, Stop};
use game_core::link::Link;
use game_core::pack::{Contents, Entry, Pack};
use game_core::source::Source;
use leptos::prelude::*;

use crate::i18n::t;
use crate::platform::clock;
use crate::platform::jobs::Runner;
use crate::state::{self, Nav, Status};

/// However many boards share a page, so many answers do.
const ANSWERS_PER_PAGE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// There is no pack, or its boards could not be fetched.
    None,
    Making {
        done: usize,
        count: usize,
    },
    Drawing {
        done: usize,
        count: usize,
    },
    Ready,
}

/// What is on one page.
#[derive(Clone, PartialEq)]
pub struct Leaf {
    pub pack: Pack,
    /// Counted from 1, of `pages`.
    pub number: usize,
    pub pages: usize,
    pub is_answers: bool,
    /// Each with its number in the pack.
    pub entries: Vec<(usize, Entry)>,
}

#[derive(Clone, Copy)]
pub struct Maker {
    pub pack: Memo<Option<Pack>>,
    contents: Memo<Option<Contents>>,
    /// How many boards have been made, of how many, while that goes on.
    progress: RwSignal<Option<(usize, usize)>>,
    made: RwSignal<Option<(Contents, Arc<[Entry]>)>>,
    leaves: Memo<Vec<Leaf>>,
    /// The pack whose pages are being drawn, and how many are.
    drawn: RwSignal<(Option<Pack>, usize)>,
    runner: Runner,
    nav: Nav,
    status: Status,
}

impl Maker {
    /// Makes whichever pack `pack` names. A change of layout alone keeps the boards.
    pub fn follow(pack: Memo<Option<Pack>>) -> Maker {
        let made = RwSignal::new(None::<(Contents, Arc<[Entry]>)>);
        let maker = Maker {
            pack,
            contents: Memo::new(move |_| pack.get().map(|pack| pack.contents)),
            progress: RwSignal::new(None),
            made,
            leaves: Memo::new(move |_| match (pack.get(), made.get()) {
                (Some(pack), Some((contents, entries))) if contents == pack.contents => {
                    leaves(pack, &entries)
                }
                _ => Vec::new(),
            }),
            drawn: RwSignal::new((None, 0)),
            runner: Runner::new(),
            nav: Nav::get(),
            status: Status::get(),
        };
        Effect::watch(
            move || maker.contents.get(),
            move |_, _, _| maker.start(),
            true,
        );
        Effect::new(move || maker.draw_next());
        maker
    }

    pub fn stage(self) -> Stage {
        match (self.progress.get(), self.drawn(), self.leaves.read().len()) {
            (Some((done, count)), ..) => Stage::Making { done, count },
            (None, _, 0) => Stage::None,
            (None, done, count) if done < count => Stage::Drawing { done, count },
            (None, ..) => Stage::Ready,
        }
    }

    /// The pages that are to be on screen by now.
    pub fn leaves(self) -> Vec<Leaf> {
        self.leaves
            .read()
            .iter()
            .take(self.drawn())
            .cloned()
            .collect()
    }

    /// Puts `pack` in the address. If it is there already, it is tried again.
    pub fn ask_for(self, pack: Pack, entry: state::Entry) {
        if self.pack.get() == Some(pack) {
            self.start();
        }
        self.nav.visit_query(pack.query(), entry);
    }

    pub fn cancel(self) {
        self.stop();
        self.nav.visit(Link::Pack, state::Entry::Replace);
        self.status.say(t!(pack_cancelled));
    }

    fn stop(self) {
        self.runner.cancel();
        self.progress.set(None);
        self.made.set(None);
        self.drawn.set((None, 0));
    }

    fn start(self) {
        // Only a cancelled pack has been stopped already, and the word of that should stay.
        if self.made.read_untracked().is_some() || self.contents.read_untracked().is_some() {
            self.status.clear();
        }
        self.stop();
        let Some(contents) = self.contents.get_untracked() else {
            return;
        };
        match contents {
            Contents::Drawn(draw) => {
                let count = usize::from(draw.count());
                let report = move |done| self.progress.set((done < count).then_some((done, count)));
                report(0);
                self.runner.run(draw.make(report), move |entries| {
                    self.finish(contents, entries)
                });
            }
            Contents::Island(island) => {
                self.progress.set(Some((0, island.stops().len())));
                self.fetch(island);
            }
        }
    }

    fn fetch(self, island: Island) {
        let entry = |stop: Stop| Entry::given(stop.board(), Source::Atlas(stop).into());
        self.progress.set(None);
        self.finish(Contents::Island(island), island.stops().map(entry).to_vec());
    }

    fn finish(self, contents: Contents, entries: Vec<Entry>) {
        self.made.set(Some((contents, entries.into())));
    }

    fn drawn(self) -> usize {
        let (pack, count) = self.drawn.get();
        if pack == self.pack.get() { count } else { 0 }
    }

    /// Drawing all pages at once would freeze the screen, so each has a turn of its own.
    fn draw_next(self) {
        let (pack, stage) = (self.pack.get(), self.stage());
        match stage {
            Stage::Drawing { done, .. } => clock::after(0, move || {
                if self.pack.try_get_untracked() == Some(pack) && untrack(|| self.stage()) == stage
                {
                    self.drawn.set((pack, done + 1));
                }
            }),
            Stage::Ready => {
                let pages = self.leaves.read().len();
                self.status.say(t!(pack_ready, pages));
            }
            Stage::None | Stage::Making { .. } => {}
        }
    }
}

fn leaves(pack: Pack, entries: &[Entry]) -> Vec<Leaf> {
    let entries = Vec::from_iter((1..).zip(entries.iter().cloned()));
    let boards = entries
        .chunks(pack.layout.boards())
        .map(|some| (false, some));
    let answers = entries.chunks(ANSWERS_PER_PAGE).map(|some| (true, some));
    let all = Vec::from_iter(boards.chain(answers.filter(|_| pack.has_answers)));
    let leaf = |(number, &(is_answers, entries)): (usize, &(bool, &[_]))| Leaf {
        pack,
        number,
        pages: all.len(),
        is_answers,
        entries: entries.to_vec(),
    };
    (1..).zip(&all).map(leaf).collect()
}
