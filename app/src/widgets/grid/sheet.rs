//! The lengths and rulers of a board's sheet. The preview lays out its own with these.

use game_core::Cell;
use web_sys::HtmlElement;

use super::fit::Fit;

/// The part of a board that is shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Part {
    size: u8,
    first: Cell,
    /// How many columns and rows.
    pub counts: [u8; 2],
}

impl Part {
    /// All of a board, or what lies between the two corners of `crop`.
    pub fn new(size: u8, crop: Option<[Cell; 2]>) -> Part {
        let (first, counts) = crop.map_or((Cell::new(0, 0), [size; 2]), |[first, last]| {
            (first, [last.col + 1 - first.col, last.row + 1 - first.row])
        });
        Part {
            size,
            first,
            counts,
        }
    }

    /// The markup of the column ruler and of the row ruler.
    pub fn rulers(self) -> [String; 2] {
        let (Cell { row, col }, [columns, rows]) = (self.first, self.counts);
        let span = |name: String| ["<span>", &name, "</span>"].concat();
        [
            (col..col + columns)
                .map(|col| span(Cell::new(0, col).column_name()))
                .collect(),
            (row..row + rows)
                .map(|row| span((row + 1).to_string()))
                .collect(),
        ]
    }

    /// Sets the properties that `style/grid.css` lays `sheet` out by.
    pub fn lay_out(self, sheet: &HtmlElement, fit: Fit) {
        let properties = [
            ("--size", self.size.into(), ""),
            ("--left", self.first.col.into(), ""),
            ("--top", self.first.row.into(), ""),
            ("--cols", self.counts[0].into(), ""),
            ("--rows", self.counts[1].into(), ""),
            ("--cell", fit.cell, "px"),
            ("--margin", fit.margin, "px"),
            ("--balance", fit.balance, "px"),
        ];
        for (name, value, unit) in properties {
            _ = sheet.style().set_property(name, &format!("{value}{unit}"));
        }
    }
}
