use super::sites::Sites;
use super::solve::{Knowledge, answers, eager_can_win};
use super::{Clue, Code, Effort, Setup, SetupError, Step, Tactic, Technique, Verdict};
use crate::Cell;
use crate::basin::{Grade, Terrain};
use crate::job::{at_once, pause};
use crate::puzzle::BoardId;

/// A puzzle: a [`Setup`] with one answer, which reasoning finds unless it [needs trial](Board::needs_trial).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    code: Option<Code>,
    id: BoardId,
    setup: Setup,
    springs: Vec<Cell>,
    trace: Vec<Step>,
    needs_trial: bool,
}

impl Board {
    /// Solves `setup`, always by the lowest technique that works.
    pub fn new(setup: Setup) -> Result<Board, SetupError> {
        let (knowledge, trace) = at_once(reason(&setup));
        if knowledge.is_broken {
            return Err(SetupError::NoAnswer);
        }
        if !knowledge.is_solved() {
            return Err(SetupError::Stuck(knowledge.open.len() as usize));
        }
        Ok(Board::assemble(setup, knowledge.springs, trace, false))
    }

    /// Like [`Board::new`], but goes on by trial where reasoning stops. An error is a verdict of
    /// several answers, of none, or of giving up.
    pub(crate) async fn prove(setup: Setup) -> Result<Board, Verdict> {
        let (knowledge, trace) = reason(&setup).await;
        let needs_trial = !knowledge.is_solved();
        let (answers, is_complete) = answers(knowledge).await;
        match (answers.as_slice(), is_complete) {
            (&[a, b], _) => Err(Verdict::Several(
                [a, b].map(|sites| setup.catchments().cells(sites)),
            )),
            (_, false) => Err(Verdict::GaveUp),
            (&[only], true) => Ok(Board::assemble(setup, only, trace, needs_trial)),
            (_, true) => Err(Verdict::NoAnswer),
        }
    }

    fn assemble(setup: Setup, springs: Sites, trace: Vec<Step>, needs_trial: bool) -> Board {
        Board {
            code: None,
            id: BoardId::handmade(&digest(&setup)),
            springs: setup.catchments().cells(springs),
            setup,
            trace,
            needs_trial,
        }
    }

    pub(super) fn with_code(self, code: Code) -> Board {
        let (id, code) = (BoardId::Code(code.to_string()), Some(code));
        Board { code, id, ..self }
    }

    /// This board with its progress kept under `id`, in place of its code or a digest of its clues.
    #[must_use]
    pub fn with_id(self, id: BoardId) -> Board {
        Board { id, ..self }
    }

    /// What its progress is kept under.
    pub fn id(&self) -> &BoardId {
        &self.id
    }

    /// The code that gives this board, if a generator made it.
    pub fn code(&self) -> Option<Code> {
        self.code
    }

    /// The terrain and the clues.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The heights, sea and walls.
    pub fn terrain(&self) -> &Terrain {
        self.setup.terrain()
    }

    /// The answer, in reading order.
    pub fn springs(&self) -> &[Cell] {
        &self.springs
    }

    /// The solver's steps, up to the one that finds the last spring, or as far as they go.
    pub fn trace(&self) -> &[Step] {
        &self.trace
    }

    /// Whether the techniques stop short of the answer. Only a handmade board can be so.
    pub fn needs_trial(&self) -> bool {
        self.needs_trial
    }

    /// How many steps of each technique the trace has.
    pub fn effort(&self) -> Effort {
        let mut effort = Effort::default();
        for step in &self.trace {
            effort.add(step.reason.technique());
        }
        effort
    }

    /// The grade. A board for practice has none, and a handmade one may lie between two, or need
    /// trial.
    pub fn grade(&self) -> Option<Grade> {
        (self.effort().grade()).filter(|_| !self.needs_trial && self.practises().is_none())
    }

    /// The tactic that it was made for practising, if any.
    pub fn practises(&self) -> Option<Tactic> {
        self.code?.config().tactic()
    }

    /// Whether a player can win, with luck, by always placing the spring that helps the most short
    /// clues and breaks none. No generated Medium or Hard board allows it.
    pub fn falls_to_eagerness(&self) -> bool {
        at_once(self.eager_can_win())
    }

    pub(super) async fn eager_can_win(&self) -> bool {
        let answer = self.setup.catchments().sites(&self.springs);
        eager_can_win(&self.setup.start(), answer).await
    }
}

/// How far the techniques get, always by the lowest that works, and by which steps.
async fn reason(setup: &Setup) -> (Knowledge, Vec<Step>) {
    let (mut knowledge, mut trace) = (setup.start(), Vec::new());
    while let Some(deduction) = knowledge.advance(Technique::OverlapAndCount) {
        if deduction.reason.technique() > Technique::OneClue {
            pause().await;
        }
        trace.push(deduction.into_step(setup.catchments()));
    }
    (knowledge, trace)
}

/// All that a player is shown, as bytes. They name saves, so they can never change.
fn digest(setup: &Setup) -> Vec<u8> {
    let terrain = setup.terrain();
    let mut bytes = vec![terrain.size(), terrain.walls().bits() as u8];
    bytes.extend(terrain.heights().into_iter().map(|height| height as u8));
    for &clue in setup.clues() {
        let cell = clue.cell().unwrap_or(Cell::new(u8::MAX, u8::MAX));
        let is_gauge = matches!(clue, Clue::Gauge(_));
        bytes.extend([cell.row, cell.col, clue.asks(), u8::from(is_gauge)]);
    }
    bytes
}
