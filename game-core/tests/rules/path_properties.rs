//! What holds after any sequence of actions, and what a restored run may be.

use crate::support;

use game_core::path::{
    Action, Attempt, Board, Level, Outcome, Refusal, Run, Setup, SetupError, TestTool, Tile,
};
use game_core::puzzle::{BoardId, Puzzle};
use game_core::{Cell, Side};
use proptest::prelude::*;
use serde_json::json;
use support::path::{moves, saved_run, sides};

const GAIN_LIFE: Action = Action::Test(TestTool::GainLife);

fn reloaded(run: &Run) -> Option<Run> {
    let mut fields = json!(run.attempt().save());
    fields["strict"] = run.is_strict().into();
    fields["lives"] = run.lives().into();
    fields["score"] = run.score().into();
    fields["test_tools"] = run.used_test_tools().into();
    saved_run(run.level(), run.seed(), fields)
}

/// A run whose test tools make any number of hints possible.
fn wandering(level: u32, seed: u32, strict: bool, strokes: &[Side]) -> Run {
    let mut run = saved_run(level, seed, json!({"strict": strict, "test_tools": true})).unwrap();
    for &side in strokes {
        _ = run.apply(Action::Stroke(side));
    }
    run
}

fn check_step(before: &Run, action: Action, outcome: &Outcome, after: &Run) {
    let (old, new) = (before.attempt().path(), after.attempt().path());
    match outcome {
        Outcome::Laid(cells) => assert_eq!([old, cells].concat(), new),
        Outcome::Removed(count) => assert_eq!(&old[..old.len() - count], new),
        Outcome::Reset | Outcome::NextLevel => assert!(new.is_empty()),
        Outcome::Undone => {
            let mut again = after.clone();
            again.apply(Action::Redo).unwrap();
            assert_eq!(again.attempt().path(), old);
        }
        Outcome::Redone | Outcome::GameOver => {}
        _ => assert_eq!(old, new),
    }
    if before.is_strict() && !new.starts_with(old) {
        assert!(action == Action::Reset || *outcome == Outcome::NextLevel);
    }
    let earned = match outcome {
        Outcome::Won(points) => points.total(),
        _ => 0,
    };
    assert_eq!(after.score(), before.score() + earned);
    let cost = match action {
        Action::Reset => u32::from(!old.is_empty()),
        Action::Hint => after.attempt().hints() - before.attempt().hints(),
        Action::Test(_) => return,
        _ => 0,
    };
    assert_eq!(u32::from(before.lives() - after.lives()), cost);
    assert_eq!(
        *outcome == Outcome::GameOver,
        action == Action::Reset && before.reset_ends_run()
    );
}

