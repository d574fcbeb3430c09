//! A draft as it is saved and exported.

use serde::{Deserialize, Serialize};

use super::{Canvas, Draft, Kind, Landscape, Relief};
use crate::Cell;
use crate::made::Title;
use crate::save::Document;
use crate::terrain::Terrain;
use crate::villages::Tile;

/// Only its shape is checked as it is read. So a puzzle that a later release adds is left alone,
/// while contents that make no sense are known to be damage.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    puzzle: Puzzle,
    title: String,
    /// Heights with spaces between them, or the letters of tiles.
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    walls: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    springs: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    gauges: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    mist: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Puzzle {
    Basin,
    Gauges,
    Villages,
}

impl Document for Saved {
    const KIND: &'static str = "draft";
}

impl Saved {
    pub fn of(Draft { canvas, title }: &Draft) -> Saved {
        let size = canvas.size();
        let row = |row| {
            let cells = (0..size).map(|col| Cell::new(row, col));
            match canvas {
                Canvas::Relief(relief) => spaced(cells.map(|cell| relief.terrain().height(cell))),
                Canvas::Landscape(land) => cells.map(|cell| land.tile(cell).letter()).collect(),
            }
        };
        let relief = canvas.relief();
        Saved {
            puzzle: match canvas.kind() {
                Kind::Basin => Puzzle::Basin,
                Kind::Gauges => Puzzle::Gauges,
                Kind::Villages => Puzzle::Villages,
            },
            title: title.as_str().to_owned(),
            rows: (0..size).map(row).collect(),
            walls: spaced(relief.map(|relief| relief.terrain().walls())),
            springs: spaced(relief.iter().flat_map(|relief| relief.springs())),
            gauges: spaced(relief.iter().flat_map(|relief| &relief.gauges)),
            mist: relief.is_some_and(|relief| relief.mist),
        }
    }

    /// The draft, unless it is damaged.
    pub fn draft(&self) -> Option<Draft> {
        let size = u8::try_from(self.rows.len()).ok()?;
        let cells = |names: &str| names.split_whitespace().map(Cell::parse).collect();
        let [springs, gauges]: [Option<Vec<Cell>>; 2] = [&*self.springs, &self.gauges].map(cells);
        let relief = |kind| Relief::new(kind, self.terrain(size)?, springs?, gauges?, self.mist);
        let canvas = match self.puzzle {
            Puzzle::Basin => Canvas::Relief(relief(Kind::Basin)?),
            Puzzle::Gauges => Canvas::Relief(relief(Kind::Gauges)?),
            Puzzle::Villages => {
                let tiles = self.square(|row| row.chars().map(Tile::from_letter).collect())?;
                Canvas::Landscape(Landscape::new(size, tiles)?)
            }
        };
        Some(Draft {
            canvas,
            title: Title::new(&self.title),
        })
    }

    fn terrain(&self, size: u8) -> Option<Terrain> {
        let heights =
            self.square(|row| row.split(' ').map(|height| height.parse().ok()).collect())?;
        Terrain::new(size, self.walls.parse().ok()?, &heights).ok()
    }

    /// All rows in one list, if each is as long as there are rows.
    fn square<T>(&self, read: fn(&str) -> Option<Vec<T>>) -> Option<Vec<T>> {
        let mut all = Vec::new();
        for row in &self.rows {
            all.extend(read(row).filter(|row| row.len() == self.rows.len())?);
        }
        Some(all)
    }
}

fn spaced(items: impl IntoIterator<Item: ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}
