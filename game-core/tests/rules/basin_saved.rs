//! Basin's saved form: what it keeps, and that a merge loses nothing.

use crate::support;

use std::sync::Arc;

use game_core::Cell;
use game_core::basin::{Action, Board, Colour, Config, Game, Ink, Lesson, Saved};
use game_core::puzzle::Puzzle;
use proptest::prelude::*;
use serde_json::json;
use support::basin::{Move, configs, moves};

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

/// The last lesson, whose springs are E1 and B3, after these actions.
fn lesson_after(actions: &[Action]) -> Game {
    let mut game = Game::new(Lesson::ALL[3].board().into());
    for &action in actions {
        game.apply(action).unwrap();
    }
    game
}

fn played(board: &Arc<Board>, moves: &[Move]) -> Game {
    let mut game = Game::new(board.clone());
    moves.iter().for_each(|step| _ = game.apply(step.on(board)));
    game
}

fn merged(earlier: &Game, later: &Game) -> Game {
    let first = [earlier, later]
        .into_iter()
        .find(|game| game.stars().is_some());
    let saved = Game::merge(
        &earlier.save(),
        &later.save(),
        first.map(Game::save).as_ref(),
    );
    Game::restore(later.board().clone(), &saved).expect("a merge can be played")
}

#[test]
fn notes_of_every_colour_stay_in_the_released_field() {
    let notes = ["A1", "B1", "C1"].into_iter().zip(Colour::ALL);
    let notes = notes.map(|(name, colour)| Action::Write(cell(name), Ink::Note(colour)));
    let fields = json!({
        "locked": "", "ruled_out": "", "wrong": "", "hints": 0, "gave_up": false,
        "answer_shown": false, "maybe": "A1 B1 C1", "second_colour": "B1", "third_colour": "C1",
    });
    let saved = lesson_after(&Vec::from_iter(notes)).save();
    assert_eq!(serde_json::to_value(saved).unwrap(), fields);
}

#[test]
fn a_first_result_keeps_its_own_counts() {
    let springs = [Action::Tap(cell("E1")), Action::Tap(cell("B3"))];
    let clumsy = lesson_after(&[Action::Tap(cell("A1")), Action::Hint, Action::GiveUp]);
    let game = merged(&lesson_after(&springs), &clumsy);
    let counts = (game.wrong_taps(), game.hints(), game.gave_up());
    assert_eq!((game.stars(), counts), (Some(3), (0, 0, false)));
}

#[test]
fn springs_found_apart_finish_the_board_and_carry_no_stale_hint() {
    let one = lesson_after(&[Action::Tap(cell("E1")), Action::Hint]);
    let game = merged(&one, &lesson_after(&[Action::Tap(cell("B3"))]));
    assert_eq!(
        (game.is_solved(), game.stars(), game.hint()),
        (true, Some(2), None)
    );
}

#[test]
fn a_spring_that_is_none_is_not_restored() {
    let config = Config::from_code("B0B0bgTL9").unwrap();
    let saved = lesson_after(&[Action::Tap(cell("E1"))]).save();
    assert_eq!(
        Game::restore(Board::generate(config).finish().into(), &saved),
        None
    );
}

proptest! {
    #![proptest_config(support::seeded(80))]

    #[test]
    fn a_game_comes_back_with_its_hint(config in configs(5..=9), moves in moves(60)) {
        let game = played(&Board::generate(config).finish().into(), &moves);
        let text = serde_json::to_string(&game.save()).unwrap();
        let saved: Saved = serde_json::from_str(&text).unwrap();
        let back = Game::restore(game.board().clone(), &saved).unwrap();
        prop_assert_eq!(back.save(), game.save());
        prop_assert_eq!(back.hint().map(|hint| hint.stage), game.hint().map(|hint| hint.stage));
        prop_assert!(!game.board().is_unique() || back.hint() == game.hint());
        prop_assert_eq!(merged(&game, &game).save(), saved);
    }

    #[test]
    fn a_merge_loses_no_work(config in configs(5..=9), a in moves(25), b in moves(25)) {
        let board = Board::generate(config).finish().into();
        let (earlier, later) = (played(&board, &a), played(&board, &b));
        let game = merged(&earlier, &later);
        let is_spring = |cell| earlier.locked().contains(&cell) || later.locked().contains(&cell);
        for cell in Cell::all(board.size()) {
            let ink = later.ink(cell).or(earlier.ink(cell)).filter(|_| !is_spring(cell));
            prop_assert_eq!(game.ink(cell), ink);
            prop_assert!(!board.is_unique() || game.locked().contains(&cell) == is_spring(cell));
        }
        prop_assert!(game.locked().len() >= earlier.locked().len().max(later.locked().len()));
    }
}
