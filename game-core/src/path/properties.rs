//! What holds after any sequence of actions, and what a restored run may be.

use super::*;
use crate::Side;
use crate::rng::Rng;

fn any_action(run: &Run, rng: &mut Rng) -> Action {
    let cell = Cell::new(rng.below(9) as u8, rng.below(9) as u8);
    let path = run.attempt().path();
    let route = run.attempt().board().land.way_on(path);
    match rng.below(100) {
        0..45 => route
            .and_then(|way| way.first().copied())
            .map_or(Action::Submit, Action::Choose),
        45..53 => Action::Stroke(rng.pick(&Side::ALL).unwrap()),
        53..59 => Action::Choose(cell),
        59..71 => Action::DragTo(cell),
        71..75 => Action::EndDrag,
        75..81 => Action::Undo,
        81..85 => Action::Redo,
        85 => Action::Reset,
        86..88 => Action::Hint,
        88..91 => Action::Submit,
        91..97 => Action::NextLevel,
        _ if run.seed().is_multiple_of(3) => Action::EndDrag,
        _ => {
            let tools = [
                TestTool::NextLevel,
                TestTool::GainLife,
                TestTool::GainLife,
                TestTool::LoseLife,
            ];
            Action::Test(rng.pick(&tools).unwrap())
        }
    }
}

fn reloaded(run: &Run) -> Option<Run> {
    let attempt = run.attempt();
    Run::restore(
        run.seed(),
        run.is_strict(),
        run.level(),
        run.lives(),
        run.score(),
        run.used_test_tools(),
        attempt.path().to_vec(),
        attempt.won().is_some(),
        attempt.hints(),
    )?
    .with_advice(attempt.advice().to_vec())
}

/// A run that has won every level before `level` with the least points that are accepted.
fn run_at(level: u32, seed: u32, strict: bool) -> Run {
    let score = *points::score_bounds(level - 1).start();
    Run::restore(seed, strict, level, 3, score, false, Vec::new(), false, 0).unwrap()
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

#[test]
fn random_actions_keep_every_rule() {
    let (mut wins, mut endings) = (0, 0);
    for seed in 0..120 {
        let mut rng = Rng::new(*b"test", &[seed]);
        let mut run = run_at(1 + seed / 2 % 15, seed, seed % 4 == 0);
        for _ in 0..200 {
            let (before, action) = (run.clone(), any_action(&run, &mut rng));
            let result = run.apply(action);
            match action {
                Action::Undo => assert_eq!(result.is_ok(), before.attempt().can_undo()),
                Action::Redo => assert_eq!(result.is_ok(), before.attempt().can_redo()),
                _ => {}
            }
            let Ok(outcome) = result else {
                assert_eq!(run, before, "{action:?} was refused");
                continue;
            };
            check_step(&before, action, &outcome, &run);
            // Reloading makes the board again, so it is spared for states that were seen before.
            if !matches!(
                outcome,
                Outcome::Unchanged | Outcome::Undone | Outcome::Redone
            ) {
                assert!(reloaded(&run).is_some(), "{run:?}");
            }
            wins += u32::from(matches!(outcome, Outcome::Won(_)));
            endings += u32::from(outcome == Outcome::GameOver);
        }
    }
    assert!(wins > 20 && endings > 20, "{wins} wins, {endings} endings");
}

#[test]
fn hints_finish_any_board_from_any_path() {
    for seed in 0..300 {
        let mut rng = Rng::new(*b"test", &[seed]);
        let mut attempt = Attempt::new(Board::new(Level::new(1 + seed / 2 % 60, seed).unwrap()));
        attempt.strict = seed % 2 == 0;
        for _ in 0..rng.below(80) {
            let _ = attempt.apply(Action::Stroke(rng.pick(&Side::ALL).unwrap()));
        }
        for round in 0.. {
            let Ok(Outcome::Hint(hint)) = attempt.apply(Action::Hint) else {
                break;
            };
            assert!(
                round < 20 && (round == 0 || hint.back_up == 0),
                "{attempt:?}"
            );
            let back_up = hint.from.map_or(Action::Reset, Action::DragTo);
            attempt.apply(back_up).unwrap();
            for (index, &cell) in hint.next.iter().enumerate() {
                assert_eq!(attempt.hint().unwrap().next, hint.next[index..]);
                attempt.apply(Action::Choose(cell)).unwrap();
            }
            assert_eq!(attempt.hint(), None);
        }
        attempt.apply(Action::Submit).unwrap();
        assert!(attempt.strict || attempt.is_cheapest(), "{attempt:?}");
    }
}

#[test]
fn impossible_runs_are_not_restored() {
    let accepts = |level, lives, score, path: &str, won, hints| {
        let path = path.split_whitespace().filter_map(Cell::parse).collect();
        Run::restore(7, false, level, lives, score, false, path, won, hints).is_some()
    };
    let route = "A1 B1 C1 D1 E1 F1 G1 H1 H2 H3 H4 H5 H6 H7 H8";
    assert!(accepts(1, 2, 140, route, true, 1));
    assert!(accepts(2, 0, 140, "", false, 0));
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
}

#[test]
fn a_paid_hint_is_still_free_after_a_reload() {
    let mut run = Run::new(7, false);
    let hint = run.apply(Action::Hint);
    let mut run = reloaded(&run).unwrap();
    assert_eq!((run.apply(Action::Hint), run.lives()), (hint, 2));
    for advice in ["B1", "A1 C1", "A1 Z99", "A1 A2 B2 B1"] {
        let cells = advice.split(' ').filter_map(Cell::parse).collect();
        assert_eq!(run.clone().with_advice(cells), None, "{advice}");
    }
}

#[test]
fn nothing_overflows_at_the_highest_level() {
    let mut run = run_at(Level::MAX, 7, false);
    for cell in run.attempt().board().cheapest_route() {
        run.apply(Action::Choose(cell)).unwrap();
    }
    run.apply(Action::Submit).unwrap();
    assert_eq!(run.score(), u64::MAX);
    assert_eq!(run.apply(Action::NextLevel), Err(Refusal::LastLevel));
    assert!(reloaded(&run).is_some());
}
