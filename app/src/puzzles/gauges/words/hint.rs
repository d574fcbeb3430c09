//! Hints in three stages: the clues to look at, how their catchments lie, and what follows.

use game_core::Cell;
use game_core::basin::HintStage;
use game_core::gauges::{Advice, Clue, Game, Hint, Need, Reason, Step};

use super::{clue, runs, sentences};
use crate::i18n::{format, phrases, t};

/// How many runs a conclusion names. The rest are marked on the board, where J steps through them.
const NAMED: usize = 3;

/// The answer or the hint that is showing.
pub fn help(game: &Game) -> Option<String> {
    let Some(answer) = game.revealed() else {
        return game.hint().map(hint);
    };
    let (list, wrong) = (
        |cells: &[Cell]| phrases::cell_list(cells, usize::MAX),
        game.wrong_springs(),
    );
    let lift = || t!(learn_lift_wrong, cells = list(&wrong), count = wrong.len());
    Some(sentences([
        Some(t!(basin_answer, cells = list(answer))),
        (!wrong.is_empty()).then(lift),
    ]))
}

fn hint(hint: &Hint) -> String {
    match (&hint.advice, hint.stage) {
        (&Advice::WrongSpring(cell), _) => t!(gauges_hint_wrong_spring, cell),
        (&Advice::WrongMark(cell), _) => t!(gauges_hint_wrong_mark, cell),
        (&Advice::Trial(cell), _) => t!(gauges_hint_trial, cell),
        (Advice::Step(step), HintStage::Nudge) => look(&step.reason),
        (Advice::Step(step), HintStage::Narrow) => question(&step.reason),
        (Advice::Step(step), HintStage::Reveal) => conclusion(step),
    }
}

fn name(need: &Need) -> String {
    clue::name(need.clue)
}

/// The cells of the parts of a count, which are never the total.
fn places(parts: &[Need]) -> String {
    let cells = Vec::from_iter(parts.iter().filter_map(|part| part.clue.cell()));
    phrases::cell_list(&cells, usize::MAX)
}

fn look(reason: &Reason) -> String {
    match reason {
        Reason::DryLand(clues) => {
            let cells = Vec::from_iter(clues.iter().copied().filter_map(Clue::cell));
            t!(
                gauges_hint_look_dry,
                cells = phrases::cell_list(&cells, NAMED)
            )
        }
        _ => t!(
            gauges_hint_look,
            clues = format::list(reason.clues().into_iter().map(clue::name))
        ),
    }
}

fn question(reason: &Reason) -> String {
    match reason {
        Reason::DryLand(_) => t!(gauges_hint_ask_dry),
        Reason::Met(need) | Reason::Full(need) => {
            t!(gauges_hint_ask_one, clue = name(need), open = need.open)
        }
        Reason::Nested { inner, outer } => t!(
            gauges_hint_ask_nested,
            inner = name(inner),
            outer = name(outer)
        ),
        Reason::Overlap { more, fewer } => t!(
            gauges_hint_ask_overlap,
            more = name(more),
            fewer = name(fewer)
        ),
        Reason::Count { parts, whole } => t!(
            gauges_hint_ask_count,
            parts = places(parts),
            whole = name(whole)
        ),
    }
}

fn conclusion(step: &Step) -> String {
    let is_full = !step.springs.is_empty();
    let why = match &step.reason {
        Reason::DryLand(_) => t!(gauges_hint_why_dry),
        Reason::Met(need) => t!(gauges_hint_why_met, clue = name(need)),
        Reason::Full(need) => t!(
            gauges_hint_why_full,
            clue = name(need),
            needs = need.springs
        ),
        Reason::Nested { inner, outer } => {
            let (needs, most) = (outer.springs, inner.springs);
            let (inner, outer) = (name(inner), name(outer));
            match is_full {
                true => t!(gauges_hint_why_nested_full, inner, outer, needs, most),
                false => t!(gauges_hint_why_nested_empty, inner, outer, needs),
            }
        }
        Reason::Overlap { more, fewer } => {
            let (needs, most) = (more.springs, fewer.springs);
            t!(
                gauges_hint_why_overlap,
                more = name(more),
                fewer = name(fewer),
                needs,
                most
            )
        }
        Reason::Count { parts, whole } => {
            let (needs, most) = (
                whole.springs,
                parts.iter().map(|part| part.springs).sum::<u32>(),
            );
            let (parts, whole) = (places(parts), name(whole));
            match is_full {
                true => t!(gauges_hint_why_count_full, parts, whole, needs, most),
                false => t!(gauges_hint_why_count_empty, parts, whole, needs),
            }
        }
    };
    let (springs, empty) = (&step.springs, &step.empty);
    let cells = phrases::cell_list(springs, usize::MAX);
    sentences([
        Some(why),
        is_full.then(|| t!(gauges_hint_springs, count = springs.len(), cells)),
        (!empty.is_empty()).then(|| t!(gauges_hint_empty, cells = runs(empty, NAMED))),
    ])
}
