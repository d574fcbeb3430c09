//! The rounded outline of a set of cells: a coast, a contour or a canal's bank.

use game_core::Cell;

use super::{Pen, UNIT};

/// Outlines the cells for which `inside(x, y)` holds, with corners of the given `radius`.
///
/// It asks about a ring of cells beyond the board too, so that a shape can run off its edge.
pub fn outline(size: u8, radius: i32, inside: &dyn Fn(i32, i32) -> bool) -> Pen {
    trace(size, radius, 0, inside)
}

/// Outlines `cells`, keeping `inset` within their edges so that outlines can lie side by side.
pub fn region(size: u8, cells: &[Cell], radius: i32, inset: i32) -> Pen {
    if cells.is_empty() {
        return Pen::default();
    }
    let mut held = vec![false; usize::from(size).pow(2)];
    for cell in cells.iter().filter(|cell| cell.is_within(size)) {
        held[cell.index(size)] = true;
    }
    let side = 0..i32::from(size);
    trace(size, radius, inset, &|x, y| {
        side.contains(&x) && side.contains(&y) && held[(y * side.end + x) as usize]
    })
}

fn trace(size: u8, radius: i32, inset: i32, inside: &dyn Fn(i32, i32) -> bool) -> Pen {
    let last = i32::from(size);
    // Two rings: the one that is asked about, and an empty one that ends every shape.
    let width = last + 4;
    let index = |x: i32, y: i32| ((y + 2) * width + x + 2) as usize;
    let mut filled = vec![false; (width * width) as usize];
    for y in -1..=last {
        for x in -1..=last {
            filled[index(x, y)] = inside(x, y);
        }
    }
    let mut pen = Pen::default();
    let mut top_is_drawn = vec![false; filled.len()];
    for y in -1..=last {
        for x in -1..=last {
            if !filled[index(x, y)] || filled[index(x, y - 1)] || top_is_drawn[index(x, y)] {
                continue;
            }
            // Walk from cell to cell with the outside on the left, until back at this top edge.
            pen.draw('M', &[x * UNIT + UNIT / 2, y * UNIT + inset]);
            let (mut at, mut heading) = ((x, y), (1, 0));
            loop {
                let ((dx, dy), left) = (heading, (heading.1, -heading.0));
                let corner_x = at.0 * UNIT + (1 + dx + left.0) * UNIT / 2;
                let corner_y = at.1 * UNIT + (1 + dy + left.1) * UNIT / 2;
                top_is_drawn[index(at.0, at.1)] |= heading == (1, 0);
                let ahead = (at.0 + dx, at.1 + dy);
                let ahead_left = (ahead.0 + left.0, ahead.1 + left.1);
                if !filled[index(ahead.0, ahead.1)] {
                    heading = (-dy, dx);
                } else if filled[index(ahead_left.0, ahead_left.1)] {
                    (at, heading) = (ahead_left, left);
                } else {
                    at = ahead;
                }
                if heading != (dx, dy) {
                    let bend = [dx, dy, dx + heading.0, dy + heading.1].map(|unit| unit * radius);
                    let inwards =
                        [-left.0 - heading.1, -left.1 + heading.0].map(|unit| unit * inset);
                    pen.draw(
                        'L',
                        &[
                            corner_x + inwards[0] - bend[0],
                            corner_y + inwards[1] - bend[1],
                        ],
                    );
                    pen.draw('q', &bend);
                }
                if (at, heading) == ((x, y), (1, 0)) {
                    break;
                }
            }
            pen.then("z");
        }
    }
    pen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_cell_is_a_rounded_square() {
        let expected = "M 150 0L 195 0q 5 0 5 5L 200 95q 0 5 -5 5\
                        L 105 100q -5 0 -5 -5L 100 5q 0 -5 5 -5z";
        assert_eq!(outline(3, 5, &|x, y| (x, y) == (1, 0)).finish(), expected);
    }

    #[test]
    fn a_region_keeps_within_its_cells() {
        let expected = "M 150 10L 185 10q 5 0 5 5L 190 85q 0 5 -5 5\
                        L 115 90q -5 0 -5 -5L 110 15q 0 -5 5 -5z";
        assert_eq!(region(3, &[Cell::new(0, 1)], 5, 10).finish(), expected);
    }

    #[test]
    fn holes_and_islands_get_outlines_of_their_own() {
        let loops =
            |inside: &dyn Fn(i32, i32) -> bool| outline(3, 5, inside).finish().matches('z').count();
        assert_eq!(loops(&|x, y| (x, y) != (1, 1)), 2);
        assert_eq!(loops(&|x, y| x == y), 5);
        assert_eq!(loops(&|_, _| false), 0);
    }
}
