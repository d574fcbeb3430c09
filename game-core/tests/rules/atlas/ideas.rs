//! What each island teaches, and how often a board's trace calls on it.

use game_core::atlas::Island;
use game_core::gauges::{Board, Clue, Reason, Step};

/// How often `board` needs the idea that `island` brings in. The last two islands bring in none.
pub fn uses(island: Island, board: &Board) -> usize {
    let steps = |is_it: fn(&Step) -> bool| board.trace().iter().filter(|s| is_it(s)).count();
    let gauges = || board.setup().gauges();
    match island {
        Island::Hawaii => steps(|s| matches!(&s.reason, Reason::Full(n) if !n.clue.is_exact())),
        Island::SriLanka => steps(|step| {
            let counts = |clue: &Clue| matches!(clue, Clue::Gauge(gauge) if gauge.reading > 0);
            step.reason.clues().iter().any(counts)
        }),
        Island::Madagascar => gauges().filter(|gauge| gauge.reading == 0).count(),
        Island::Sicily => {
            let rivers = board.springs().iter().map(|&s| board.terrain().river(s));
            let below = Vec::from_iter(rivers.flat_map(|river| river.into_iter().skip(1)));
            board.springs().iter().filter(|s| below.contains(s)).count()
        }
        Island::Sardinia => steps(|step| is_nested(step) && step.springs.is_empty()),
        Island::Hokkaido => steps(|step| is_nested(step) && step.empty.is_empty()),
        Island::Iceland => steps(uses_total),
        Island::Ireland => steps(|step| matches!(step.reason, Reason::Overlap { .. })),
        Island::Borneo => steps(|step| matches!(step.reason, Reason::Count { .. })),
        Island::VitiLevu => usize::from(board.setup().is_misty()),
        _ => 0,
    }
}

fn is_nested(step: &Step) -> bool {
    matches!(step.reason, Reason::Nested { .. }) && !uses_total(step)
}

fn uses_total(step: &Step) -> bool {
    matches!(step.reason.clues().last(), Some(Clue::Total(_)))
}
