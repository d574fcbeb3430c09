use std::sync::Arc;

use super::{Action, Board, Game, Layout};
use crate::Cell;
use crate::basin::two_valleys;
use crate::guide::{Cue, Guided};

const GAUGE: Cell = Cell::new(3, 1);

/// Once dry land is crossed out, they are all that is left of the gauge's land.
const SPRINGS: [Cell; 2] = [Cell::new(2, 1), Cell::new(2, 2)];

impl Guided for Game {
    fn tiny() -> Arc<Board> {
        let layout = Layout::new(two_valleys(), &SPRINGS, &[GAUGE], false);
        let board = layout.and_then(|layout| Board::new(layout.setup()));
        Arc::new(board.expect("reasoning finds the two springs"))
    }

    fn cue(&self) -> Cue {
        let placed = self.springs();
        let wrong = placed.iter().find(|cell| !SPRINGS.contains(cell));
        let missing = SPRINGS.into_iter().find(|cell| !placed.contains(cell));
        let has_dry_land = !self.dry_land().is_empty();
        match (wrong, missing) {
            (Some(&cell), _) => Cue::choose("lift", cell),
            (None, None) => Cue::DONE,
            (None, Some(cell)) if !placed.is_empty() => Cue::choose("second", cell),
            _ if has_dry_land && self.pins().is_empty() => Cue::choose("gauge", GAUGE),
            _ if has_dry_land => Cue::press("dry"),
            (None, Some(cell)) => Cue::choose("place", cell),
        }
    }

    fn examples() -> [Vec<Action>; 3] {
        [
            SPRINGS.map(Action::Choose).to_vec(),
            vec![Action::Choose(GAUGE)],
            vec![Action::CrossOutDryLand],
        ]
    }
}
