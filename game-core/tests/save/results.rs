//! First and best results, and the timer.

use game_core::basin::{self, Game};
use game_core::path::{self, Attempt, Level};
use game_core::puzzle::Puzzle;
use game_core::save::Store;
use game_core::session::Session;
use game_core::{Cell, villages};

use crate::support::disk::Disk;
use crate::{CORNER, board, carry, day, noon, winning_actions};

fn set_timer(store: &mut Store, on: bool) {
    let mut settings = store.settings();
    settings.timer = on;
    store.set_settings(settings, noon(0));
}

fn timed_tap(store: &mut Store, session: &mut Session<Game>, cell: Cell, ms: u32) {
    store.add_time(session, ms, noon(0));
    store
        .play(session, basin::Action::Tap(cell), noon(0))
        .unwrap();
}

/// Solves a board of two springs with `ms` before each, and a reload between them.
fn timed_solve(disk: &Disk, seed: u32, ms: u32) -> Option<u32> {
    let open = || disk.tab().open::<Game>(board(seed), None, noon(0));
    for &spring in board(seed).springs() {
        timed_tap(&mut disk.tab(), &mut open(), spring, ms);
    }
    disk.tab().add_time(&open(), ms, noon(0));
    assert_eq!(
        disk.tab().time_spent(&open()),
        disk.tab().result(&open())?.time_ms
    );
    disk.tab().time_spent(&open())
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
    assert_eq!((totals.solved, totals.best_ms()), (2, Some(2000)));
    assert_eq!(totals.grade(grade).mean_ms(), Some(5000));
}

#[test]
fn a_board_with_an_untimed_move_has_no_time() {
    for timed_at_first in [false, true] {
        let disk = Disk::default();
        let mut store = disk.tab();
        let mut session = store.open::<Game>(board(1), None, noon(0));
        assert_eq!(store.time_spent(&session), Some(0));
        if timed_at_first {
            set_timer(&mut store, true);
            timed_tap(&mut store, &mut session, Cell::new(0, 1), 500);
            set_timer(&mut store, false);
        }
        store
            .play(&mut session, basin::Action::Tap(CORNER), noon(0))
            .unwrap();
        set_timer(&mut store, true);
        assert_eq!(timed_solve(&disk, 1, 1000), None);
        assert_eq!(
            (
                store.totals(Game::KIND).solved,
                store.totals(Game::KIND).best_ms()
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
    assert_eq!(store.totals(Game::KIND).best_ms(), None);
}

#[test]
fn a_replay_can_set_a_best_but_never_changes_the_first_or_the_days_result() {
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
    let results = store.board_result(Attempt::KIND, "14-7-0").unwrap();
    assert_eq!(
        (results.first.finish.hints, results.best.finish.hints),
        (1, 0)
    );
    assert_eq!(store.totals(Attempt::KIND).solved, 2);
}

#[test]
fn playing_on_improves_the_same_solve() {
    // On the last lesson's land, these routes cost 11, and par is 10.
    let (routes, par) = (
        "A5 A4 A3 A2 A1 B5 E7 F7 G7 G6 G5",
        "C1 D1 D2 D3 D4 E4 F4 C4 C5 B5",
    );
    let board = villages::Board::new(villages::Lesson::ALL[7].board().setup().clone());
    let (mut store, mut other) = (Disk::default().tab(), Store::new(None));
    let mut session = store.open::<villages::Game>(board.into(), Some(day(0)), noon(0));
    for (n, names, drops) in [
        (0, routes.to_owned(), 11),
        (3, format!("{routes} {par}"), 10),
    ] {
        for cell in names.split(' ').filter_map(Cell::parse) {
            store
                .play(&mut session, villages::Action::Toggle(cell), noon(n))
                .unwrap();
        }
        carry(&store, &mut other);
        for store in [&store, &other] {
            let solved = store.day("villages", day(0)).solved().unwrap();
            assert_eq!(
                (solved.finish.drops, solved.at, solved.late),
                (Some(drops), noon(0), false)
            );
            assert_eq!(store.result(&session), Some(solved));
        }
    }
    assert_eq!(store.totals("villages").stars, [0, 0, 1]);
}
