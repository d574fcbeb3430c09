//! The water on a Basin board.

use game_core::Cell;
use game_core::basin::{Board, Game};

use super::relief;
use crate::draw::{Pen, Picture, UNIT, centre, outline, towards};

/// A new river spreads in this many steps, each with a delay in `style/relief.css`.
const STEPS: usize = 10;

/// The rivers of the springs found so far. The latest spreads from its spring.
pub fn springs(game: &Game) -> String {
    let mut picture = Picture::new(game.board().size());
    for &spring in game.locked() {
        let is_latest = game.locked().last() == Some(&spring);
        let river = game.board().river(spring);
        draw(&mut picture, game.board(), &river, "found", is_latest);
    }
    picture.finish()
}

/// The river of the last pour that found no spring.
pub fn preview(game: &Game) -> String {
    let mut picture = Picture::new(game.board().size());
    if let Some(preview) = game.preview() {
        draw(&mut picture, game.board(), &preview.river, "poured", true);
    }
    picture.finish()
}

/// A small map of a solved board.
pub fn thumbnail(board: &Board) -> String {
    let mut picture = relief::terraces(board);
    let dots = |cells: &[Cell]| {
        let mut dots = Pen::default();
        cells
            .iter()
            .for_each(|&cell| dots.draw('M', &centre(cell)).then("h0"));
        dots
    };
    for &spring in board.springs() {
        draw(&mut picture, board, &board.river(spring), "found", false);
    }
    picture.add(&dots(board.target()), &["dot-rim", "dot gold"]);
    picture.add(&dots(board.springs()), &["dot-rim", "dot"]);
    picture.finish()
}

/// Draws `river`, whose cells are in the order in which the water reaches them.
fn draw(picture: &mut Picture, board: &Board, river: &[Cell], kind: &str, spreads: bool) {
    let size = board.size();
    let mut distances: Vec<Option<usize>> = vec![None; usize::from(size).pow(2)];
    let mut furthest = 0;
    for &cell in river {
        furthest = *distances[cell.index(size)].get_or_insert(0);
        for next in board.drains(cell).filter_map(|side| cell.step(side, size)) {
            if !board.is_sea(next) {
                distances[next.index(size)].get_or_insert(furthest + 1);
            }
        }
    }
    let distance = |cell: Cell| {
        *distances
            .get(cell.index(size))
            .filter(|_| cell.is_within(size))?
    };
    let wash = outline(size, 9, &|x, y| {
        distance(Cell::new(y as u8, x as u8)).is_some()
    });
    picture.add(&wash, &[&["wash ", kind].concat()]);

    let mut streams = [(); STEPS].map(|()| Pen::default());
    for &cell in river {
        let step = distance(cell).unwrap_or(0) * STEPS / (furthest + 1).max(STEPS);
        for side in board.drains(cell) {
            let meets_sea = cell.step(side, size).is_none_or(|next| board.is_sea(next));
            let length = if meets_sea { UNIT * 2 / 3 } else { UNIT };
            streams[step]
                .draw('M', &centre(cell))
                .draw('l', &towards(side).map(|unit| unit * length));
        }
    }
    for (step, stream) in streams.iter().enumerate() {
        let spreading = if spreads { " spreading" } else { "" };
        picture.add(stream, &[&format!("stream {kind} step-{step}{spreading}")]);
    }
}
