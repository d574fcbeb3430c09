//! What the map draws of a game.

use game_core::Cell;
use game_core::basin::{HintStage, Ink, Terrain};
use game_core::gauges::{self, Advice, Clue, Game, Reason};

use crate::art::relief::{Catchment, Coast, Fill, GaugeMark, Marks};

/// The slot of a catchment that has no pattern.
const PLAIN: usize = Game::MAX_PINS;

pub fn marks(game: &Game) -> Marks {
    let (setup, terrain) = (game.board().setup(), game.board().terrain());
    let gauge = |gauge: gauges::Gauge| GaugeMark {
        cell: gauge.cell,
        reading: gauge.reading,
        fill: match game.fill(Clue::Gauge(gauge)) {
            gauges::Fill::Short => Fill::Short,
            gauges::Fill::Met => Fill::Met,
            gauges::Fill::Over => Fill::Over,
        },
    };
    let answers = game.revealed().unwrap_or_default().iter().copied();
    let catchments = catchments(game);
    // A clue with a pattern is already framed in that pattern's colour.
    let is_framed = |cell| {
        let mut patterned = catchments.iter().filter(|c| usize::from(c.slot) != PLAIN);
        game.pins().is_empty() && patterned.any(|catchment| catchment.clue == cell)
    };
    let mut marks = Marks {
        coast: setup.gold().map_or(Coast::Mist, Coast::Gold),
        springs: game.springs().to_vec(),
        answers: answers
            .filter(|cell| !game.springs().contains(cell))
            .collect(),
        wrong: wet_dry_shore(game),
        gauges: setup.gauges().map(gauge).collect(),
        hinted: Vec::from_iter(hinted(game).into_iter().filter(|&cell| !is_framed(cell))),
        catchments,
        ..Marks::default()
    };
    for cell in Cell::all(terrain.size()) {
        match game.ink(cell) {
            Some(Ink::RuledOut) => marks.ruled_out.push(cell),
            Some(Ink::Note(colour)) => marks.notes.push((cell, colour as u8)),
            None => {}
        }
    }
    marks
}

fn wet_dry_shore(game: &Game) -> Vec<Cell> {
    let setup = game.board().setup();
    let is_shown = |&clue: &Clue| matches!(clue, Clue::Dry(at) if setup.clue_at(at) == Some(clue));
    let dry = setup.clues().iter().copied().filter(is_shown);
    let wet = dry.filter(|&clue| game.fill(clue) == gauges::Fill::Over);
    wet.filter_map(Clue::cell).collect()
}

/// The clues to look at, and in the last stage the cells that are decided.
pub fn hinted(game: &Game) -> Vec<Cell> {
    let Some(hint) = game.hint() else {
        return Vec::new();
    };
    match (&hint.advice, hint.stage) {
        (Advice::WrongSpring(cell) | Advice::WrongMark(cell) | Advice::Trial(cell), _) => {
            vec![*cell]
        }
        (Advice::Step(step), HintStage::Reveal) => [&step.springs[..], &step.empty].concat(),
        (Advice::Step(step), _) => step
            .reason
            .clues()
            .into_iter()
            .filter_map(Clue::cell)
            .collect(),
    }
}

/// The player's pins, or if there are none the clues of a hint that is past its first stage.
pub fn shaded(game: &Game) -> Vec<(usize, Clue)> {
    let hint = game.hint().filter(|hint| hint.stage > HintStage::Nudge);
    let reason = match hint.map(|hint| &hint.advice) {
        Some(Advice::Step(step)) if game.pins().is_empty() => &step.reason,
        _ => return game.pins().to_vec(),
    };
    // The parts of a count share no open cell, so they can share a pattern.
    let slot = |index, clue| match reason {
        Reason::DryLand(_) => PLAIN,
        Reason::Count { whole, .. } if whole.clue == clue => PLAIN,
        _ => index % Game::MAX_PINS,
    };
    let clues = reason.clues().into_iter().enumerate();
    clues
        .map(|(index, clue)| (slot(index, clue), clue))
        .collect()
}

fn catchments(game: &Game) -> Vec<Catchment> {
    let terrain: &Terrain = game.board().terrain();
    let mut drawn: Vec<Catchment> = Vec::new();
    for (slot, clue) in shaded(game) {
        let Some(clue) = clue.cell() else { continue };
        let (slot, cells) = (slot as u8, terrain.catchment(clue));
        // Plain shades are drawn as one, or they would darken where they meet.
        match drawn
            .iter_mut()
            .find(|other| usize::from(slot) == PLAIN && other.slot == slot)
        {
            Some(plain) => {
                plain.cells.extend(cells);
                plain.cells.sort_unstable();
                plain.cells.dedup();
            }
            None => drawn.push(Catchment { slot, clue, cells }),
        }
    }
    drawn
}
