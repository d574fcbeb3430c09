//! A board has one result, and one clock.

use game_core::Cell;
use game_core::basin::{self, Game};
use game_core::path::{self, Attempt, Level};
use game_core::puzzle::{Command, Kind, Puzzle};
use game_core::save::{Moment, Store};
use game_core::session::{Play, Session, Unrecorded};
use game_core::source::Source;
use game_core::with_puzzle;

use crate::support::disk::Disk;
use crate::support::player::{Player, advance, board_of, handmade};
use crate::{
    best_ms, board, day, noon, noon_ms, open, open_basin, overview, set_timer, solve,
    winning_actions, wrong_cell,
};

/// The moment `ms` after noon on day 0.
fn after(ms: u32) -> Moment {
    Moment::new(noon_ms(0) + i64::from(ms), 0)
}

/// Taps after `ms` of thought, which began at noon plus `from`.
fn timed_tap(store: &mut Store, session: &mut Session<Game>, cell: Cell, [from, ms]: [u32; 2]) {
    store.add_time(session, ms, after(from + ms));
    crate::tap(store, session, cell, after(from + ms));
}

/// Solves a board of two springs with `ms` before each, and a reload between them.
fn timed_solve(disk: &Disk, seed: u32, ms: u32) -> Option<u32> {
    let open = || disk.tab().open::<Game>(board(seed), None, noon(0));
    for (minute, &spring) in (1..).zip(board(seed).springs()) {
        timed_tap(&mut disk.tab(), &mut open(), spring, [minute * 60_000, ms]);
    }
    disk.tab().add_time(&open(), ms, noon(1));
    let shown = disk.tab().time_spent(&open(), ms, noon(2));
    assert_eq!(shown, disk.tab().result(&open()).unwrap().time_ms);
    shown
}

#[test]
fn the_timer_adds_up_until_the_first_solve_and_feeds_the_totals() {
    let disk = Disk::default();
    set_timer(&mut disk.tab(), true);
    let grade = board(1).grade();
    let alike = (2..).find(|&seed| board(seed).grade() == grade).unwrap();
    assert_eq!(
        [timed_solve(&disk, 1, 4000), timed_solve(&disk, alike, 1000)],
        [Some(8000), Some(2000)]
    );
    let totals = disk.tab().totals(Game::KIND);
    assert_eq!((totals.solved, best_ms(totals)), (2, Some(2000)));
    assert_eq!(totals.grade(grade).mean_ms(), Some(5000));
}

#[test]
fn a_board_with_an_untimed_move_has_no_time() {
    for timed_at_first in [false, true] {
        let disk = Disk::default();
        let mut store = disk.tab();
        let mut session = store.open::<Game>(board(1), None, noon(0));
        assert_eq!(store.time_spent(&session, 0, noon(0)), Some(0));
        if timed_at_first {
            set_timer(&mut store, true);
            timed_tap(&mut store, &mut session, Cell::new(0, 1), [0, 500]);
            set_timer(&mut store, false);
        }
        store
            .play(&mut session, basin::Action::Tap(wrong_cell()), noon(0))
            .unwrap();
        set_timer(&mut store, true);
        assert_eq!(timed_solve(&disk, 1, 1000), None);
        assert_eq!(
            (
                store.totals(Game::KIND).solved,
                best_ms(store.totals(Game::KIND))
            ),
            (1, None)
        );
    }
}

#[test]
fn giving_up_sets_no_best_time() {
    let disk = Disk::default();
    let mut store = disk.tab();
    set_timer(&mut store, true);
    let mut session = store.open::<Game>(board(1), None, noon(0));
    store.add_time(&session, 10, noon(0));
    store
        .play(&mut session, basin::Action::GiveUp, noon(0))
        .unwrap();
    assert_eq!(timed_solve(&disk, 1, 10), Some(30));
    assert!(store.result(&session).unwrap().finish.gave_up);
    assert_eq!(best_ms(store.totals(Game::KIND)), None);
}

