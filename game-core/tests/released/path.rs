use game_core::path::{
    Action, Attempt, Board, Country, Hint, Level, MAX_LIVES, Outcome, Points, Refusal, Run, SIZE,
    SubmitError, TestTool, Tile, VILLAGE, WELL,
};
use game_core::{Cell, Side};

use crate::{B3, are_worded, is_copy, is_value, monday};

#[test]
fn boards() {
    is_copy::<(
        Action,
        TestTool,
        Country,
        Level,
        Points,
        Refusal,
        SubmitError,
        Tile,
    )>();
    is_value::<(Attempt, Board, Hint, Outcome, Run)>();
    fn is_eq<T: Eq>() {}
    is_eq::<(Attempt, Board, Hint, Outcome, Run)>();

    let level = Level::new(11, 7).unwrap();
    assert_eq!((level.number(), level.seed(), level.version()), (11, 7, 0));
    assert_eq!(Level::new(Level::MAX + 1, 7), None);
    let country = level.country();
    assert_eq!(
        (country.index(), country.name(), country.iso()),
        (0, "Ethiopia", "ET")
    );
    assert!(country.percent_2000() < country.percent_2024());

    let board = Board::new(level);
    assert!(board.level() == level && !board.same_puzzle(&Board::daily(monday())));
    let is_blocked = |cell: &Cell| match board.tile(*cell) {
        Tile::Well | Tile::Village | Tile::Ground | Tile::Canal => false,
        Tile::Obstacle => true,
    };
    assert_eq!(
        Cell::all(SIZE).filter(is_blocked).count() as u32,
        board.obstacles()
    );
    let route = board.cheapest_route();
    assert_eq!((route[0], route[route.len() - 1]), (WELL, VILLAGE));
    assert_eq!(board.water_used(&route), board.best());
    let points = board.check(&route).unwrap();
    let Points {
        base,
        water_bonus,
        level_bonus,
        obstacle_penalty,
        used,
        budget,
    } = points;
    assert_eq!(base + water_bonus + level_bonus - obstacle_penalty, 600);
    assert_eq!((points.total(), used, budget), (600, 4, board.budget()));
}

#[test]
fn an_attempt() {
    let mut attempt = Attempt::new(Board::new(Level::new(1, 0).unwrap()));
    let (b1, c1) = (Cell::new(0, 1), Cell::new(0, 2));
    for (action, outcome) in [
        (Action::Stroke(Side::East), Outcome::Laid(vec![WELL, b1])),
        (Action::DragTo(c1), Outcome::Laid(vec![c1])),
        (Action::EndDrag, Outcome::Unchanged),
        (Action::Choose(c1), Outcome::Removed(1)),
        (Action::Undo, Outcome::Undone),
        (Action::Redo, Outcome::Redone),
        (Action::Reset, Outcome::Reset),
    ] {
        assert_eq!(attempt.apply(action), Ok(outcome));
    }
    assert!(attempt.can_undo() && !attempt.can_redo() && attempt.path().is_empty());
    let Ok(Outcome::Hint(Hint {
        back_up,
        from,
        next,
    })) = attempt.apply(Action::Hint)
    else {
        panic!("no hint");
    };
    assert_eq!((back_up, from, attempt.hints()), (0, None, 1));
    assert_eq!(attempt.hint().unwrap().next, next);
    for cell in attempt.board().cheapest_route() {
        attempt.apply(Action::Choose(cell)).unwrap();
    }
    let won = attempt.apply(Action::Submit);
    assert_eq!(won, Ok(Outcome::Won(attempt.won().unwrap())));
    assert!(attempt.is_cheapest() && attempt.used() == 13);
}

#[test]
fn a_run() {
    let mut run = Run::new(7, true);
    assert_eq!(
        (run.seed(), run.level(), run.lives(), run.score()),
        (7, 1, MAX_LIVES, 0)
    );
    assert_eq!(run.apply(Action::NextLevel), Err(Refusal::NotWon));
    for (tool, outcome) in [
        (TestTool::NextLevel, Outcome::NextLevel),
        (TestTool::LoseLife, Outcome::LivesChanged),
        (TestTool::GainLife, Outcome::LivesChanged),
        (TestTool::LoseLife, Outcome::LivesChanged),
        (TestTool::LoseLife, Outcome::LivesChanged),
    ] {
        assert_eq!(run.apply(Action::Test(tool)), Ok(outcome));
    }
    run.apply(Action::Choose(WELL)).unwrap();
    assert_eq!(run.attempt().path(), [WELL]);
    assert!(run.is_strict() && run.used_test_tools() && run.reset_ends_run());
    assert_eq!(run.apply(Action::Reset), Ok(Outcome::GameOver));
    assert!(run.is_over());
}

#[test]
fn refusals() {
    let over = SubmitError::OverBudget { used: 7, budget: 6 };
    assert_eq!(over.to_string(), "Not enough water! Used 7/6 drops.");
    are_worded(&[
        SubmitError::WrongStart,
        SubmitError::WrongEnd,
        SubmitError::NotAdjacent(B3),
        SubmitError::Repeated(B3),
        SubmitError::Obstacle(B3),
    ]);
    assert_eq!(Refusal::Obstacle(B3).cell(), Some(B3));
    are_worded(&[
        Refusal::WrongStart(B3),
        Refusal::Obstacle(B3),
        Refusal::NotAdjacent(B3),
        Refusal::PastVillage(B3),
        Refusal::Crossing(B3),
        Refusal::Edge(None),
        Refusal::Strict(Some(B3)),
        Refusal::Frozen,
        Refusal::LastLife,
        Refusal::NoHintNeeded,
        Refusal::NothingToUndo,
        Refusal::NothingToRedo,
        Refusal::NotWon,
        Refusal::LastLevel,
        Refusal::NotInRun,
        Refusal::RunOver,
        Refusal::Submit(over),
    ]);
}
