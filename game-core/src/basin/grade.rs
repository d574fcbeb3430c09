use crate::grade::Grade;
use crate::terrain::flow::Flow;
use crate::terrain::land::{Land, Spot};
use crate::terrain::shores::Shores;

/// The most decoys that an easy board has.
const EASY_DECOYS: usize = 2;

impl Grade {
    /// The grade of a board whose only answer is `springs`.
    ///
    /// A candidate is a cell that wets only gold. It is uppermost when no candidate drains into it,
    /// and a decoy is an uppermost candidate that is no spring. On an easy board each spring is the
    /// only uppermost candidate for some gold cell, and decoys are few. A medium one has more
    /// decoys, and a hard one takes counting or combining candidates.
    pub(super) fn of(land: &Land, flow: &Flow, springs: &[Spot]) -> Grade {
        let gold = flow.target(springs);
        let uppermost: Vec<Spot> = land
            .spots()
            .filter(|&spot| flow.is_uppermost(land, spot, &gold))
            .collect();
        let is_forced = |spring: &Spot| {
            let rivals = uppermost.iter().filter(|&other| other != spring);
            let shared = rivals.fold(Shores::NONE, |all, &rival| all | flow.signatures[rival]);
            !flow.signatures[*spring].is_within(&shared)
        };
        if !springs.iter().all(is_forced) {
            Grade::Hard
        } else if uppermost.len() > springs.len() + EASY_DECOYS {
            Grade::Medium
        } else {
            Grade::Easy
        }
    }
}
