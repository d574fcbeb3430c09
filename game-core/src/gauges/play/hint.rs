use super::position::Position;
use crate::Cell;
use crate::basin::{HintStage, Ink};
use crate::gauges::solve::Deduction;
use crate::gauges::{Board, Reason, Step, Technique};

/// How many steps of one technique are compared for the simplest.
const CANDIDATES: usize = 200;

/// Help from the player's own position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// How much is given away: the clues to look at, then their catchments, then the conclusion.
    /// A mistake, or what only trial shows, is told at once, in the last stage.
    pub stage: HintStage,
    /// What the hint is about.
    pub advice: Advice,
    /// The position that it was worked out from.
    pub(super) origin: Position,
}

/// What a [`Hint`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The player's spring on this cell is none.
    WrongSpring(Cell),
    /// This cell is ruled out, and holds a spring.
    WrongMark(Cell),
    /// The simplest next step.
    Step(Step),
    /// No technique goes further, and trial shows that this cell holds a spring.
    Trial(Cell),
}

impl Hint {
    /// The first stage of a hint, unless the board is solved.
    pub(super) fn new(board: &Board, position: &Position) -> Option<Hint> {
        let (stage, advice) = match mistake(board, position) {
            Some(mistake) => (HintStage::Reveal, mistake),
            None => match next_step(board, position) {
                Some(step) => (HintStage::Nudge, Advice::Step(step)),
                None => {
                    let mut springs = board.springs().iter();
                    let missing = springs.find(|cell| !position.springs.contains(cell))?;
                    (HintStage::Reveal, Advice::Trial(*missing))
                }
            },
        };
        Some(Hint {
            stage,
            advice,
            origin: position.clone(),
        })
    }

    /// Whether it still has something to tell a player who has moved on to `position`.
    pub(super) fn holds(&self, position: &Position) -> bool {
        match &self.advice {
            Advice::WrongSpring(cell) => position.springs.contains(cell),
            Advice::WrongMark(cell) => position.is_ruled_out(*cell),
            Advice::Trial(cell) => !position.springs.contains(cell),
            Advice::Step(step) => position.builds_on(&self.origin) && !is_done(step, position),
        }
    }

    /// Does to `position` what it advises.
    pub(super) fn follow(&self, position: &mut Position) {
        match &self.advice {
            Advice::WrongSpring(cell) => position.write(*cell, Some(Ink::RuledOut)),
            Advice::WrongMark(cell) | Advice::Trial(cell) => position.place(*cell),
            Advice::Step(step) => {
                for &cell in &step.empty {
                    position.write(cell, Some(Ink::RuledOut));
                }
                for &cell in &step.springs {
                    if !position.springs.contains(&cell) {
                        position.place(cell);
                    }
                }
            }
        }
    }
}

/// The earliest wrong spring, or else the first wrong cross in reading order.
pub(super) fn mistake(board: &Board, position: &Position) -> Option<Advice> {
    let mut placed = position.springs.iter().copied();
    let mut hidden = board.springs().iter().copied();
    let spring = placed.find(|cell| !board.springs().contains(cell));
    let mark = hidden.find(|&cell| position.is_ruled_out(cell));
    spring
        .map(Advice::WrongSpring)
        .or(mark.map(Advice::WrongMark))
}

fn is_done(step: &Step, position: &Position) -> bool {
    step.springs.iter().all(|s| position.springs.contains(s))
        && step.empty.iter().all(|&cell| position.is_ruled_out(cell))
}

/// The simplest step of the lowest technique that works, from a position with no mistake.
fn next_step(board: &Board, position: &Position) -> Option<Step> {
    let (mut knowledge, catchments) = (board.setup().start(), board.setup().catchments());
    let crosses = catchments.sites(&position.inked(Ink::RuledOut));
    knowledge.learn(catchments.sites(&position.springs), crosses);
    if knowledge.is_solved() {
        return None;
    }
    let simplest = Technique::ALL.into_iter().find_map(|technique| {
        let deductions = knowledge.deductions(technique, CANDIDATES);
        deductions.into_iter().min_by_key(strain)
    });
    // The search for a count is bounded. The trace is not needed unless it reaches that bound.
    let from_trace = || board.trace().iter().find(|step| !is_done(step, position));
    (simplest.map(|deduction| deduction.into_step(catchments))).or_else(|| from_trace().cloned())
}

/// Lower for a step that is easier to see: fewer clues, a spring found, a gauge, fewer cells.
fn strain(deduction: &Deduction) -> (usize, bool, usize, u32) {
    let clues = deduction.reason.clues();
    let cells = match &deduction.reason {
        Reason::DryLand(_) => 0,
        Reason::Met(need) | Reason::Full(need) => need.open,
        Reason::Nested { outer: whole, .. } | Reason::Count { whole, .. } => whole.open,
        Reason::Overlap { more, fewer } => more.open + fewer.open,
    };
    let vague = clues.iter().filter(|clue| !clue.is_exact()).count();
    (clues.len(), deduction.springs.is_empty(), vague, cells)
}
