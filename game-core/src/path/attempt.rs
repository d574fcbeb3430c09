use super::hint::{Offer, advise};
use super::land::{GOAL, only, set_of};
use super::line::line;
use super::{Action, Board, Hint, Outcome, Points, Refusal, SIZE, Tile, VILLAGE, WELL};
use crate::puzzle::History;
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
    history: History<Vec<Cell>>,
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
    pub(super) fn resume(board: Board, path: Vec<Cell>, won: bool, hints: u32) -> Option<Attempt> {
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
    pub(super) fn advice(&self) -> &[Cell] {
        &self.advice
    }

    /// The attempt with its saved [`Attempt::advice`], unless no hint could have given that.
    pub(super) fn with_advice(self, advice: Vec<Cell>, is_shown: bool) -> Option<Attempt> {
        let board = &self.board;
        let route = [&advice[..], &board.land.way_on(&advice)?].concat();
        let used = board.check(&route).ok()?.used;
        let is_sound = board.can_lay(&advice) && (self.strict || used == board.best());
        let is_paid = self.hints > 0 || advice.is_empty();
        let hint = Hint::between(&self.path, &advice, self.strict).filter(|_| is_shown);
        let mut attempt = (is_sound && is_paid).then_some(Attempt {
            advice,
            hint,
            ..self
        })?;
        attempt.follow_hint();
        Some(attempt)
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

    /// How many cells of the path, from the well, the budget is enough for.
    pub fn watered(&self) -> usize {
        let fits = |&end: &usize| self.board.water_used(&self.path[..end]) <= self.board.budget();
        (1..=self.path.len()).take_while(fits).count()
    }

    /// Whether [`Action::Submit`] would win.
    pub fn can_submit(&self) -> bool {
        self.won.is_none() && self.board.check(&self.path).is_ok()
    }

    /// Whether a drag may begin on `cell`: the end of the path or a cell beside it, or with no path
    /// the well or a cell beside it. From further off, a slip of the finger would lay a long line.
    pub fn can_start_drag(&self, cell: Cell) -> bool {
        let end = self.path.last().copied().unwrap_or(WELL);
        let is_near = cell == end || end.side_towards(cell).is_some();
        self.won.is_none() && cell.is_within(SIZE) && is_near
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
                self.history.end_stroke(&self.path);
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
                None => self.lay(self.way_to(cell, !self.strict)?, true),
            },
            Action::Undo | Action::Redo if self.strict => return Err(Refusal::Strict(None)),
            Action::Undo if self.history.undo(&mut self.path) => Outcome::Undone,
            Action::Undo => return Err(Refusal::NothingToUndo),
            Action::Redo if self.history.redo(&mut self.path) => Outcome::Redone,
            Action::Redo => return Err(Refusal::NothingToRedo),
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
            Action::Hint => Outcome::Hint(self.show(self.offer()?)),
        };
        self.follow_hint();
        Ok(outcome)
    }

    /// The hint that asking now would give.
    pub(super) fn offer(&self) -> Result<Offer, Refusal> {
        if self.won.is_some() {
            return Err(Refusal::Frozen);
        }
        let advice = advise(&self.board, &self.path, &self.advice, self.strict)?;
        let hint = Hint::between(&self.path, &advice, self.strict).ok_or(Refusal::NoHintNeeded)?;
        let is_new = advice != self.advice;
        Ok(Offer {
            hint,
            advice,
            is_new,
        })
    }

    /// Puts a hint on display.
    pub(super) fn show(
        &mut self,
        Offer {
            hint,
            advice,
            is_new,
        }: Offer,
    ) -> Hint {
        self.hints = self.hints.saturating_add(is_new.into());
        (self.advice, self.hint) = (advice, Some(hint.clone()));
        hint
    }

    /// Shrinks the hint as the path follows it, and takes it down if the path strays further, or
    /// calls for other advice.
    fn follow_hint(&mut self) {
        if let Some(shown) = self.hint.take() {
            let now = self.offer().ok().filter(|offer| !offer.is_new);
            self.hint = (now.map(|offer| offer.hint)).filter(|hint| hint.back_up <= shown.back_up);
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
        match (self.strict, dragging) {
            (true, _) => {}
            (false, true) => self.history.record_stroke(&self.path),
            (false, false) => self.history.record(&self.path),
        }
    }

    /// Leaves nothing to undo or redo.
    pub(super) fn forget_history(&mut self) {
        self.history = History::default();
    }
}
