//! Water Path's moves, hints, lives and points, case by case.

use game_core::path::{
    Action, Attempt, Board, Hint, Level, Outcome, Refusal, Run, SubmitError, TestTool,
};
use game_core::{Cell, Side};

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

fn tap(name: &str) -> Action {
    Action::Choose(cell(name))
}

fn drag(name: &str) -> Action {
    Action::DragTo(cell(name))
}

fn lay(run: &mut Run, cells: &[Cell]) {
    for &cell in cells {
        assert_eq!(
            run.apply(Action::Choose(cell)),
            Ok(Outcome::Laid(vec![cell]))
        );
    }
}

/// A run on level 1, whose obstacles are D2, E2, E3, B4, B5 and E7.
fn run_with(strict: bool, path: &str) -> Run {
    let mut run = Run::new(7, strict);
    lay(&mut run, &cells(path));
    run
}

fn ask(run: &mut Run) -> Hint {
    match run.apply(Action::Hint) {
        Ok(Outcome::Hint(hint)) => hint,
        other => panic!("no hint: {other:?}"),
    }
}

const ALONG_THE_EDGE: &str = "A1 B1 C1 D1 E1 F1 G1 H1 H2 H3 H4 H5 H6 H7 H8";

#[test]
fn bad_moves_name_their_reason_and_cell() {
    let stroke = Action::Stroke;
    for (path, action, refusal) in [
        ("", tap("B1"), Refusal::WrongStart(cell("B1"))),
        ("", drag("B1"), Refusal::WrongStart(cell("B1"))),
        ("A1", tap("B2"), Refusal::NotAdjacent(cell("B2"))),
        ("A1 B1 C1 D1", tap("D2"), Refusal::Obstacle(cell("D2"))),
        ("A1 B1 C1 D1", drag("D3"), Refusal::NotAdjacent(cell("D3"))),
        ("A1", stroke(Side::North), Refusal::Edge(Some(cell("A1")))),
        (
            "A1 B1 B2 A2",
            stroke(Side::North),
            Refusal::Crossing(cell("A1")),
        ),
        (ALONG_THE_EDGE, tap("G8"), Refusal::PastVillage(cell("G8"))),
    ] {
        assert_eq!(run_with(false, path).apply(action), Err(refusal));
        assert!(refusal.cell().is_some());
    }
}

#[test]
fn taps_and_strokes_take_cells_back_for_free() {
    let mut run = Run::new(7, false);
    assert_eq!(
        run.apply(Action::Stroke(Side::East)),
        Ok(Outcome::Laid(cells("A1 B1")))
    );
    lay(&mut run, &cells("C1 C2 C3"));
    assert_eq!(
        run.apply(Action::Stroke(Side::North)),
        Ok(Outcome::Removed(1))
    );
    assert_eq!(run.apply(tap("B1")), Ok(Outcome::Removed(3)));
    assert_eq!((run.attempt().path(), run.lives()), (&cells("A1")[..], 3));
}

#[test]
fn a_fast_drag_skips_no_cell_and_is_undone_at_once() {
    let mut run = run_with(false, "A1");
    assert_eq!(run.apply(drag("A1")), Ok(Outcome::Unchanged));
    assert_eq!(
        run.apply(drag("C3")),
        Ok(Outcome::Laid(cells("B1 B2 C2 C3")))
    );
    assert_eq!(
        run.apply(drag("F4")),
        Ok(Outcome::Laid(cells("D3 D4 E4 F4")))
    );
    assert_eq!(run.apply(drag("D3")), Ok(Outcome::Removed(3)));
    run.apply(Action::EndDrag).unwrap();
    // A drag that ends where it began leaves nothing to undo.
    for action in [drag("D5"), drag("D3"), Action::EndDrag, Action::Undo] {
        run.apply(action).unwrap();
    }
    assert_eq!(run.attempt().path(), cells("A1"));
    assert_eq!(run.apply(Action::Redo), Ok(Outcome::Redone));
    assert_eq!(run.attempt().path(), cells("A1 B1 B2 C2 C3 D3"));
}

#[test]
fn a_fast_drag_does_not_pass_through_the_village() {
    let mut run = run_with(false, "A1 A2 A3 A4 A5 A6 B6 C6 D6 E6 F6 G6 G7 G8");
    assert_eq!(run.apply(drag("H7")), Err(Refusal::NotAdjacent(cell("H7"))));
    assert_eq!(run.apply(drag("H8")), Ok(Outcome::Laid(cells("H8"))));
}

#[test]
fn twelve_levels_score_by_the_formula_once_each() {
    let (mut run, mut score) = (Run::new(7, false), 0);
    for level in 1..=12 {
        let board = run.attempt().board().clone();
        assert_eq!(run.apply(Action::NextLevel), Err(Refusal::NotWon));
        lay(&mut run, &board.cheapest_route());
        assert!(matches!(run.apply(Action::Submit), Ok(Outcome::Won(_))));
        for action in [
            Action::Submit,
            Action::Undo,
            Action::Reset,
            Action::Hint,
            tap("A1"),
        ] {
            assert_eq!(run.apply(action), Err(Refusal::Frozen));
        }
        score += 100 + (board.budget() - board.best()) * 10 + level * 50 - board.obstacles() * 5;
        assert_eq!((run.level(), run.score()), (level, score.into()));
        assert!(run.attempt().is_cheapest());
        assert_eq!(run.apply(Action::NextLevel), Ok(Outcome::NextLevel));
    }
}

