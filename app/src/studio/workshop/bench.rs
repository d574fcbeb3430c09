//! The draft on screen: sends changes to the core, saves them, and has the result judged.

use game_core::made::{Made, Title, Verdict};
use game_core::workshop::{Action, Brush, Canvas, Draft, Editor, Kind};
use leptos::prelude::*;

use super::{tool, verdict, words};
use crate::i18n::t;
use crate::platform::entropy;
use crate::platform::jobs::Runner;
use crate::play::Frame;
use crate::state::{Saves, Status};
use crate::widgets::grid::GridHandle;

/// How long a stroke must pause before it is judged.
const STROKE_MILLISECONDS: u32 = 120;

/// A dialog of the Workshop's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Start,
    Drafts,
    Suggest,
}

#[derive(Clone, Copy)]
pub struct Bench {
    pub editor: RwSignal<Editor>,
    /// What the draft is saved under.
    pub id: RwSignal<String>,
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
}

impl Bench {
    /// Takes up the draft that was worked on last, or else a blank one.
    pub fn new() -> Bench {
        let saves = Saves::get();
        let mut drafts = saves.with(|store, _| store.drafts()).into_iter();
        let last = drafts.find_map(|(id, draft)| Some((id, draft?)));
        let (id, draft) = last.unwrap_or_else(|| with_id(saves, Draft::blank(Kind::Basin)));
        let editor = RwSignal::new(Editor::new(draft));
        let canvas = Memo::new(move |_| editor.read().draft().canvas.clone());
        let bench = Bench {
            editor,
            id: RwSignal::new(id),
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
        };
        Effect::watch(move || canvas.track(), move |_, _, _| bench.judge(), true);
        Effect::watch(
            move || bench.kind.track(),
            move |_, _, _| bench.tool.set(0),
            false,
        );
        saves.on_outside_change(move || bench.catch_up());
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

    /// Makes a change, tells the player of it, and says whether it was accepted.
    pub fn act(self, action: Action) -> bool {
        let result = self.editor.write().apply(action);
        match &result {
            Ok(outcome) => {
                if let Some(words) = words::outcome(outcome, &self.canvas.read_untracked()) {
                    self.status.say(words);
                    self.save();
                }
            }
            Err(refusal) => self.status.refuse(words::refusal(*refusal)),
        }
        result.is_ok()
    }

    pub fn rename(self, title: Title) {
        self.editor.write().rename(title);
        self.save();
    }

    /// Starts on `draft`. The one that it replaces stays among the drafts.
    pub fn start(self, draft: Draft) {
        let is_blank = draft == Draft::blank(draft.canvas.kind());
        let (id, draft) = with_id(self.saves, draft);
        self.take_up(id, draft);
        if !is_blank {
            self.save();
        }
    }

    pub fn take_up(self, id: String, draft: Draft) {
        let (puzzle, size) = (words::puzzle(draft.canvas.kind()), draft.canvas.size());
        self.making.cancel();
        // On a phone the buttons that lead here lie below the board.
        request_animation_frame(|| window().scroll_to_with_x_and_y(0.0, 0.0));
        self.id.set(id);
        self.editor.set(Editor::new(draft));
        self.status.say(t!(workshop_opened, puzzle, size));
    }

    pub fn save(self) {
        let (id, editor) = (self.id.read_untracked(), self.editor.read_untracked());
        (self.saves).with(|store, now| store.put_draft(&id, editor.draft(), now));
    }

    /// The board as a link would hold it, or else why there is none yet.
    pub fn made(self) -> Result<Made, String> {
        match &*self.verdict.read() {
            _ if self.judging.is_busy() => Err(t!(workshop_checking)),
            Some(Verdict::Ready { board, .. }) => Ok(Made {
                board: board.clone(),
                title: self.editor.read().draft().title.clone(),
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
        let is_mid_stroke = self.editor.read().stroke_end().is_some();
        let wait = if is_mid_stroke {
            STROKE_MILLISECONDS
        } else {
            0
        };
        let job = self.canvas.read().plan().verdict();
        (self.judging).run_after(wait, job, move |verdict| self.verdict.set(Some(verdict)));
    }

    fn catch_up(self) {
        let saved = self.saves.with(|store, _| store.draft(&self.id.read()));
        if let Some(saved) = saved.filter(|saved| saved != self.editor.read().draft()) {
            self.editor.write().catch_up(saved);
            self.status.say(t!(frame_caught_up));
        }
    }
}

fn with_id(saves: Saves, draft: Draft) -> (String, Draft) {
    let id = saves.with(|store, _| store.id_for_draft(&draft, entropy::draw()));
    (id, draft)
}
