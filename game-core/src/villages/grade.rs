use super::cells::Cells;
use super::land::Land;
use super::nearest;
use crate::puzzle::Grade;

/// The hardest grade whose definition is met, given every par network.
pub(super) fn of(land: &Land, networks: &[Cells]) -> Option<Grade> {
    let is_tricky = !networks.iter().any(|&dug| nearest::can_dig(land, dug));
    let needs_forks = || networks.iter().all(|&dug| land.forks(dug).len() >= 2);
    match land.villages.len() {
        4 | 5 if is_tricky && !land.rock.is_empty() && needs_forks() => Some(Grade::Hard),
        3 | 4 if is_tricky => Some(Grade::Medium),
        2 | 3 => Some(Grade::Easy),
        _ => None,
    }
}
