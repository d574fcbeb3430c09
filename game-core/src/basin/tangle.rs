//! Which Hard boards deserve the name. No code, grade or daily depends on this.

use super::{Board, Grade};
use crate::Cell;
use crate::terrain::shores::Shores;

/// A spring is deep when it lies at least this many steps from all gold.
const DEEP: u8 = 3;

impl Board {
    /// Whether this is a Hard board on which rivers overlap, two springs lie three or more steps
    /// from any gold, and always taking a candidate that wets the most dry gold fails, however
    /// ties are broken.
    pub fn is_tangled(&self) -> bool {
        self.grade() == Some(Grade::Hard)
            && self.deep_springs() >= 2
            && self.rivers_overlap()
            && !self.falls_to_greed()
    }

    fn deep_springs(&self) -> usize {
        let steps = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
        let is_deep = |&&spring: &&Cell| self.target().iter().all(|&g| steps(spring, g) >= DEEP);
        self.springs().iter().filter(is_deep).count()
    }

    /// Rivers that share a cell share all the shore below it.
    fn rivers_overlap(&self) -> bool {
        let mouths = self.springs().iter().map(|&s| self.signature(s).len());
        mouths.sum::<u32>() as usize > self.target().len()
    }

    fn falls_to_greed(&self) -> bool {
        let candidates = Cell::all(self.size()).filter(|&cell| self.is_candidate(cell));
        let candidates = Vec::from_iter(candidates.map(|cell| self.signature(cell)));
        let springs = Vec::from_iter(self.springs().iter().map(|&cell| self.signature(cell)));
        let gold = springs.iter().fold(Shores::NONE, |all, &one| all | one);
        greed_can_finish(&candidates, &springs, gold)
    }
}

/// There is one answer, so greed wins only if some spring is among the widest at every turn.
fn greed_can_finish(candidates: &[Shores], springs: &[Shores], dry: Shores) -> bool {
    let width = |&signature: &Shores| (signature & dry).len();
    let widest = candidates.iter().map(width).max();
    let mut picks = springs
        .iter()
        .filter(|spring| Some(width(spring)) == widest);
    dry.is_empty() || picks.any(|&spring| greed_can_finish(candidates, springs, dry - spring))
}
