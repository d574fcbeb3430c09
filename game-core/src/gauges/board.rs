use super::solve::eager_can_win;
use super::{Clue, Code, Effort, Setup, SetupError, Step, Technique};
use crate::Cell;
use crate::basin::{Grade, Terrain};
use crate::puzzle::BoardId;

/// A puzzle: a [`Setup`] whose one answer reasoning finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    code: Option<Code>,
    id: BoardId,
    setup: Setup,
    springs: Vec<Cell>,
    trace: Vec<Step>,
}

impl Board {
    /// Solves `setup`, always by the lowest technique that works.
    pub fn new(setup: Setup) -> Result<Board, SetupError> {
        let (mut knowledge, mut trace) = (setup.start(), Vec::new());
        while let Some(deduction) = knowledge.advance(Technique::OverlapAndCount) {
            trace.push(deduction.into_step(setup.catchments()));
        }
        if knowledge.is_broken {
            return Err(SetupError::NoAnswer);
        }
        if !knowledge.is_solved() {
            return Err(SetupError::Stuck(knowledge.open.len() as usize));
        }
        Ok(Board {
            code: None,
            id: BoardId::handmade(&digest(&setup)),
            springs: setup.catchments().cells(knowledge.springs),
            setup,
            trace,
        })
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

    /// The solver's steps, up to the one that finds the last spring.
    pub fn trace(&self) -> &[Step] {
        &self.trace
    }

    /// How many steps of each technique the trace has.
    pub fn effort(&self) -> Effort {
        let mut effort = Effort::default();
        for step in &self.trace {
            effort.add(step.reason.technique());
        }
        effort
    }

    /// The grade. A generated board has one; another may lie between two.
    pub fn grade(&self) -> Option<Grade> {
        self.effort().grade()
    }

    /// Whether a player can win, with luck, by always placing the spring that helps the most short
    /// clues and breaks none. No generated Medium or Hard board allows it.
    pub fn falls_to_eagerness(&self) -> bool {
        let answer = self.setup.catchments().sites(&self.springs);
        eager_can_win(&self.setup.start(), answer)
    }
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
