//! The pictures beneath a Water Path board.

use game_core::Cell;
use game_core::path::{Attempt, Board, SIZE, Tile};

use super::look;
use crate::draw::{Pen, Picture, UNIT, centre, outline};

/// Fields, canals and the ground that obstacles stand on.
pub fn land(board: &Board) -> String {
    scenery(board).finish()
}

/// The path as one pipe. Water runs through it when the board is won.
pub fn pipe(attempt: &Attempt) -> String {
    let (path, watered) = (attempt.path(), look::watered(attempt));
    let mut picture = Picture::new(SIZE);
    picture.add(&Pen::through(path), &["pipe-rim", "pipe"]);
    if watered < path.len() {
        picture.add(
            &Pen::through(&path[watered.saturating_sub(1)..]),
            &["pipe-dry"],
        );
    }
    if attempt.won().is_some() {
        picture.add(&Pen::through(path), &["pipe-water", "pipe-ripple"]);
    }
    picture.finish()
}

/// A small map of the board with one of its cheapest routes.
pub fn thumbnail(board: &Board) -> String {
    let mut picture = scenery(board);
    let route = Pen::through(&board.cheapest_route());
    picture.add(&route, &["pipe-rim", "pipe", "pipe-water", "pipe-ripple"]);
    picture.finish()
}

fn scenery(board: &Board) -> Picture {
    let banks = |tile| {
        outline(SIZE, 7, &|x, y| {
            let cell = Cell::new(y as u8, x as u8);
            cell.is_within(SIZE) && board.tile(cell) == tile
        })
    };
    let [mut fields, mut tufts, mut waves, mut yards] = [(); 4].map(|()| Pen::default());
    for cell in Cell::all(SIZE) {
        let [x, y] = centre(cell);
        // Enough scatter for no two neighbours to look alike.
        let scatter = (x * 7 + y * 13 + x * y) / UNIT % 9;
        if (cell.row + cell.col) % 2 == 0 {
            fields
                .draw('M', &[x - UNIT / 2, y - UNIT / 2])
                .then("h20v20h-20z");
        }
        match board.tile(cell) {
            Tile::Ground if scatter % 3 == 0 => {
                tufts
                    .draw('M', &[x + scatter - 4, y + 6 - scatter])
                    .then("l-1.2-1.8m1.2 1.8v-2.4m0 2.4 1.2-1.8");
            }
            Tile::Canal => waves
                .draw('M', &[x - 6, y - 2])
                .then("q1.5-1.6 3 0t3 0m0 5q1.5-1.6 3 0t3 0"),
            Tile::Well | Tile::Village => yards.draw('M', &[x, y]).then("h0"),
            _ => {}
        }
    }
    let mut picture = Picture::new(SIZE);
    picture.add(&fields, &["field"]);
    picture.add(&tufts, &["tuft"]);
    picture.add(&banks(Tile::Obstacle), &["thicket-shade", "thicket"]);
    picture.add(&banks(Tile::Canal), &["canal"]);
    picture.add(&waves, &["wave"]);
    picture.add(&yards, &["yard-rim", "yard"]);
    picture
}
