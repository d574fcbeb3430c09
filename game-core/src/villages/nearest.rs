//! The player who keeps joining the cheapest village to reach, by a cheapest route.

use super::cells::Cells;
use super::land::Land;

/// Whether nearest first digs only cells of `network`, if every tie falls the right way.
pub(super) fn can_dig(land: &Land, network: Cells) -> bool {
    let player = Player { land, network };
    player.can_finish(land.wet(Cells::NONE))
}

struct Player<'a> {
    land: &'a Land,
    network: Cells,
}

impl Player<'_> {
    fn can_finish(&self, wet: Cells) -> bool {
        match self.land.distance(wet, self.land.villages - wet) {
            Some(drops) => self.can_go_on(wet, wet, drops),
            None => true,
        }
    }

    /// Tries each route that leaves from `tip` and takes exactly `drops` more.
    fn can_go_on(&self, wet: Cells, tip: Cells, drops: u32) -> bool {
        let choices = (tip.grown() & self.network) - wet;
        choices.iter().map(Cells::only).any(|dug| {
            let tip = dug.flood(self.land.free() - wet);
            match drops.checked_sub(self.land.cost(dug)) {
                Some(0) => tip.meets(self.land.villages) && self.can_finish(wet | tip),
                Some(left) => self.can_go_on(wet | tip, tip, left),
                None => false,
            }
        })
    }
}