#[test]
fn a_replay_without_the_hint_changes_neither_the_boards_nor_the_days_result() {
    let mut store = Disk::default().tab();
    let level = path::Board::new(Level::new(14, 7).unwrap());
    for (board, daily) in [(level, None), (path::Board::daily(day(0)), Some(day(0)))] {
        let mut session = store.open::<Attempt>(board, daily, noon(0));
        store
            .play(&mut session, path::Action::Hint, noon(0))
            .unwrap();
        store.replay(&mut session, noon(0));
        assert_eq!(
            session.game().hints(),
            1,
            "an unsolved board keeps its help"
        );
        for n in [0, 1] {
            for action in winning_actions(session.game()) {
                store.play(&mut session, action, noon(n)).unwrap();
            }
            store.replay(&mut session, noon(n));
        }
        let result = store.result(&session).unwrap();
        assert_eq!(
            (result.finish.hints, result.at, result.late),
            (1, noon(0), false)
        );
    }
    let result = store.board_result(Attempt::KIND, "14-7-0").unwrap();
    assert_eq!(result.finish.hints, 1);
    assert_eq!(store.totals(Attempt::KIND).solved, 2);
}

#[test]
fn two_windows_on_one_board_count_its_time_once() {
    let disk = Disk::default();
    let (mut left, mut right) = (disk.tab(), disk.tab());
    set_timer(&mut left, true);
    let (mut one, other) = (open_basin(&mut left, 1), open_basin(&mut right, 1));
    timed_tap(&mut left, &mut one, wrong_cell(), [0, 10_000]);
    assert_eq!(
        right.time_spent(&other, 12_000, after(12_000)),
        Some(12_000)
    );
    right.add_time(&other, 15_000, after(15_000));
    left.add_time(&one, 10_000, after(20_000));
    solve(&mut left, &mut one, after(20_000));
    assert_eq!(right.result(&other).unwrap().time_ms, Some(20_000));
}

fn obey<P: Player>(store: &mut Store, session: &mut Session<P>, command: Command) {
    let action = P::command(command).unwrap();
    store.play(session, action, noon(0)).unwrap();
}

#[test]
fn a_replay_of_any_puzzle_is_labelled_and_changes_nothing() {
    fn check<P: Player>(daily: Source) {
        let mut store = Disk::default().tab();
        set_timer(&mut store, true);
        let mut session = open::<P>(&mut store, &daily, noon(0));
        store.add_time(&session, 60_000, noon(0));
        obey(&mut store, &mut session, Command::Hint);
        solve(&mut store, &mut session, noon(0));
        let (result, before) = (store.result(&session).unwrap(), overview(&store, noon(0)));
        assert_eq!((result.finish.hints, result.time_ms), (1, Some(60_000)));
        assert!(!store.is_replay(&session));

        store.replay(&mut session, after(1000));
        assert!(store.is_replay(&session) && session.game().work().is_empty());
        store.add_time(&session, 1000, after(2000));
        solve(&mut store, &mut session, after(2000));
        let session = open::<P>(&mut store, &daily, after(3000));
        assert!(store.is_replay(&session));
        assert_eq!(store.result(&session), Some(result));
        assert_eq!(overview(&store, noon(0)), before);
    }
    for &kind in Kind::ALL {
        with_puzzle!(kind, P => check::<P>(Source::Daily(kind, day(0))));
    }
}

#[test]
fn after_giving_up_a_board_earns_one_star_whatever_is_restarted() {
    fn check<P: Player>(source: Source) {
        let mut store = Disk::default().tab();
        let mut session = open::<P>(&mut store, &source, noon(0));
        obey(&mut store, &mut session, Command::GiveUp);
        advance(&mut store, &mut session, 1, noon(0));
        obey(&mut store, &mut session, Command::Restart);
        store.replay(&mut session, noon(0));
        for _ in 0..2 {
            solve(&mut store, &mut session, noon(0));
            let finish = store.result(&session).unwrap().finish;
            assert_eq!((finish.stars, finish.gave_up), (Some(1), true));
            assert_eq!(store.totals(P::KIND).stars, [1, 0, 0]);
            store.replay(&mut session, noon(0));
        }
    }
    for query in [
        "?villages=V0AgAAAAs0350",
        "?code=B0B0bgTL9",
        "?atlas=sicily-1",
    ] {
        let source = crate::source(query);
        with_puzzle!(source.kind(), P => check::<P>(source));
    }
}

#[test]
fn test_play_reads_and_records_nothing() {
    let (disk, made) = (Disk::default(), handmade(Kind::Basin));
    let mut store = disk.tab();
    let mut trial = Unrecorded(Game::new(board_of::<Game>(&made)));
    while !trial.game().is_over() {
        trial.add_time(&mut store, 1000, noon(0));
        let action = trial.game().good_move();
        trial.play(&mut store, action, noon(0)).unwrap();
    }
    assert_eq!(trial.result(&store), None);
    assert!(disk.contents().items.is_empty());
}
