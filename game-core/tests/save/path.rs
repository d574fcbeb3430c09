use game_core::basin::Game;
use game_core::path::{Action, Attempt, Board, Level, Outcome, Refusal, Scores, TestTool, WELL};
use game_core::save::Refresh;

use crate::support::disk::Disk;
use crate::{noon, open, source, win, win_levels, winning_actions};

const START: Action = Action::Choose(WELL);

#[test]
fn a_run_resumes_mid_path_and_keeps_its_undo_history_until_then() {
    let (disk, now) = (Disk::default(), noon(0));
    let mut store = disk.tab();
    let mut run = store.start_run(7, false, now);
    win_levels(&mut store, &mut run, 11, now);
    store.play_run(&mut run, START, now).unwrap();
    assert_eq!(store.refresh_run(&mut run), Refresh::Unchanged);
    assert!(run.attempt().can_undo());

    let resumed = disk.tab().run().unwrap();
    assert_eq!(resumed.attempt().board(), run.attempt().board());
    assert_eq!(resumed.attempt().path(), [WELL]);
    let scores = store.scores();
    assert_eq!((scores.high, scores.best_level), (resumed.score(), 12));
    let levels = store.level_page(1);
    assert!(levels.iter().map(|r| r.level.number()).eq(1..=12));
    let points = levels.iter().filter_map(|record| record.best);
    assert_eq!(points.map(|best| best.points).sum::<u64>(), run.score());
}

#[test]
fn a_stale_tab_catches_up_and_never_scores_twice() {
    let (disk, now) = (Disk::default(), noon(0));
    let (mut ahead, mut behind) = (disk.tab(), disk.tab());
    let mut run = ahead.start_run(7, false, now);
    let mut stale = run.clone();
    for action in winning_actions(run.attempt()) {
        ahead.play_run(&mut run, action, now).unwrap();
    }
    let again = behind.play_run(&mut stale, Action::Submit, now);
    assert_eq!(again, Err(Refusal::Frozen));
    assert_eq!(stale.score(), run.score());

    ahead.play_run(&mut run, Action::NextLevel, now).unwrap();
    let dropped = behind.play_run(&mut stale, START, now);
    assert_eq!((dropped, stale.level()), (Err(Refusal::MovedOn), 2));
    assert_eq!(ahead.run().unwrap().attempt().path(), []);

    ahead.start_run(8, false, now);
    let dead = behind.play_run(&mut stale, START, now);
    assert_eq!(dead, Err(Refusal::RunEnded));
    assert_eq!(behind.run().unwrap().seed(), 8);
    assert_eq!(behind.scores().high, run.score());
}

#[test]
fn the_last_life_is_not_taken_by_a_stale_tab_and_ends_only_the_run() {
    let (mut store, now) = (Disk::default().tab(), noon(0));
    let mut run = store.start_run(7, false, now);
    win_levels(&mut store, &mut run, 1, now);
    let mut stale = run.clone();
    for action in [START, Action::Reset, START, Action::Reset, START] {
        store.play_run(&mut run, action, now).unwrap();
    }
    let unasked = store.play_run(&mut stale, Action::Reset, now);
    assert_eq!(unasked, Err(Refusal::MovedOn));
    let asked = store.play_run(&mut run, Action::Reset, now);
    assert_eq!(asked, Ok(Outcome::GameOver));
    assert_eq!((store.run(), store.scores().high), (None, run.score()));
    assert_eq!(store.refresh_run(&mut stale), Refresh::Ended);
    assert_eq!(store.refresh_run(&mut run), Refresh::Unchanged);
}

#[test]
fn strict_runs_score_apart_and_test_tools_score_nothing() {
    let (mut store, now) = (Disk::default().tab(), noon(0));
    let mut run = store.start_run(1, true, now);
    win_levels(&mut store, &mut run, 1, now);
    let (scores, levels) = (store.scores(), store.level_page(1));
    assert_eq!((scores.high, scores.strict_high), (0, run.score()));

    let mut run = store.start_run(2, false, now);
    let skip = Action::Test(TestTool::NextLevel);
    store.play_run(&mut run, skip, now).unwrap();
    win_levels(&mut store, &mut run, 3, now);
    assert_eq!((store.scores(), store.level_page(1)), (scores, levels));
    assert!(store.run().unwrap().used_test_tools());
}

