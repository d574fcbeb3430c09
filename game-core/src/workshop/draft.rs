use super::{Canvas, Kind};
use crate::made::{Made, Title};

/// The side of a new board. It is odd, so that a hill has one summit and no level edge.
const SIZE: u8 = 7;

/// A board in the making, and its title.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// What has been drawn.
    pub canvas: Canvas,
    /// What it is called, if anything.
    pub title: Title,
}

impl Draft {
    /// A plain hill for Basin and Gauges, and bare ground for Villages.
    pub fn blank(kind: Kind) -> Draft {
        Draft {
            canvas: Canvas::blank(kind, SIZE),
            title: Title::default(),
        }
    }
}

impl From<Made> for Draft {
    fn from(Made { board, title }: Made) -> Draft {
        let canvas = Canvas::of(board.plan()).expect("every puzzle can be drawn");
        Draft { canvas, title }
    }
}
