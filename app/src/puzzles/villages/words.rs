//! What is said of moves, refusals, hints and the network.

use game_core::Cell;
use game_core::villages::{Action, Change, Game, Lesson, Outcome, Refusal, Tile};

use super::hint;
use crate::i18n::{phrases, t};

/// The most cells that a sentence lists.
const LISTED: usize = 40;

pub fn list(cells: &[Cell]) -> String {
    phrases::cell_list(cells, LISTED)
}

/// The sentence about `cells`, unless there are none.
fn about(cells: &[Cell], sentence: fn(String, usize) -> String) -> Option<String> {
    (!cells.is_empty()).then(|| sentence(list(cells), cells.len()))
}

fn sentences<const N: usize>(all: [Option<String>; N]) -> String {
    all.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What `action` did to `game`, if anything.
pub fn outcome(action: Action, outcome: &Outcome, game: &Game) -> Option<String> {
    match outcome {
        Outcome::Changed(change) => Some(changed(action, change, game)),
        Outcome::Unchanged => None,
        Outcome::Finished => Some(t!(villages_finished)),
        Outcome::Kept => Some(t!(villages_kept, drops = game.drops())),
        Outcome::Hinted => game.hint().map(|shown| hint::words(game, shown)),
        Outcome::GaveUp => answer(game),
    }
}

fn changed(action: Action, change: &Change, game: &Game) -> String {
    if action == Action::Restart {
        return t!(villages_restarted);
    }
    let history = match action {
        Action::Undo => Some(t!(common_undone)),
        Action::Redo => Some(t!(common_redone)),
        Action::Return => Some(t!(villages_returned)),
        _ => None,
    };
    let drops = change.drops.unsigned_abs();
    let work = match change.drops > 0 {
        true => t!(
            villages_moved_dug,
            cells = phrases::cell_list(&change.dug, 2),
            drops
        ),
        false => t!(
            villages_moved_filled,
            cells = phrases::cell_list(&change.filled, 2),
            drops
        ),
    };
    sentences([
        history.or(Some(work)),
        about(&change.gained, |cells, count| {
            t!(villages_gained, cells, count)
        }),
        about(&change.lost, |cells, count| t!(villages_lost, cells, count)),
        Some(standing(game)),
    ])
}

/// The drops in use, with an invitation to go on if every village has water above par.
fn standing(game: &Game) -> String {
    let (drops, par) = (game.drops(), game.board().par());
    match game.score() {
        None => t!(villages_used, drops, par),
        Some(_) if game.is_at_par() => t!(villages_at_par),
        Some(score) => t!(villages_over_par, drops, par, stars = score.stars(par)),
    }
}

/// What a game that is opened again has on display: its win, its answer or its hint.
pub fn reminder(game: &Game) -> Option<String> {
    let won = game.is_at_par().then(|| t!(villages_frozen));
    won.or_else(|| answer(game))
        .or_else(|| game.hint().map(|shown| hint::words(game, shown)))
}

fn answer(game: &Game) -> Option<String> {
    Some(t!(villages_answer, cells = list(&game.answer()?)))
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::CannotDig(cell, Tile::Well) => t!(villages_cannot_dig_well, cell),
        Refusal::CannotDig(cell, Tile::Village) => t!(villages_cannot_dig_village, cell),
        Refusal::CannotDig(cell, Tile::Canal) => t!(villages_cannot_dig_canal, cell),
        Refusal::CannotDig(cell, Tile::Obstacle | Tile::Ground | Tile::Rock) => {
            t!(villages_cannot_dig_obstacle, cell)
        }
        Refusal::AtPar => t!(villages_frozen),
        Refusal::Finished => t!(villages_finished),
        Refusal::NotWatered => t!(villages_not_finished),
        Refusal::NothingToUndo => t!(villages_nothing_to_undo),
        Refusal::NothingToRedo => t!(villages_nothing_to_redo),
        Refusal::NothingDug => t!(villages_nothing_dug),
        Refusal::NothingKept => t!(villages_nothing_kept),
        Refusal::AnswerShown => t!(villages_answer_shown),
    }
}

/// The whole network: what it costs, who is dry and what is dug.
pub fn summary(game: &Game) -> String {
    let dug = about(&game.dug(), |cells, _| t!(villages_dug_cells, cells));
    sentences([
        Some(standing(game)),
        about(&game.dry_villages(), |cells, count| {
            t!(villages_dry_villages, cells, count)
        }),
        dug.or_else(|| Some(t!(villages_nothing_dug))),
        about(&game.dry_trenches(), |cells, _| {
            t!(villages_dry_trenches, cells)
        }),
    ])
}

pub fn places(game: &Game) -> String {
    let setup = game.board().setup();
    t!(
        villages_places,
        well = setup.well(),
        cells = list(&setup.villages())
    )
}

pub fn lesson(lesson: Lesson) -> String {
    const CAPTIONS: [fn() -> String; Lesson::ALL.len()] = [
        || t!(villages_lesson_1),
        || t!(villages_lesson_2),
        || t!(villages_lesson_3),
        || t!(villages_lesson_4),
        || t!(villages_lesson_5),
        || t!(villages_lesson_6),
        || t!(villages_lesson_7),
        || t!(villages_lesson_8),
    ];
    CAPTIONS[usize::from(lesson.number()) - 1]()
}