proptest! {
    #![proptest_config(support::seeded(100))]

    #[test]
    fn any_actions_keep_every_rule(level in 1..=15_u32, seed: u32, strict: bool, moves in moves(200)) {
        let mut run = saved_run(level, seed, json!({"strict": strict})).unwrap();
        for one in moves {
            let (before, action) = (run.clone(), one.on(run.attempt()));
            let result = run.apply(action);
            match action {
                Action::Undo => prop_assert_eq!(result.is_ok(), before.attempt().can_undo()),
                Action::Redo => prop_assert_eq!(result.is_ok(), before.attempt().can_redo()),
                Action::Hint => prop_assert_eq!(run.lives() < before.lives(), before.hint_costs_life()),
                Action::Submit if !run.is_over() => prop_assert_eq!(result.is_ok(), before.attempt().can_submit()),
                _ => {}
            }
            let Ok(outcome) = result else {
                prop_assert_eq!(&run, &before, "{:?} was refused", action);
                continue;
            };
            check_step(&before, action, &outcome, &run);
            // Reloading makes the board again, so plain steps are spared it.
            let is_plain = matches!(outcome, Outcome::Laid(_) | Outcome::Removed(_) | Outcome::Unchanged);
            if !run.is_over() && (!is_plain || run.attempt().hint().is_some()) {
                let again = reloaded(&run).unwrap();
                prop_assert_eq!(again.attempt().hint(), run.attempt().hint());
            }
        }
    }

    #[test]
    fn hints_finish_any_board_from_any_path(
        level in 1..=60_u32,
        seed: u32,
        strict: bool,
        strokes in prop::collection::vec(sides(), 0..80),
    ) {
        let mut run = wandering(level, seed, strict, &strokes);
        for round in 0.. {
            while run.apply(GAIN_LIFE) != Ok(Outcome::Unchanged) {}
            let Ok(Outcome::Hint(hint)) = run.apply(Action::Hint) else {
                break;
            };
            prop_assert!(round < 20 && (round == 0 || hint.back_up == 0));
            run.apply(hint.from.map_or(Action::Reset, Action::DragTo)).unwrap();
            for (index, &cell) in hint.next.iter().enumerate() {
                prop_assert_eq!(&run.attempt().hint().unwrap().next, &hint.next[index..]);
                run.apply(Action::Choose(cell)).unwrap();
            }
            prop_assert_eq!(run.attempt().hint(), None);
        }
        run.apply(Action::Submit).unwrap();
        prop_assert!(strict || run.attempt().is_cheapest());
    }

    #[test]
    fn no_hint_is_needed_only_by_a_path_that_wins(
        level in 1..=30_u32,
        strict: bool,
        legs in prop::collection::vec(prop::collection::vec(sides(), 0..12), 1..8),
    ) {
        let mut run = wandering(level, 7, strict, &[]);
        for leg in legs {
            run.apply(GAIN_LIFE).unwrap();
            match run.apply(Action::Hint) {
                Ok(Outcome::Hint(hint)) => hint.next.iter().for_each(|&cell| _ = run.apply(Action::Choose(cell))),
                other => prop_assert!(other == Err(Refusal::NoHintNeeded) && run.attempt().can_submit()),
            }
            leg.into_iter().for_each(|side| _ = run.apply(Action::Stroke(side)));
        }
    }

    #[test]
    fn whatever_passes_as_a_setup_can_be_won(
        inner in prop::collection::vec(prop::sample::select(&[Tile::Ground, Tile::Canal, Tile::Canal, Tile::Obstacle][..]), 62),
        number in 1..20_u32,
    ) {
        let tiles = [&[Tile::Well], &inner[..], &[Tile::Village]].concat();
        match Setup::new(Level::new(number, 0).unwrap(), &tiles) {
            Ok(setup) => {
                let board = Board::from(setup);
                prop_assert!(Cell::all(8).map(|cell| board.tile(cell)).eq(tiles));
                prop_assert!(board.check(&board.cheapest_route()).is_ok());
                let id = Attempt::new(board).id();
                prop_assert!(matches!(id, BoardId::Code(code) if BoardId::is_handmade(&code)));
            }
            Err(SetupError::OverBudget { used, budget }) => prop_assert!(used > budget),
            Err(error) => prop_assert_eq!(error, SetupError::NoRoute),
        }
    }
}

#[test]
fn a_setup_names_its_fault() {
    let level = Level::new(11, 0).unwrap();
    let filled = |tile| [&[Tile::Well], &[tile; 62][..], &[Tile::Village]].concat();
    for (tiles, error) in [
        (vec![Tile::Well], SetupError::Count(1)),
        (
            vec![Tile::Canal; 64],
            SetupError::Misplaced(Cell::new(0, 0)),
        ),
        (
            filled(Tile::Village),
            SetupError::Misplaced(Cell::new(0, 1)),
        ),
        (filled(Tile::Obstacle), SetupError::NoRoute),
        (
            filled(Tile::Ground),
            SetupError::OverBudget {
                used: 13,
                budget: 6,
            },
        ),
    ] {
        assert_eq!(Setup::new(level, &tiles), Err(error));
    }
    let board = Board::new(level);
    let tiles: Vec<Tile> = Cell::all(8).map(|cell| board.tile(cell)).collect();
    assert_eq!(Setup::new(level, &tiles).map(Board::from), Ok(board));
}

