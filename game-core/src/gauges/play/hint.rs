use super::position::Position;
use crate::Cell;
use crate::basin::{HintStage, Ink};
use crate::gauges::solve::{Deduction, Knowledge};
use crate::gauges::{Board, Reason, Step, Technique};

/// How many steps of one technique are compared for the simplest.
const CANDIDATES: usize = 200;

/// Help from the player's own position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// How much is given away: the clues to look at, then their catchments, then the conclusion.
    /// A mistake, or what only trial shows, is told at once, in the last stage.
    pub stage: HintStage,
    /// What the hint is about, in the position as it is now.
    pub advice: Advice,
    /// The position in which it was asked for, and the advice there.
    pub(super) origin: (Position, Advice),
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
            origin: (position.clone(), advice.clone()),
            advice,
        })
    }

    /// The hint for a player who has moved on to `position`, if it has anything left to tell.
    pub(super) fn at(self, board: &Board, position: &Position) -> Option<Hint> {
        let (origin, first) = &self.origin;
        let as_it_was = |holds: bool| holds.then(|| first.clone());
        let advice = match first {
            Advice::WrongSpring(cell) => as_it_was(position.springs.contains(cell)),
            Advice::WrongMark(cell) => as_it_was(position.is_ruled_out(*cell)),
            _ if !position.builds_on(origin) => None,
            _ if origin.builds_on(position) => as_it_was(true),
            Advice::Trial(_) => None,
            Advice::Step(step) => rest_of(step, board, position).map(Advice::Step),
        }?;
        Some(Hint { advice, ..self })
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
                    position.place(cell);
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

/// What is known from the clues and the player's springs and crosses, right or wrong.
fn knowledge(board: &Board, position: &Position) -> Knowledge {
    let (mut knowledge, catchments) = (board.setup().start(), board.setup().catchments());
    let crosses = catchments.sites(&position.inked(Ink::RuledOut));
    knowledge.learn(catchments.sites(&position.springs), crosses);
    knowledge
}

/// The cells of `step` that are still open, with the reason as its clues now stand. It never looks
/// at the answer, so a hint that stays or goes tells nothing of whether a move was right.
fn rest_of(step: &Step, board: &Board, position: &Position) -> Option<Step> {
    let (mut known, catchments) = (knowledge(board, position), board.setup().catchments());
    let [springs, empty] = [&step.springs, &step.empty].map(|c| catchments.sites(c) & known.open);
    if known.is_broken || (springs | empty).is_empty() {
        return None;
    }
    let clues = step.reason.clues();
    known.bounds.retain(|bound| clues.contains(&bound.clue));
    let techniques = Technique::ALL.into_iter();
    let mut steps = techniques.flat_map(|technique| known.deductions(technique, CANDIDATES));
    let same = steps.find(|step| springs.is_within(step.springs) && empty.is_within(step.empty))?;
    let rest = Deduction {
        springs,
        empty,
        ..same
    };
    Some(rest.into_step(catchments))
}

/// The simplest step of the lowest technique that works, from a position with no mistake.
fn next_step(board: &Board, position: &Position) -> Option<Step> {
    let knowledge = knowledge(board, position);
    if knowledge.is_solved() {
        return None;
    }
    let simplest = Technique::ALL.into_iter().find_map(|technique| {
        let deductions = knowledge.deductions(technique, CANDIDATES);
        deductions.into_iter().min_by_key(strain)
    });
    // The search for a count is bounded. The trace is not needed unless it reaches that bound.
    let from_trace = || (board.trace().iter()).find_map(|step| rest_of(step, board, position));
    (simplest.map(|step| step.into_step(board.setup().catchments()))).or_else(from_trace)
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