#[test]
fn only_resetting_a_path_costs_a_life_and_undo_does_not_refund_it() {
    let mut run = Run::new(7, false);
    assert_eq!(run.apply(Action::Reset), Ok(Outcome::Unchanged));
    lay(&mut run, &cells("A1 B1"));
    assert_eq!(
        run.apply(Action::Submit),
        Err(Refusal::Submit(SubmitError::WrongEnd))
    );
    for lives in [2, 1] {
        assert!(!run.reset_ends_run());
        assert_eq!(run.apply(Action::Reset), Ok(Outcome::Reset));
        assert!(!run.reset_ends_run());
        assert_eq!(run.apply(Action::Undo), Ok(Outcome::Undone));
        assert_eq!((run.lives(), run.attempt().path().len()), (lives, 2));
    }
    assert!(run.reset_ends_run());
    assert_eq!(run.apply(Action::Reset), Ok(Outcome::GameOver));
    assert_eq!(
        run.apply(Action::Test(TestTool::GainLife)),
        Err(Refusal::RunOver)
    );
}

#[test]
fn a_strict_drag_lays_only_cells_that_it_entered() {
    let mut run = run_with(true, "A1 B1 B2 C2 C3 D3");
    for name in ["E3", "F3", "F4", "E4", "D5"] {
        assert!(run.apply(drag(name)).is_err(), "{name}");
    }
    assert_eq!(run.apply(drag("D4")), Ok(Outcome::Laid(cells("D4"))));
}

#[test]
fn a_strict_run_takes_nothing_back() {
    let mut run = run_with(true, "A1 B1 C1");
    for action in [
        tap("C1"),
        drag("B1"),
        Action::Stroke(Side::West),
        Action::Undo,
    ] {
        assert!(
            matches!(run.apply(action), Err(Refusal::Strict(_))),
            "{action:?}"
        );
    }
    assert_eq!(run.apply(Action::Reset), Ok(Outcome::Reset));
    assert!(!run.attempt().can_undo());
    run.apply(Action::Test(TestTool::NextLevel)).unwrap();
    assert!(run.is_strict() && run.used_test_tools());
}

#[test]
fn a_hint_is_paid_for_once_and_stays_while_it_is_followed() {
    let mut run = run_with(false, "A1 A2 B2 B1");
    let hint = ask(&mut run);
    assert_eq!((hint.back_up, hint.from), (1, Some(cell("B2"))));
    assert_eq!(hint.next, cells("C2 C3 D3"));
    assert_eq!((ask(&mut run), run.lives()), (hint, 2));

    run.apply(tap("B1")).unwrap();
    lay(&mut run, &cells("C2"));
    assert_eq!(run.attempt().hint().unwrap().next, cells("C3 D3"));
    lay(&mut run, &cells("C1"));
    assert_eq!(run.attempt().hint(), None);
    assert_eq!((ask(&mut run).back_up, run.lives()), (1, 2));

    run.apply(tap("C1")).unwrap();
    lay(&mut run, &cells("C3 D3"));
    assert_eq!(run.attempt().hint(), None);
    let hint = ask(&mut run);
    assert_eq!(
        (ask(&mut run), run.lives(), run.attempt().hints()),
        (hint.clone(), 1, 2)
    );
    lay(&mut run, &hint.next);
    assert_eq!(run.apply(Action::Hint), Err(Refusal::LastLife));
}

#[test]
fn a_finished_cheapest_route_needs_no_hint() {
    let mut run = run_with(false, ALONG_THE_EDGE);
    assert_eq!(run.apply(Action::Hint), Err(Refusal::NoHintNeeded));
    assert_eq!(run.lives(), 3);
}

#[test]
fn a_strict_hint_asks_for_a_reset_only_when_the_path_cannot_win() {
    assert_eq!(ask(&mut run_with(true, "A1 A2 B2 B1")).back_up, 0);

    let mut run = run_with(true, "A1 A2 A3 B3 B2 B1");
    let hint = ask(&mut run);
    assert_eq!((hint.back_up, hint.from), (6, None));
    assert_eq!(hint.next, cells("A1 A2 A3 B3 C3 D3 D4"));
    run.apply(Action::Reset).unwrap();
    assert_eq!(run.attempt().hint(), Some(&Hint { back_up: 0, ..hint }));
}

#[test]
fn practice_has_free_hints_and_no_next_level() {
    let mut attempt = Attempt::new(Board::new(Level::new(1_000_000, 7).unwrap()));
    while let Ok(Outcome::Hint(hint)) = attempt.apply(Action::Hint) {
        for cell in hint.next {
            attempt.apply(Action::Choose(cell)).unwrap();
        }
    }
    assert!(attempt.hints() > 3);
    attempt.apply(Action::Submit).unwrap();
    assert_eq!(attempt.won().unwrap().total(), 50_000_000);
    assert_eq!(attempt.apply(Action::NextLevel), Err(Refusal::NotInRun));
}
