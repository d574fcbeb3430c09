use super::hint::advise;
use super::history::History;
use super::land::{GOAL, only, set_of};
use super::line::line;
use super::{Action, Board, Hint, Outcome, Points, Refusal, SIZE, Tile, VILLAGE, WELL};
use crate::{Cell, Side};

/// One board being played. On its own it has no lives, as in practice and on the daily board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    board: Board,
    path: Vec<Cell>,
    won: Option<Points>,
    hints: u32,
    /// The route that the last hint revealed, from the well. Showing it again is free.
    advice: Vec<Cell>,
    hint: Option<Hint>,
    history: History,
    /// Whether only a reset takes cells back.
    pub(super) strict: bool,
}

impl Attempt {
    /// The board with no path on it.
    pub fn new(board: Board) -> Attempt {
        Attempt {
            board,
            path: Vec::new(),
            won: None,
            hints: 0,
            advice: Vec::new(),
            hint: None,
            history: History::default(),
            strict: false,
        }
    }

    /// A saved attempt, unless play could not have led to it. It has nothing to undo.
    pub(crate) fn restore(board: Board, path: Vec<Cell>, won: bool, hints: u32) -> Option<Attempt> {
        if !board.can_lay(&path) {
            return None;
        }
        let won = won.then(|| board.check(&path)).transpose().ok()?;
        Some(Attempt {
            path,
            won,
            hints,
            ..Attempt::new(board)
        })
    }

    /// The route that the last hint revealed. Saving it keeps that hint free after a reload.
    pub(crate) fn advice(&self) -> &[Cell] {
        &self.advice
    }

