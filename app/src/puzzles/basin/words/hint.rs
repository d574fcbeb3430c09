//! The next step of a deduction, and why.

use game_core::Cell;
use game_core::basin::{Hint, HintStage, Reason, Rival};

use super::sentences;
use crate::i18n::phrases::cell_list;
use crate::i18n::{format, t};

/// How many cells a hint names. The board highlights them all.
const NAMED: usize = 6;

pub fn hint(hint: &Hint) -> String {
    let (gold, cells) = (hint.gold, cell_list(&hint.cells, NAMED));
    if let Some(spring) = hint.spring {
        return why(spring, gold, &hint.reason);
    }
    match (hint.stage == HintStage::Nudge, &hint.reason) {
        (true, Reason::LastSpring { .. }) => t!(basin_hint_look_last, cells),
        (true, _) => t!(basin_hint_look, gold),
        (false, _) if hint.cells.len() == 1 => t!(basin_hint_single, gold, cells),
        (false, Reason::OnlySource) => t!(basin_hint_upstream, gold, cells),
        (false, Reason::LastSpring { .. } | Reason::WetsMore { .. }) => {
            t!(basin_hint_widest, gold, cells)
        }
        (false, Reason::TooFewSprings { .. } | Reason::NoCombination { .. }) => {
            t!(basin_hint_count, gold, cells)
        }
        (false, Reason::OneThatWorks) => t!(basin_hint_any, gold, cells),
    }
}

fn why(spring: Cell, gold: Cell, reason: &Reason) -> String {
    let loss = |rival: &Rival| {
        t!(
            basin_why_loss,
            rival = rival.cell,
            cells = cell_list(&rival.stranded, NAMED)
        )
    };
    match reason {
        Reason::OnlySource => t!(basin_why_only_source, spring, gold),
        Reason::LastSpring { .. } => t!(basin_why_last, spring),
        Reason::WetsMore { rivals } => {
            t!(
                basin_why_wets_more,
                spring,
                gold,
                rivals = cell_list(rivals, NAMED)
            )
        }
        Reason::TooFewSprings { rivals, others } => {
            let losses = sentences(rivals.iter().map(loss));
            t!(basin_why_too_few, spring, gold, losses, others)
        }
        Reason::NoCombination { rivals, others } => {
            let rivals = format::alternatives(rivals.iter().map(Cell::to_string));
            t!(basin_why_no_combination, spring, rivals, others)
        }
        Reason::OneThatWorks => t!(basin_why_one_that_works, spring, gold),
    }
}
