//! What a tap does to a draft.

use game_core::villages::Tile;
use game_core::workshop::{Brush, Kind};

use crate::i18n::t;

/// The tools of a puzzle, in the order of their row. That of Height paints the chosen `height`.
pub fn all(kind: Kind, height: u16) -> Vec<Brush> {
    use Brush::{Gauge, Height, Lower, Raise, Sea, Spring};
    use Tile::{Canal, Ground, Obstacle, Rock, Village, Well};
    match kind {
        Kind::Basin => vec![Spring, Raise, Lower, Height(height), Sea],
        Kind::Gauges => vec![Spring, Gauge, Raise, Lower, Height(height), Sea],
        Kind::Villages => [Well, Village, Canal, Rock, Obstacle, Ground]
            .map(Brush::Tile)
            .to_vec(),
    }
}

pub fn name(brush: Brush) -> String {
    match brush {
        Brush::Raise => t!(workshop_tool_raise),
        Brush::Lower => t!(workshop_tool_lower),
        Brush::Height(_) => t!(workshop_tool_height),
        Brush::Sea => t!(workshop_tool_sea),
        Brush::Spring => t!(workshop_tool_spring),
        Brush::Gauge => t!(workshop_tool_gauge),
        Brush::Tile(Tile::Ground) => t!(workshop_tool_ground),
        Brush::Tile(Tile::Rock) => t!(workshop_tool_rock),
        Brush::Tile(Tile::Obstacle) => t!(workshop_tool_obstacle),
        Brush::Tile(Tile::Canal) => t!(workshop_tool_canal),
        Brush::Tile(Tile::Well) => t!(workshop_tool_well),
        Brush::Tile(Tile::Village) => t!(workshop_tool_village),
    }
}