    /// The attempt with its saved [`Attempt::advice`], unless no hint could have given that.
    pub(crate) fn with_advice(self, advice: Vec<Cell>) -> Option<Attempt> {
        let board = &self.board;
        let route = [&advice[..], &board.land.way_on(&advice)?].concat();
        let used = board.check(&route).ok()?.used;
        let is_sound = board.can_lay(&advice) && (self.strict || used == board.best());
        (is_sound && (self.hints > 0 || advice.is_empty())).then_some(Attempt { advice, ..self })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells laid so far, from the well.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The drops that the path uses, which may be more than the budget.
    pub fn used(&self) -> u32 {
        self.board.water_used(&self.path)
    }

    /// The points, once the board is won.
    pub fn won(&self) -> Option<Points> {
        self.won
    }

    /// Whether the path reaches the village with as few drops as any route can.
    pub fn is_cheapest(&self) -> bool {
        self.path.last() == Some(&VILLAGE) && self.used() == self.board.best()
    }

    /// How many hints were given on this board, not counting repeats.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// What is left of the hint on display. It stays while the player follows it.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Whether [`Action::Undo`] would be accepted.
    pub fn can_undo(&self) -> bool {
        self.won.is_none() && self.history.can_undo()
    }

    /// Whether [`Action::Redo`] would be accepted.
    pub fn can_redo(&self) -> bool {
        self.won.is_none() && self.history.can_redo()
    }

    /// Plays an action.
    ///
    /// # Errors
    ///
    /// Why the action is refused, in which case nothing has changed.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        let outcome = match action {
            Action::NextLevel | Action::Test(_) => return Err(Refusal::NotInRun),
            Action::EndDrag => {
                self.history.end_drag(&self.path);
                Outcome::Unchanged
            }
            _ if self.won.is_some() => return Err(Refusal::Frozen),
            Action::Choose(cell) => match self.position(cell) {
                Some(index) => self.retract(index, cell, false)?,
                None => self.lay(self.way_to(cell, false)?, false),
            },
            Action::Stroke(side) => self.stroke(side)?,
            Action::DragTo(cell) => match self.position(cell) {
                Some(index) if index + 1 == self.path.len() => Outcome::Unchanged,
                Some(index) => self.retract(index + 1, cell, true)?,
                None => self.lay(self.way_to(cell, true)?, true),
            },
            Action::Undo | Action::Redo if self.strict => return Err(Refusal::Strict(None)),
            Action::Undo => {
                let undone = self.history.undo(&mut self.path);
                undone
                    .map(|()| Outcome::Undone)
                    .ok_or(Refusal::NothingToUndo)?
            }
            Action::Redo => {
                let redone = self.history.redo(&mut self.path);
                redone
                    .map(|()| Outcome::Redone)
                    .ok_or(Refusal::NothingToRedo)?
            }
            Action::Reset if self.path.is_empty() => Outcome::Unchanged,
            Action::Reset => {
                self.record(false);
                self.path.clear();
                Outcome::Reset
            }
            Action::Submit => {
                let points = self.board.check(&self.path).map_err(Refusal::Submit)?;
                (self.won, self.hint) = (Some(points), None);
                Outcome::Won(points)
            }
            Action::Hint => Outcome::Hint(self.give_hint(true)?.0),
        };
        self.follow_hint();
        Ok(outcome)
    }

    /// Puts a hint on display, and says whether it is a new one.
    pub(super) fn give_hint(&mut self, can_pay: bool) -> Result<(Hint, bool), Refusal> {
        if self.won.is_some() {
            return Err(Refusal::Frozen);
        }
        let advice = advise(&self.board, &self.path, &self.advice, self.strict)?;
        let hint = Hint::between(&self.path, &advice, self.strict).ok_or(Refusal::NoHintNeeded)?;
        let is_new = advice != self.advice;
        if is_new && !can_pay {
            return Err(Refusal::LastLife);
        }
        self.hints = self.hints.saturating_add(is_new.into());
        (self.advice, self.hint) = (advice, Some(hint.clone()));
        Ok((hint, is_new))
    }

    /// Shrinks the hint as the path follows it, and takes it down if the path strays further.
    fn follow_hint(&mut self) {
        if let Some(shown) = self.hint.take() {
            self.hint = Hint::between(&self.path, &self.advice, self.strict)
                .filter(|hint| hint.back_up <= shown.back_up);
        }
    }

    fn position(&self, cell: Cell) -> Option<usize> {
        self.path.iter().position(|&laid| laid == cell)
    }

    /// The cells that would extend the path to `cell`, which is not on it.
    fn way_to(&self, cell: Cell, may_jump: bool) -> Result<Vec<Cell>, Refusal> {
        // A jump may end at the village, but not round the corner through it.
        let closed = self.board.land.obstacles | set_of(&self.path) | (GOAL & !only(cell));
        match self.path.last().copied() {
            end if !cell.is_within(SIZE) => Err(Refusal::Edge(end)),
            Some(VILLAGE) => Err(Refusal::PastVillage(cell)),
            _ if self.board.tile(cell) == Tile::Obstacle => Err(Refusal::Obstacle(cell)),
            None if cell == WELL => Ok(vec![WELL]),
            None => Err(Refusal::WrongStart(cell)),
            Some(end) => line(end, cell, closed)
                .filter(|cells| may_jump || cells.len() == 1)
                .ok_or(Refusal::NotAdjacent(cell)),
        }
    }

    fn stroke(&mut self, side: Side) -> Result<Outcome, Refusal> {
        let Some(&end) = self.path.last() else {
            // The well is laid even if the step beyond it is blocked, so that the key always starts.
            let next = WELL.step(side, SIZE);
            let next = next.filter(|&next| self.board.tile(next) != Tile::Obstacle);
            return Ok(self.lay([WELL].into_iter().chain(next).collect(), false));
        };
        let cell = end.step(side, SIZE).ok_or(Refusal::Edge(Some(end)))?;
        match self.position(cell) {
            Some(index) if index + 2 == self.path.len() => self.retract(index + 1, cell, false),
            Some(_) => Err(Refusal::Crossing(cell)),
            None => Ok(self.lay(self.way_to(cell, false)?, false)),
        }
    }

    fn lay(&mut self, cells: Vec<Cell>, dragging: bool) -> Outcome {
        self.record(dragging);
        self.path.extend_from_slice(&cells);
        Outcome::Laid(cells)
    }

    fn retract(&mut self, keep: usize, chosen: Cell, dragging: bool) -> Result<Outcome, Refusal> {
        if self.strict {
            return Err(Refusal::Strict(Some(chosen)));
        }
        self.record(dragging);
        Ok(Outcome::Removed(self.path.drain(keep..).len()))
    }

    fn record(&mut self, dragging: bool) {
        if !self.strict {
            self.history.record(&self.path, dragging);
        }
    }

    /// Leaves nothing to undo or redo.
    pub(super) fn forget_history(&mut self) {
        self.history = History::default();
    }
}