#[test]
fn impossible_runs_are_not_restored() {
    let accepts = |level, lives: u8, score: u64, path: &str, won: bool, hints: u32| {
        let fields =
            json!({"lives": lives, "score": score, "path": path, "won": won, "hints": hints});
        saved_run(level, 7, fields).is_some()
    };
    let route = "A1 B1 C1 D1 E1 F1 G1 H1 H2 H3 H4 H5 H6 H7 H8";
    assert!(accepts(1, 2, 140, route, true, 1));
    assert!(accepts(2, 1, 140, "", false, 0));
    for path in [
        "B1",
        "A1 C1",
        "A1 B1 A1",
        "A1 B1 C1 D1 D2",
        &format!("{route} G8"),
    ] {
        assert!(!accepts(1, 3, 0, path, false, 0), "{path}");
    }
    for (level, score) in [
        (0, 0),
        (1, 140),
        (2, 0),
        (2, 141),
        (2, 9000),
        (u32::MAX, u64::MAX),
    ] {
        assert!(!accepts(level, 3, score, "", false, 0), "{level} {score}");
    }
    assert!(!accepts(1, 99, 0, "", false, 0));
    assert!(!accepts(1, 3, 0, "", false, 1));
    assert!(!accepts(1, 3, 0, route, true, 0));
    assert!(!accepts(1, 3, 140, "A1 B1", true, 0));
    for advice in ["B1", "A1 C1", "A1 Z99", "A1 A2 B2 B1"] {
        let fields = json!({"lives": 2, "hints": 1, "advice": advice});
        assert_eq!(saved_run(1, 7, fields), None, "{advice}");
    }
}

#[test]
fn a_paid_hint_is_on_display_and_free_after_a_reload() {
    let mut run = Run::new(7, false);
    assert!(run.hint_costs_life());
    let hint = run.apply(Action::Hint);
    let mut run = reloaded(&run).unwrap();
    assert!(run.attempt().hint().is_some() && !run.hint_costs_life());
    assert_eq!((run.apply(Action::Hint), run.lives()), (hint, 2));
}

#[test]
fn a_hint_whose_reset_would_end_the_run_costs_nothing() {
    let hopeless = "A1 A2 A3 A4 A5 A6 A7 A8 B8 B7 B6 C6 C5 C4 C3 C2 C1";
    let run = |lives| {
        saved_run(
            1,
            7,
            json!({"strict": true, "lives": lives, "path": hopeless}),
        )
        .unwrap()
    };
    let (mut poor, mut rich) = (run(2), run(3));
    assert_eq!((poor.attempt().used(), poor.attempt().watered()), (16, 16));
    assert!(!poor.hint_costs_life());
    assert_eq!(
        (poor.apply(Action::Hint), poor.lives()),
        (Err(Refusal::HintEndsRun), 2)
    );
    assert!(matches!(rich.apply(Action::Hint), Ok(Outcome::Hint(hint)) if hint.from.is_none()));
    assert_eq!(rich.apply(Action::Reset), Ok(Outcome::Reset));
}

#[test]
fn a_drag_starts_only_on_or_beside_the_end() {
    let mut attempt = Attempt::new(Board::new(Level::new(1, 0).unwrap()));
    let starts = |attempt: &Attempt| -> Vec<String> {
        let cells = Cell::all(9).filter(|&cell| attempt.can_start_drag(cell));
        cells.map(|cell| cell.to_string()).collect()
    };
    assert_eq!(starts(&attempt), ["A1", "B1", "A2"]);
    attempt.apply(Action::Stroke(Side::East)).unwrap();
    assert_eq!(starts(&attempt), ["A1", "B1", "C1", "B2"]);
}

#[test]
fn nothing_overflows_at_the_highest_level() {
    let mut run = saved_run(Level::MAX, 7, json!({})).unwrap();
    for cell in run.attempt().board().cheapest_route() {
        run.apply(Action::Choose(cell)).unwrap();
    }
    run.apply(Action::Submit).unwrap();
    assert_eq!(run.score(), u64::MAX);
    assert_eq!(run.apply(Action::NextLevel), Err(Refusal::LastLevel));
    assert!(reloaded(&run).is_some());
}
