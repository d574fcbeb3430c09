//! Turns an order into its boards, and those into pages, without holding up the screen.

use game_core::pack::{self, Contents, Order, Pile};
use game_core::set::Set;
use leptos::html::Div;
use leptos::prelude::{Set as _, *};
use leptos::task::spawn_local;

use super::words;
use crate::i18n::t;
use crate::paper::{Booklet, Sketch};
use crate::platform::{clock, jobs};
use crate::state::Status;

#[derive(Clone, PartialEq)]
pub enum Stage {
    /// There is no order, or one of its boards does not open.
    None,
    /// How far it has come, in percent and in words.
    Working(u32, String),
    Ready,
}

#[derive(Clone, Copy)]
pub struct Maker {
    pub order: Memo<Option<Order>>,
    pub stage: RwSignal<Stage>,
    /// Where the pages go.
    pub pages: NodeRef<Div>,
    /// A pack's boards as sets, to be played.
    pub sets: RwSignal<Vec<Set>>,
    made: StoredValue<Option<(Pile, Vec<Sketch>)>>,
    /// Counts the orders, so that work on an earlier one stops.
    turn: StoredValue<u32>,
    status: Status,
}

impl Maker {
    /// Makes whatever `order` names. A change of layout alone keeps the boards.
    pub fn follow(order: Memo<Option<Order>>) -> Maker {
        let maker = Maker {
            order,
            stage: RwSignal::new(Stage::None),
            pages: NodeRef::new(),
            sets: RwSignal::default(),
            made: StoredValue::new(None),
            turn: StoredValue::new(0),
            status: Status::get(),
        };
        Effect::new(move |_| {
            let (order, pages) = (order.get(), maker.pages.get()?);
            maker.turn.update_value(|turn| *turn += 1);
            // The word that a pack was cancelled stays.
            if !matches!(maker.stage.get_untracked(), Stage::None) {
                maker.status.clear();
            }
            maker.stage.set(Stage::None);
            pages.set_inner_html("");
            let (order, turn) = (order?, maker.turn.get_value());
            spawn_local(async move { _ = maker.make(order, turn).await });
            Some(())
        });
        maker
    }

    /// Drops the work in hand.
    pub fn stop(self) {
        self.turn.update_value(|turn| *turn += 1);
        self.stage.set(Stage::None);
    }

    fn is_at(self, turn: u32) -> bool {
        self.turn.try_get_value() == Some(turn)
    }

    fn report(self, done: usize, count: usize, words: String) {
        self.stage
            .set(Stage::Working((100 * done / count) as u32, words));
    }

    async fn make(self, order: Order, turn: u32) -> Option<()> {
        let kept = self
            .made
            .try_get_value()?
            .filter(|made| made.0 == order.pile);
        let boards = match kept {
            Some((_, boards)) => boards,
            None => self.boards(&order.pile, turn).await?,
        };
        self.made
            .set_value(Some((order.pile.clone(), boards.clone())));
        let booklet = match order.pile {
            Pile::Set(ref set) => Booklet::of_set(set, boards),
            Pile::Pack(contents) => Booklet {
                again: Some(order.query()),
                ..Booklet::new(words::name(contents), boards)
            },
        };
        let booklet = Booklet {
            layout: order.layout,
            has_answers: order.has_answers,
            ..booklet
        };
        let leaves = booklet.leaves();
        let count = leaves.len();
        for done in 0..count {
            self.is_at(turn).then_some(())?;
            self.report(done, count, t!(pack_drawing, number = done + 1, count));
            let page = booklet.page(&leaves, done);
            _ = self
                .pages
                .get_untracked()?
                .insert_adjacent_html("beforeend", &page);
            clock::sleep(0).await;
        }
        self.is_at(turn).then(|| {
            self.stage.set(Stage::Ready);
            self.status.say(t!(pack_ready, pages = count));
        })
    }

    async fn boards(self, pile: &Pile, turn: u32) -> Option<Vec<Sketch>> {
        let goes_on = |_| self.is_at(turn);
        let report = move |done: usize, count| {
            self.report(
                done,
                count,
                t!(pack_making, number = count.min(done + 1), count),
            );
        };
        self.made.set_value(None);
        let (entries, is_drawn) = match *pile {
            Pile::Set(ref set) => {
                let entry = |source| pack::Entry {
                    source,
                    grade: None,
                };
                self.sets.set(Vec::new());
                (set.places().map(entry).collect(), false)
            }
            Pile::Pack(contents) => {
                let count = match contents {
                    Contents::Drawn(draw) => draw.count().into(),
                    Contents::Island(island) => island.stops().len(),
                };
                report(0, count);
                let job = contents.make(move |done| report(done, count));
                let entries = jobs::work(job, goes_on).await?;
                self.sets.set(pack::sets(&words::name(contents), &entries));
                (entries, true)
            }
        };
        let mut boards = Vec::new();
        for entry in &entries {
            let opened = jobs::work(Sketch::open(entry.source.clone()), goes_on).await?;
            let Ok(board) = opened else {
                self.stage.set(Stage::None);
                self.status
                    .refuse(t!(sets_bad_board, number = boards.len() + 1));
                return None;
            };
            if !is_drawn {
                report(boards.len(), entries.len());
            }
            boards.push(Sketch {
                grade: entry.grade.or(board.grade),
                ..board
            });
            clock::sleep(0).await;
        }
        self.is_at(turn).then_some(boards)
    }
}
