use std::mem;

use super::{Action, Brush, Canvas, Draft, Outcome, Refusal};
use crate::Cell;
use crate::history::History;
use crate::made::Title;

/// A draft that is being worked on, with undo and redo.
#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    draft: Draft,
    history: History<Canvas>,
    series: Option<Series>,
}

/// Actions that make one change between them, and that the next action may continue.
#[derive(Clone, Debug, PartialEq)]
struct Series {
    /// The canvas before the first of them.
    start: Canvas,
    progress: Progress,
}

#[derive(Clone, Debug, PartialEq)]
enum Progress {
    /// The cells that the brush has passed, the latest last.
    Stroke(Brush, Vec<Cell>),
    /// A height's first digit.
    Digit(Cell, u8),
    /// A height that takes no more digits.
    Typed,
    Resize,
}

impl Editor {
    /// An editor with nothing to undo.
    pub fn new(draft: Draft) -> Editor {
        Editor {
            draft,
            history: History::default(),
            series: None,
        }
    }

    /// The draft as it stands.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is an undone change.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Whether the last action was a digit.
    pub fn is_typing(&self) -> bool {
        matches!(self.progress(), Some(Progress::Digit(..) | Progress::Typed))
    }

    /// The cell that the stroke in hand has reached.
    pub fn stroke_end(&self) -> Option<Cell> {
        match self.progress()? {
            Progress::Stroke(_, cells) => cells.last().copied(),
            _ => None,
        }
    }

    /// Gives the draft a title. Undo leaves it alone.
    pub fn rename(&mut self, title: Title) {
        self.draft.title = title;
    }

    /// Takes over the draft as it was changed elsewhere. Undo brings this editor's board back.
    pub fn catch_up(&mut self, Draft { canvas, title }: Draft) {
        self.commit(canvas);
        self.rename(title);
    }

    /// Carries out an action. A refusal leaves the draft as it was.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        let mut canvas = self.draft.canvas.clone();
        let outcome = match action {
            Action::Stroke(brush, cells) => return self.stroke(brush, cells),
            Action::Digit(cell, digit) => return self.type_digit(cell, digit),
            Action::Resize(size) => return self.resize(size),
            Action::Undo => {
                let cells = self.travel(History::undo);
                return cells.map(Outcome::Undone).ok_or(Refusal::NothingToUndo);
            }
            Action::Redo => {
                let cells = self.travel(History::redo);
                return cells.map(Outcome::Redone).ok_or(Refusal::NothingToRedo);
            }
            Action::End => Outcome::Ended,
            Action::Paint(brush, cell) => canvas.paint(brush, cell)?,
            Action::Erase(cell) => canvas.erase(cell)?,
            Action::Wall(side, is_wall) => canvas.relief_mut()?.set_wall(side, is_wall)?,
            Action::Mist(mist) => canvas.relief_mut()?.set_mist(mist)?,
            Action::Convert(kind) => canvas.relief_mut()?.convert(kind)?,
            Action::Fill => canvas.relief_mut()?.fill()?,
            Action::AddGauges(cells) => canvas.relief_mut()?.add_gauges(cells)?,
            Action::RemoveGauges => canvas.relief_mut()?.remove_gauges()?,
        };
        self.commit(canvas);
        Ok(outcome)
    }

    fn stroke(&mut self, brush: Brush, [from, to]: [Cell; 2]) -> Result<Outcome, Refusal> {
        let mut passed = match self.progress() {
            Some(Progress::Stroke(held, cells))
                if *held == brush && cells.last() == Some(&from) =>
            {
                cells.clone()
            }
            _ => Vec::new(),
        };
        let (continues, mut canvas) = (!passed.is_empty(), self.draft.canvas.clone());
        for cell in [from, to] {
            match passed.iter().position(|&other| other == cell) {
                Some(place) => _ = passed.remove(place),
                None => canvas.spread(brush, cell)?,
            }
            passed.push(cell);
        }
        let changed = self.start(continues).differences(&canvas).len();
        self.advance(continues, Progress::Stroke(brush, passed), canvas);
        Ok(Outcome::Stroke(changed))
    }

    fn type_digit(&mut self, cell: Cell, digit: u8) -> Result<Outcome, Refusal> {
        let (tens, progress) = match (self.progress(), digit) {
            (_, 10..) => return Err(Refusal::Unfit),
            (Some(&Progress::Digit(at, tens)), _) if at == cell => (tens, Progress::Typed),
            (_, 0) => (0, Progress::Typed),
            _ => (0, Progress::Digit(cell, digit)),
        };
        let mut canvas = self.draft.canvas.clone();
        let outcome = canvas.paint(Brush::Height((10 * tens + digit).into()), cell)?;
        self.advance(tens > 0, progress, canvas);
        Ok(outcome)
    }

    fn resize(&mut self, size: u8) -> Result<Outcome, Refusal> {
        let continues = self.progress() == Some(&Progress::Resize);
        let start = self.start(continues);
        let canvas = start.resized(size)?;
        let lost = start.places().len() - canvas.places().len();
        self.advance(continues, Progress::Resize, canvas);
        Ok(Outcome::Resized { size, lost })
    }

    /// Undoes or redoes, and gives the cells that changed.
    fn travel(&mut self, step: fn(&mut History<Canvas>, &mut Canvas) -> bool) -> Option<Vec<Cell>> {
        self.end_series();
        let before = self.draft.canvas.clone();
        step(&mut self.history, &mut self.draft.canvas)
            .then(|| before.differences(&self.draft.canvas))
    }

    fn progress(&self) -> Option<&Progress> {
        self.series.as_ref().map(|series| &series.progress)
    }

    /// Where a series began, if the next action `continues` the one in hand or else starts one.
    fn start(&self, continues: bool) -> &Canvas {
        let series = self.series.as_ref().filter(|_| continues);
        series.map_or(&self.draft.canvas, |series| &series.start)
    }

    fn advance(&mut self, continues: bool, progress: Progress, canvas: Canvas) {
        let start = self.start(continues).clone();
        if !continues {
            self.end_series();
        }
        if canvas != self.draft.canvas {
            let before = mem::replace(&mut self.draft.canvas, canvas);
            self.history.record_stroke(&before);
        }
        self.series = Some(Series { start, progress });
    }

    fn commit(&mut self, canvas: Canvas) {
        self.end_series();
        if canvas != self.draft.canvas {
            let before = mem::replace(&mut self.draft.canvas, canvas);
            self.history.record(&before);
        }
    }

    fn end_series(&mut self) {
        self.series = None;
        self.history.end_stroke(&self.draft.canvas);
    }
}
