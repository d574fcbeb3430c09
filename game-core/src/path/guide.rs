use super::{Action, Attempt, Board, Level, Setup, Tile, WELL};
use crate::guide::{Cue, Guided};

/// One river does most of the work, and no way round it is within the budget.
#[rustfmt::skip]
const DRAWING: [&str; 8] = [
    "W..~~~..",
    ".....~#.",
    ".#...~..",
    "...#.~..",
    "........",
    ".#...~#.",
    "...#.~~.",
    "......~V",
];

/// The first level that has only six drops.
const LEVEL: u32 = 10;

impl Guided for Attempt {
    fn tiny() -> Board {
        let tile = |letter| match letter {
            'W' => Tile::Well,
            'V' => Tile::Village,
            '~' => Tile::Canal,
            '#' => Tile::Obstacle,
            _ => Tile::Ground,
        };
        let tiles = Vec::from_iter(DRAWING.concat().chars().map(tile));
        let setup = Level::new(LEVEL, 0).and_then(|level| Setup::new(level, &tiles).ok());
        Board::from(setup.expect("the drawing can be won"))
    }

    fn cue(&self) -> Cue {
        let (board, path) = (self.board(), self.path());
        if self.won().is_some() {
            return Cue::DONE;
        }
        if self.can_submit() {
            return Cue::press("submit");
        }
        let Some(&end) = path.last() else {
            return Cue::choose("start", WELL);
        };
        let is_affordable = |way: &Vec<_>| self.used() + board.water_used(way) <= board.budget();
        let way = board.land.way_on(path).filter(is_affordable);
        match way.as_deref().and_then(<[_]>::first) {
            Some(&next) if [end, next].iter().any(|&c| board.tile(c) == Tile::Canal) => {
                Cue::choose("canal", next)
            }
            Some(&next) => Cue::choose("step", next),
            None => {
                let mut pairs = path.iter().zip(board.cheapest_route());
                let stray = pairs.find(|(laid, best)| *laid != best);
                Cue::choose("back", stray.map_or(end, |(&laid, _)| laid))
            }
        }
    }

    fn examples() -> [Vec<Action>; 3] {
        let route = Attempt::tiny().cheapest_route();
        [3, 9, route.len()].map(|laid| route[..laid].iter().copied().map(Action::Choose).collect())
    }
}
