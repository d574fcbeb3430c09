//! How a draft's cells look and sound.

use game_core::Cell;
use game_core::villages::Tile;
use game_core::workshop::{Canvas, Relief};

use super::verdict::Pointed;
use crate::art::relief::words;
use crate::i18n::t;
use crate::puzzles::villages;
use crate::widgets::grid::{Face, Look};
use art::relief::Marks;

#[derive(Clone, PartialEq)]
pub struct DraftLook {
    land: Land,
    is_fault: bool,
    is_second: bool,
    is_dug: bool,
}

#[derive(Clone, PartialEq)]
enum Land {
    Tile(Tile),
    Relief {
        ground: words::Ground,
        is_shore: bool,
        is_wet: bool,
        is_spring: bool,
        reading: Option<u8>,
    },
}

/// Every cell, in reading order.
pub fn looks(canvas: &Canvas, pointed: &Pointed) -> Vec<DraftLook> {
    let readings = canvas.relief().map(Relief::readings).unwrap_or_default();
    let land = |cell: Cell| match canvas {
        Canvas::Landscape(landscape) => Land::Tile(landscape.tile(cell)),
        Canvas::Relief(relief) => {
            let reading = readings[cell.index(canvas.size())];
            Land::Relief {
                ground: words::Ground::of(relief.terrain(), cell),
                is_shore: relief.terrain().is_shore(cell),
                is_wet: reading > 0,
                is_spring: relief.springs().contains(&cell),
                reading: relief.gauges().contains(&cell).then_some(reading),
            }
        }
    };
    let look = |cell| DraftLook {
        land: land(cell),
        is_fault: pointed.fault == Some(cell),
        is_second: pointed.second.contains(&cell),
        is_dug: pointed.network.contains(&cell),
    };
    Cell::all(canvas.size()).map(look).collect()
}

impl DraftLook {
    /// The height or the tile, and what stands there, for reading many cells at once.
    pub fn summary(&self) -> String {
        let mut face = Face::default();
        match &self.land {
            Land::Tile(tile) => face.say(villages::tile_name(*tile)),
            Land::Relief { ground, .. } => face.say(ground.brief()),
        }
        self.add_placed(&mut face);
        face.name
    }

    fn add_placed(&self, face: &mut Face) {
        if let Land::Relief {
            is_spring, reading, ..
        } = self.land
        {
            face.add(is_spring, || t!(gauges_spring), "");
            reading.inspect(|&reading| face.say(t!(gauges_kind_gauge, reading)));
        }
    }
}

impl Look for DraftLook {
    fn face(&self, cell: Cell) -> Face {
        let mut face = Face::new(cell);
        self.add_placed(&mut face);
        match self.land {
            Land::Tile(tile) => face.say(villages::tile_name(tile)),
            Land::Relief {
                ref ground,
                is_shore,
                is_wet,
                is_spring,
                ..
            } => {
                face.add(is_shore, || words::shore(is_wet), "");
                face.add(is_wet && !is_shore && !is_spring, || t!(map_wet), "");
                face.say(ground.words());
            }
        }
        face.add(self.is_dug, || t!(villages_in_answer), "");
        face.add(self.is_second, || t!(workshop_cell_second), "");
        face.add(self.is_fault, || t!(workshop_cell_fault), "at-fault");
        face
    }
}

/// What the map draws of `relief`.
pub fn marks(relief: &Relief, pointed: &Pointed) -> Marks {
    let size = relief.terrain().size();
    // The verdict may still be that of a larger board.
    let on_board = |cells: &[Cell]| {
        cells
            .iter()
            .copied()
            .filter(|c| c.is_within(size))
            .collect()
    };
    Marks {
        answers: on_board(&pointed.second),
        hinted: on_board(&pointed.second),
        wrong: on_board(pointed.fault.as_slice()),
        ..art::workshop::marks(relief)
    }
}
