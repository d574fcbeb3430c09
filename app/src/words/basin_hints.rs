//! Basin's hints: the next step of a deduction, and why.

use game_core::Cell;
use game_core::basin::{Hint, HintStage, Reason};

use super::common::{cell_list, count};

/// How many cells a hint names. The board highlights them all.
const NAMED: usize = 6;

pub fn hint(hint: &Hint) -> String {
    let (gold, cells) = (hint.gold, cell_list(&hint.cells, NAMED));
    match (hint.stage, &hint.reason, hint.spring) {
        (_, reason, Some(spring)) => format!("{spring} is a spring. {}", why(reason, gold)),
        (HintStage::Nudge, Reason::LastSpring { .. }, _) => {
            format!("One spring is left, so it must wet all the gold that is still dry: {cells}.")
        }
        (HintStage::Nudge, ..) => {
            format!(
                "Look at the gold at {gold}. How far uphill can you climb from it without spilling onto dry shore?"
            )
        }
        (_, Reason::OnlySource, _) => {
            format!(
                "Water from {cells} reaches {gold} and wets only gold. Which is furthest upstream?"
            )
        }
        (_, Reason::OneThatWorks, _) => {
            format!("Water from {cells} reaches {gold} and wets only gold.")
        }
        _ => format!("{cells} can reach {gold} and wet only gold. Which leaves no gold stranded?"),
    }
}

fn why(reason: &Reason, gold: Cell) -> String {
    match reason {
        Reason::OnlySource => {
            format!(
                "Of the cells that reach {gold} and wet only gold, it alone has no such cell above it."
            )
        }
        Reason::LastSpring { .. } => {
            "No other cell wets all the remaining gold without spilling.".to_owned()
        }
        Reason::WetsMore { rivals } => format!(
            "It wets {gold}, and all the remaining gold that {} could, and more.",
            cell_list(rivals, NAMED)
        ),
        Reason::TooFewSprings { rivals, others } => {
            let mut text = format!("Something must wet {gold}.");
            for rival in rivals {
                let stranded = cell_list(&rival.stranded, NAMED);
                text += &format!(
                    " {} would leave {stranded} needing a spring each.",
                    rival.cell
                );
            }
            text + &format!(" Only {} would be left.", count((*others).into(), "spring"))
        }
        Reason::NoCombination { rivals, others } => format!(
            "{} could also wet {gold}, but then no {} could wet the rest of the gold.",
            cell_list(rivals, NAMED),
            count((*others).into(), "other spring")
        ),
        _ => format!("It wets {gold}, and fits one of this board’s answers."),
    }
}