#[test]
fn practice_is_saved_apart_and_gives_no_hint_for_the_board_of_a_run() {
    let (mut store, now) = (Disk::default().tab(), noon(0));
    let level = Level::new(1, 0).unwrap();
    let practice = source("?path=1");
    let mut session = win(&mut store, &practice, now);
    assert!(
        open::<Attempt>(&mut store, &practice, now)
            .game()
            .won()
            .is_some()
    );
    assert_eq!((store.scores(), store.run()), (Scores::default(), None));

    store.replay(&mut session, now);
    assert_eq!(
        open::<Attempt>(&mut store, &practice, now).game().path(),
        []
    );
    let mut run = store.start_run(7, false, now);
    let hint = store.play(&mut session, Action::Hint, now);
    assert_eq!(hint, Err(Refusal::Guarded));
    for action in winning_actions(run.attempt()) {
        store.play_run(&mut run, action, now).unwrap();
    }
    assert!(!store.guards(&Board::new(level)));
    let hint = store.play(&mut session, Action::Hint, now);
    assert!(matches!(hint, Ok(Outcome::Hint(_))));
}

#[test]
fn a_move_costs_the_same_with_any_history() {
    let traffic = [1, 40].map(|boards| {
        let (disk, now) = (Disk::default(), noon(0));
        let mut store = disk.tab();
        for seed in 1..=boards {
            let daily = Some(crate::day(seed as i32));
            let mut session = store.open::<Game>(crate::board(seed), daily, now);
            crate::solve(&mut store, &mut session, now);
        }
        let mut run = store.start_run(7, false, now);
        let mut session = store.open::<Game>(crate::board(0), Some(crate::day(0)), now);
        disk.contents().traffic = 0;
        win_levels(&mut store, &mut run, 1, now);
        crate::solve(&mut store, &mut session, now);
        disk.contents().traffic
    });
    assert!(traffic[1] <= traffic[0] + traffic[0] / 100, "{traffic:?}");
}

#[test]
fn a_stale_tab_does_not_pay_for_a_hint_that_it_took_to_be_free() {
    let (mut store, now) = (Disk::default().tab(), noon(0));
    let mut run = store.start_run(7, false, now);
    store.play_run(&mut run, Action::Hint, now).unwrap();
    let mut stale = run.clone();
    for cell in run.attempt().hint().unwrap().next.clone() {
        store.play_run(&mut run, Action::Choose(cell), now).unwrap();
    }
    let unasked = store.play_run(&mut stale, Action::Hint, now);
    assert_eq!((unasked, stale.lives()), (Err(Refusal::MovedOn), 2));
}

#[test]
fn an_ended_run_remembers_that_it_was_strict() {
    let disk = Disk::default();
    for (n, strict) in [(0, true), (1, false), (2, true)] {
        disk.tab().start_run(n as u32, strict, noon(n));
        assert_eq!(disk.tab().last_run_was_strict(), strict);
        disk.tab().clear_run(noon(n));
        assert_eq!(disk.tab().last_run_was_strict(), strict);
    }
}

#[test]
fn levels_know_the_current_runs_boards_and_wins_in_practice() {
    let (mut store, now) = (Disk::default().tab(), noon(0));
    let mut run = store.start_run(7, false, now);
    win_levels(&mut store, &mut run, 11, now);
    let mut run = store.start_run(3, false, now);
    win_levels(&mut store, &mut run, 10, now);
    let mut session = win(&mut store, &source("?path=12-7-0"), now);
    let points = session.game().won().unwrap();
    store.replay(&mut session, now);

    let [.., eleventh, twelfth] = store.level_page(1)[..] else {
        panic!("no levels");
    };
    assert_eq!(
        (eleventh.level.seed(), eleventh.in_run),
        (7, Level::new(11, 3))
    );
    assert_eq!(
        (eleventh.practice, twelfth.best, twelfth.in_run),
        (None, None, None)
    );
    assert_eq!(twelfth.practice.unwrap().points, points.total());
}
