//! Changes to a draft, and answers about it, in words.

use game_core::Cell;
use game_core::terrain::Terrain;
use game_core::villages::Tile;
use game_core::workshop::{Canvas, Kind, Outcome, Refusal, Relief, StartError};

use super::verdict::Pointed;
use crate::common::link_errors;
use crate::i18n::{format, phrases, t};
use crate::play::words::puzzle_name;
use crate::puzzles::villages;

/// How many cells a sentence names.
const NAMED: usize = 6;

pub fn puzzle(kind: Kind) -> String {
    puzzle_name(kind.into())
}

/// None if nothing has changed.
pub fn outcome(outcome: &Outcome, canvas: &Canvas) -> Option<String> {
    let list = |cells| phrases::cell_list(cells, NAMED);
    Some(match *outcome {
        Outcome::Ended => return None,
        Outcome::Height(cell, 0) => t!(workshop_now_sea, cell),
        Outcome::Height(cell, height) => t!(workshop_now_height, cell, height),
        Outcome::Spring(cell, true) => t!(gauges_spring_placed, cell),
        Outcome::Spring(cell, false) => t!(gauges_lifted, cell),
        Outcome::Gauge(cell, true) => {
            let reading = canvas.relief()?.readings()[cell.index(canvas.size())];
            t!(workshop_gauge_placed, cell, reading)
        }
        Outcome::Gauge(cell, false) => t!(workshop_gauge_lifted, cell),
        Outcome::Tile(cell, tile) => t!(workshop_now_tile, cell, tile = villages::tile_name(tile)),
        Outcome::Stroke(count) => t!(workshop_stroke, count),
        Outcome::Wall(side, true) => t!(workshop_now_wall, side = phrases::side(side)),
        Outcome::Wall(side, false) => t!(workshop_now_ocean, side = phrases::side(side)),
        Outcome::Mist(true) => t!(workshop_now_mist),
        Outcome::Mist(false) => t!(workshop_now_clear),
        Outcome::Resized { size, lost: 0 } => t!(workshop_resized, size),
        Outcome::Resized { size, lost } => t!(workshop_cut_off, size, count = lost),
        Outcome::Converted(kind) => t!(workshop_converted, puzzle = puzzle(kind)),
        Outcome::Filled(ref cells) => t!(workshop_filled, cells = list(cells)),
        Outcome::GaugesAdded(ref cells) => t!(
            workshop_gauges_added,
            count = cells.len(),
            cells = list(cells)
        ),
        Outcome::GaugesRemoved => t!(workshop_gauges_removed),
        Outcome::Undone(ref cells) if cells.is_empty() => t!(common_undone),
        Outcome::Redone(ref cells) if cells.is_empty() => t!(common_redone),
        Outcome::Undone(ref cells) => t!(workshop_undone, cells = list(cells)),
        Outcome::Redone(ref cells) => t!(workshop_redone, cells = list(cells)),
    })
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooHigh(cell) => t!(workshop_too_high, cell, most = Terrain::MAX_HEIGHT),
        Refusal::Sea(cell) => t!(workshop_is_sea, cell),
        Refusal::NotInland(cell) => t!(workshop_not_inland, cell),
        Refusal::TooManySprings(most) => t!(workshop_most_springs, most),
        Refusal::TooManyGauges(most) => t!(workshop_most_gauges, most),
        Refusal::TooManyVillages(most) => t!(workshop_most_villages, most),
        Refusal::LastOcean => t!(link_no_ocean),
        Refusal::NothingThere(cell) => t!(workshop_nothing_there, cell),
        Refusal::NothingToFill => t!(workshop_nothing_to_fill),
        Refusal::NoGauges => t!(gauges_no_gauge),
        Refusal::NothingToUndo => t!(basin_nothing_to_undo),
        Refusal::NothingToRedo => t!(basin_nothing_to_redo),
        Refusal::Unfit => t!(workshop_unfit),
    }
}

pub fn no_start(error: StartError) -> String {
    match error {
        StartError::Link(cause) => link_errors::link(cause),
        StartError::NoBoard => t!(workshop_no_board),
        StartError::NotBegun(date) => t!(link_day_not_begun, date),
        StartError::NotFound => t!(workshop_not_found),
    }
}

/// All that has been placed, and what follows from it.
pub fn inventory(canvas: &Canvas, pointed: &Pointed) -> String {
    let all = |cells: &[Cell]| (!cells.is_empty()).then(|| phrases::cell_list(cells, usize::MAX));
    let sentences = match canvas {
        Canvas::Relief(relief) => [
            all(relief.springs()).map(|cells| t!(workshop_list_springs, cells)),
            gauges(relief).map(|cells| t!(workshop_list_gauges, cells)),
            all(&relief.gold()).map(|cells| t!(workshop_list_gold, cells)),
        ],
        Canvas::Landscape(land) => [
            all(&land.cells(Tile::Well)).map(|cells| t!(workshop_list_well, cells)),
            all(&land.cells(Tile::Village)).map(|cells| t!(workshop_list_villages, cells)),
            all(&pointed.network).map(|cells| t!(workshop_list_network, cells)),
        ],
    };
    match Vec::from_iter(sentences.into_iter().flatten()) {
        none if none.is_empty() => t!(workshop_no_places),
        some => some.join(" "),
    }
}

fn gauges(relief: &Relief) -> Option<String> {
    let (readings, size) = (relief.readings(), relief.terrain().size());
    let item = |&cell: &Cell| {
        t!(
            workshop_list_gauge,
            cell,
            reading = readings[cell.index(size)]
        )
    };
    (!relief.gauges().is_empty()).then(|| format::list(relief.gauges().iter().map(item)))
}

/// Where the water from `cell` meets the sea.
pub fn river(terrain: &Terrain, cell: Cell) -> String {
    let mut mouths = terrain.river(cell);
    mouths.retain(|&cell| terrain.is_shore(cell));
    game_core::order::sort_cells(&mut mouths);
    match mouths.is_empty() {
        true => t!(workshop_no_river, cell),
        false => t!(
            workshop_river,
            cell,
            cells = phrases::cell_list(&mouths, usize::MAX)
        ),
    }
}
