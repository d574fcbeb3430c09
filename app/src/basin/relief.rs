//! The relief map beneath a Basin board, drawn from the terrain alone.

use game_core::basin::Board;
use game_core::{Cell, Side};

use crate::draw::{Pen, Picture, UNIT, centre, outline, towards};

/// How many height tints `style/relief.css` has.
const TINTS: u16 = 12;

const CORNER: i32 = 7;

/// The coast, then one shaded terrace for each height tint.
pub fn land(board: &Board) -> String {
    terraces(board).finish()
}

pub fn terraces(board: &Board) -> Picture {
    let size = board.size();
    let heights: Vec<u16> = Cell::all(size).map(|cell| board.height(cell)).collect();
    let summit = heights.iter().copied().max().unwrap_or(0).max(2);
    // Land runs on beneath a mountain wall, and ends at an ocean.
    let onto_board = |index: i32, before: Side, after: Side| match index {
        -1 => board.walls().has(before).then_some(0),
        _ if index == i32::from(size) => board.walls().has(after).then_some(size - 1),
        _ => Some(index as u8),
    };
    let height_at = |x, y| {
        let row = onto_board(y, Side::North, Side::South)?;
        let col = onto_board(x, Side::West, Side::East)?;
        Some(heights[Cell::new(row, col).index(size)])
    };
    let width = i32::from(size) + 2;
    let with_rim = (0..width * width).map(|at| height_at(at % width - 1, at / width - 1));
    let with_rim: Vec<u16> = with_rim.map(Option::unwrap_or_default).collect();
    let from = |least: u16| {
        outline(size, CORNER, &|x, y| {
            with_rim[((y + 1) * width + x + 1) as usize] >= least
        })
    };

    let mut picture = Picture::new(size);
    picture.add(&from(1), &["shallows", "surf", "coast tint-0"]);
    let least_for = |tint: u16| {
        1 + (tint * (summit - 1))
            .div_ceil(TINTS - 1)
            .max(1)
            .min(summit - 1)
    };
    for tint in 1..TINTS {
        // On low land several tints begin at one height, and only the last would show.
        if tint == TINTS - 1 || least_for(tint) < least_for(tint + 1) {
            picture.add(
                &from(least_for(tint)),
                &["shade", &format!("terrace tint-{tint}")],
            );
        }
    }
    let mut lines = Pen::default();
    for index in 1..i32::from(size) {
        let (at, length) = (index * UNIT, i32::from(size) * UNIT);
        lines.draw('M', &[at, 0]).draw('v', &[length]);
        lines.draw('M', &[0, at]).draw('h', &[length]);
    }
    picture.add(&lines, &["graticule"]);
    picture
}

/// A small arrowhead on each edge that water crosses.
pub fn downhill_marks(board: &Board) -> String {
    let mut marks = Pen::default();
    for cell in Cell::all(board.size()) {
        for side in board.drains(cell) {
            let ([x, y], [dx, dy]) = (centre(cell), towards(side));
            marks.draw('M', &[x + dx * (UNIT / 2 + 1), y + dy * (UNIT / 2 + 1)]);
            marks.then(match side {
                Side::North => "l1.8 2.2h-3.6z",
                Side::East => "l-2.2 1.8v-3.6z",
                Side::South => "l1.8-2.2h-3.6z",
                Side::West => "l2.2 1.8v-3.6z",
            });
        }
    }
    let mut picture = Picture::new(board.size());
    picture.add(&marks, &["arrow"]);
    picture.finish()
}

/// A range of mountains along each wall.
pub fn walls(board: &Board) -> String {
    let range = |side| match side {
        _ if !board.walls().has(side) => "",
        Side::North => "<i class=\"north\"></i>",
        Side::East => "<i class=\"east\"></i>",
        Side::South => "<i class=\"south\"></i>",
        Side::West => "<i class=\"west\"></i>",
    };
    Side::ALL.map(range).concat()
}
