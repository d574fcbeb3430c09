//! The draft on screen: sends changes to the core, saves them, and has the result judged.

use std::cell::RefCell;

use game_core::link::Link;
use game_core::made::{Made, Title, Verdict};
use game_core::workshop::{Action, Brush, Canvas, Desk, Draft, Kind};
use leptos::prelude::*;

use super::{tool, verdict, words};
use crate::i18n::t;
use crate::platform::entropy;
use crate::platform::jobs::Runner;
use crate::play::Frame;
use crate::state::{Entry, Nav, Saves, Status};
use crate::widgets::grid::GridHandle;

/// How long a stroke must pause before it is judged.
const STROKE_MILLISECONDS: u32 = 120;

thread_local! {
    /// The draft that was on screen last, which keeps its undo history while the player is away.
    static LEFT: RefCell<Option<Desk>> = const { RefCell::new(None) };
}

/// A dialog of the Workshop's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Start,
    Drafts,
    Suggest,
}

#[derive(Clone, Copy)]
pub struct Bench {
    pub desk: RwSignal<Desk>,
    /// Whether it went on with the draft that was left earlier in this visit.
    pub is_resumed: bool,
    pub canvas: Memo<Canvas>,
    pub kind: Memo<Kind>,
    /// The latest that has been reached. While `judging` is busy it is of an earlier canvas.
    pub verdict: RwSignal<Option<Verdict>>,
    pub judging: Runner,
    /// Opens a board, or looks for gauges.
    pub making: Runner,
    /// The place of the tool in its row.
    pub tool: RwSignal<usize>,
    pub height: RwSignal<u16>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub frame: Frame,
    pub grid: GridHandle,
    pub status: Status,
    pub saves: Saves,
    pub nav: Nav,
}

impl Bench {
    /// Takes up the draft that was on screen last, or else the last changed.
    pub fn new() -> Bench {
        let saves = Saves::get();
        let (desk, is_resumed) = saves.with(|store, _| {
            match LEFT.take().filter(|desk| store.draft(desk.id()).is_some()) {
                Some(mut desk) => {
                    desk.catch_up(store);
                    (desk, true)
                }
                None => (Desk::latest(store, entropy::draw()), false),
            }
        });
        let desk = RwSignal::new(desk);
        let canvas = Memo::new(move |_| desk.read().draft().canvas.clone());
        let bench = Bench {
            desk,
            is_resumed,
            canvas,
            kind: Memo::new(move |_| canvas.read().kind()),
            verdict: RwSignal::new(None),
            judging: Runner::new(),
            making: Runner::new(),
            tool: RwSignal::new(0),
            height: RwSignal::new(5),
            dialog: RwSignal::new(None),
            frame: Frame::new(),
            grid: GridHandle::new(),
            status: Status::get(),
            saves,
            nav: Nav::get(),
        };
        Effect::watch(move || canvas.track(), move |_, _, _| bench.judge(), true);
        Effect::watch(
            move || bench.kind.track(),
            move |_, _, _| bench.tool.set(0),
            false,
        );
        saves.on_outside_change(move || bench.catch_up());
        on_cleanup(move || {
            bench.save();
            LEFT.set(desk.try_get_untracked());
        });
        bench
    }

    pub fn tools(self) -> Vec<Brush> {
        tool::all(self.kind.get(), self.height.get())
    }

    /// The tool in hand.
    pub fn brush(self) -> Brush {
        let tools = self.tools();
        tools.get(self.tool.get()).copied().unwrap_or(tools[0])
    }

    /// Makes and saves a change, tells the player of it, and says whether it was accepted.
    pub fn act(self, action: Action) -> bool {
        let is_accepted = self.sketch(action);
        self.save();
        is_accepted
    }

    /// Like [`Bench::act`], for a step of a drag, which is saved when it ends.
    pub fn sketch(self, action: Action) -> bool {
        let result = self.desk.write().editor.apply(action);
        match &result {
            Ok(outcome) => {
                if let Some(words) = words::outcome(outcome, &self.canvas.read_untracked()) {
                    self.status.say(words);
                }
            }
            Err(refusal) => self.status.refuse(words::refusal(*refusal)),
        }
        result.is_ok()
    }

    pub fn rename(self, title: Title) {
        self.desk.write().editor.rename(title);
        self.save();
    }

    /// Starts on `draft`. The one that it replaces stays among the drafts.
    pub fn start(self, draft: Draft) {
        self.take_up(self.desk_for(draft));
    }

    /// Puts a blank draft in the place of one that is deleted.
    pub fn clear(self) {
        self.desk
            .set(self.desk_for(Draft::blank(self.kind.get_untracked())));
        self.show_address();
    }

    pub fn take_up(self, desk: Desk) {
        let canvas = &desk.draft().canvas;
        let (puzzle, size) = (words::puzzle(canvas.kind()), canvas.size());
        self.close_dialog();
        // On a phone the buttons that lead here lie below the board.
        request_animation_frame(|| window().scroll_to_with_x_and_y(0.0, 0.0));
        self.desk.set(desk);
        self.show_address();
        self.status.say(t!(workshop_opened, puzzle, size));
    }

    pub fn close_dialog(self) {
        self.making.cancel();
        self.dialog.set(None);
    }

    /// Names a saved draft in the address, so that a reload keeps to it.
    pub fn show_address(self) {
        let id = self.desk.read_untracked().id().to_owned();
        let mut query = Link::Workshop.query();
        if self.saves.with(|store, _| store.draft(&id).is_some()) {
            query += &format!("&draft={}", js_sys::encode_uri_component(&id));
        }
        self.nav.visit_query(query, Entry::Replace);
    }

    fn desk_for(self, draft: Draft) -> Desk {
        (self.saves).with(|store, now| Desk::start(store, draft, entropy::draw(), now))
    }

    fn save(self) {
        if (self.saves).with(|store, now| self.desk.write_untracked().save(store, now)) {
            self.status.notify(&t!(workshop_forked));
        }
    }

    /// The board as a link would hold it, or else why there is none yet.
    pub fn made(self) -> Result<Made, String> {
        match &*self.verdict.read() {
            _ if self.judging.is_busy() => Err(t!(workshop_checking)),
            Some(Verdict::Ready { board, .. }) => Ok(Made {
                board: board.clone(),
                title: self.desk.read().draft().title.clone(),
            }),
            _ => Err(t!(workshop_not_ready, why = self.judgement().why)),
        }
    }

    pub fn judgement(self) -> verdict::Words {
        match &*self.verdict.read() {
            Some(verdict) if !self.judging.is_slow() => verdict::words(verdict, self.kind.get()),
            _ => verdict::Words::checking(),
        }
    }

    fn judge(self) {
        let is_mid_stroke = self.desk.read().editor.stroke_end().is_some();
        let wait = if is_mid_stroke {
            STROKE_MILLISECONDS
        } else {
            0
        };
        let job = self.canvas.read().plan().verdict();
        (self.judging).run_after(wait, job, move |verdict| self.verdict.set(Some(verdict)));
    }

    fn catch_up(self) {
        if (self.saves).with(|store, _| self.desk.write().catch_up(store)) {
            self.status.say(t!(frame_caught_up));
        }
    }
}
