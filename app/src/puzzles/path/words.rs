//! Puts Water Path's outcomes, refusals and hints into words.

use game_core::Cell;
use game_core::path::{Attempt, Board, Hint, Level, Refusal, SubmitError, VILLAGE};

use crate::i18n::{format, phrases, t};

/// The idea of a level, as a line of advice.
pub fn tip(level: Level) -> String {
    match level.number() {
        2 => t!(path_tip_2),
        3 => t!(path_tip_3),
        4 => t!(path_tip_4),
        5 => t!(path_tip_5),
        6 => t!(path_tip_6),
        7 => t!(path_tip_7),
        8 => t!(path_tip_8),
        9 => t!(path_tip_9),
        10 => t!(path_tip_10),
        _ => t!(guide_cost_path),
    }
}

/// What to do with a path that has reached the village.
pub fn arrival(attempt: &Attempt) -> Option<String> {
    let over = attempt.used().saturating_sub(attempt.board().budget());
    (attempt.path().last() == Some(&VILLAGE)).then(|| match attempt.can_submit() {
        true => t!(path_ready),
        false => t!(path_arrives_dry, over),
    })
}

pub fn path_end(attempt: &Attempt) -> String {
    arrival(attempt).unwrap_or_else(|| match attempt.path().last() {
        None => t!(path_empty),
        Some(cell) => t!(path_ends_at, cell),
    })
}

pub fn whereabouts(attempt: &Attempt) -> String {
    let (used, budget) = (attempt.used(), attempt.board().budget());
    match (attempt.path().last(), budget.checked_sub(used)) {
        (None, _) => t!(path_whereabouts_start, left = budget),
        (Some(cell), Some(left)) => t!(path_whereabouts, cell, left),
        (Some(cell), None) => t!(path_whereabouts_over, cell, over = used - budget),
    }
}

pub fn hint(hint: &Hint, is_strict: bool) -> String {
    let cells = phrases::cell_list(&hint.next, usize::MAX);
    match (hint.back_up, hint.from) {
        (0, None) => t!(path_hint_begin, cells),
        (0, Some(from)) => t!(path_hint_go_on, from, cells),
        (_, None) if is_strict => t!(path_hint_reset, cells),
        (_, None) => t!(path_hint_start_again, cells),
        (count, Some(from)) => t!(path_hint_back_up, count, from, cells),
    }
}

/// Why a drag cannot start where it did.
pub fn misplaced_drag(attempt: &Attempt) -> String {
    match (attempt.won(), attempt.path()) {
        (Some(_), _) => t!(path_frozen),
        (None, []) => t!(path_wrong_start),
        (None, _) => t!(path_drag_from_end),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::WrongStart(_) => t!(path_wrong_start),
        Refusal::Obstacle(_) => t!(path_blocked),
        Refusal::NotAdjacent(_) => t!(path_not_adjacent),
        Refusal::PastVillage(_) => t!(path_past_village),
        Refusal::Crossing(_) => t!(path_crossing),
        Refusal::Edge(_) => t!(path_edge),
        Refusal::Strict(_) => t!(path_strict),
        Refusal::Frozen => t!(path_frozen),
        Refusal::LastLife => t!(path_last_life),
        Refusal::HintEndsRun => t!(path_hint_ends_run),
        Refusal::Guarded => t!(path_guarded),
        Refusal::NoHintNeeded => t!(path_no_hint_needed),
        Refusal::NothingToUndo => t!(path_nothing_to_undo),
        Refusal::NothingToRedo => t!(path_nothing_to_redo),
        Refusal::NotWon => t!(path_not_won),
        Refusal::LastLevel => t!(path_last_level),
        Refusal::NotInRun => t!(path_not_in_run),
        Refusal::MovedOn => t!(path_moved_on),
        Refusal::RunEnded => t!(path_run_ended),
        Refusal::RunOver => t!(path_run_over),
        Refusal::Submit(error) => submit_error(error),
    }
}

pub fn submit_error(error: SubmitError) -> String {
    match error {
        SubmitError::WrongStart => t!(path_must_start),
        SubmitError::WrongEnd => t!(path_must_reach),
        SubmitError::NotAdjacent(_) => t!(path_must_connect),
        SubmitError::Repeated(_) => t!(path_no_repeats),
        SubmitError::Obstacle(_) => t!(path_no_obstacles),
        SubmitError::OverBudget { used, budget } => t!(path_over_budget, used, budget),
    }
}

/// A route as straight stretches: "From the well: east 3, south 2…".
pub fn directions(route: &[Cell]) -> String {
    let steps: Vec<_> = (route.windows(2))
        .filter_map(|pair| pair[0].side_towards(pair[1]))
        .collect();
    let stretch = |run: &[_]| {
        t!(
            path_stretch,
            side = phrases::side(run[0]),
            length = run.len()
        )
    };
    let stretches = format::list(steps.chunk_by(|a, b| a == b).map(stretch));
    t!(path_directions, stretches)
}

pub fn high_score_label(is_strict: bool) -> String {
    match is_strict {
        true => t!(path_strict_high_score),
        false => t!(path_high_score),
    }
}

/// The water that a win used, and how that compares.
pub fn delivery(board: &Board, used: u32) -> String {
    let verdict = match used == board.best() {
        true => t!(path_is_cheapest),
        false => t!(path_cheapest_uses, best = board.best()),
    };
    [t!(path_water_used, used, budget = board.budget()), verdict].join(" ")
}
