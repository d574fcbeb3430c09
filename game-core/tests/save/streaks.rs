use game_core::Month;
use game_core::basin::{self, Game};
use game_core::path::{Action, Attempt, WELL};
use game_core::save::{Moment, Store};
use game_core::session::{Day, Session};
use serde_json::json;

use crate::support::disk::Disk;
use crate::support::path::file;
use crate::{board, carry, daily_path, day, local, noon, noon_ms, solve};

fn open(store: &mut Store, n: i32, now: Moment) -> Session<Attempt> {
    crate::open(store, &daily_path(n), now)
}

fn win(store: &mut Store, n: i32, now: Moment) {
    crate::win(store, &daily_path(n), now);
}

fn drops(store: &Store, n: i32) -> Option<u32> {
    store.day("path", day(n)).solved()?.finish.drops
}

fn streak(store: &Store, now: Moment) -> (u32, u32) {
    let streak = store.streak("path", now);
    (streak.current, streak.best)
}

#[test]
fn the_date_is_local() {
    for zone in [-12, 0, 14] {
        assert_eq!([0, 23].map(|h| local(0, h, zone).date()), [day(0); 2]);
    }
    assert!(!local(0, 9, 0).has_begun_somewhere(day(1)));
    assert!(local(0, 10, 0).has_begun_somewhere(day(1)));
    assert_eq!(Moment::new(i64::MAX, i32::MAX).date().parts().0, 9999);
    assert_eq!(Moment::new(i64::MIN, i32::MIN).date().parts().0, 1970);
}

#[test]
fn a_missed_day_ends_a_streak_and_playing_it_late_mends_nothing() {
    let mut store = Disk::default().tab();
    (0..3).for_each(|n| win(&mut store, n, noon(n)));
    let streaks = [2, 3, 4].map(|n| streak(&store, noon(n)));
    assert_eq!(streaks, [(3, 3), (3, 3), (0, 3)]);
    for n in [3, 4, 6] {
        win(&mut store, n, noon(4));
    }
    assert_eq!(streak(&store, noon(4)), (1, 3));
    assert_eq!(streak(&store, noon(6)), (0, 3));
    assert!(drops(&store, 3).is_some());
    assert_eq!(store.streak("basin", noon(4)).best, 0);
}

#[test]
fn a_replay_keeps_the_first_result_and_adds_nothing() {
    let mut store = Disk::default().tab();
    let mut session = crate::win(&mut store, &daily_path(0), noon(0));
    let used = session.game().used();
    store.replay(&mut session, noon(1));
    assert_eq!(drops(&store, 0), Some(used));
    win(&mut store, 0, noon(1));
    assert_eq!(streak(&store, noon(1)), (1, 1));
}

#[test]
fn midnight_takes_nothing_from_a_board_that_was_begun() {
    let disk = Disk::default();
    let mut store = disk.tab();
    let mut session = open(&mut store, 0, local(0, 23, 5));
    let begun = store.play(&mut session, Action::Choose(WELL), local(0, 23, 5));
    assert!(begun.is_ok() && streak(&store, local(0, 23, 5)) == (0, 0));
    let mut store = disk.tab();
    win(&mut store, 0, local(1, 0, 5));
    open(&mut store, 1, local(1, 23, 5));
    win(&mut store, 1, local(2, 0, 5));
    assert_eq!(streak(&store, local(2, 0, 5)), (2, 2));
}

#[test]
fn travel_neither_breaks_nor_inflates_a_streak() {
    let mut store = Disk::default().tab();
    win(&mut store, 0, local(0, 20, -8));
    // From Los Angeles to Sydney, where the next date is already over.
    assert_eq!(streak(&store, local(2, 8, 11)), (1, 1));
    win(&mut store, 2, local(2, 8, 11));
    win(&mut store, 3, local(3, 1, 11));
    // And to Honolulu, where it is the day before again.
    assert_eq!(streak(&store, local(2, 14, -10)), (3, 3));
    win(&mut store, 4, local(4, 12, -10));
    assert_eq!(streak(&store, local(4, 12, -10)), (4, 4));
    // A short hop excuses no day.
    assert_eq!(streak(&store, local(6, 12, -8)), (0, 4));
}

#[test]
fn tomorrows_board_from_a_friend_further_east_counts() {
    let mut store = Disk::default().tab();
    win(&mut store, 1, local(0, 20, 0));
    win(&mut store, 2, noon(2));
    assert_eq!(streak(&store, noon(2)), (2, 2));
}

#[test]
fn a_daily_solved_through_its_code_counts_by_when_it_was_solved() {
    for (solved, opened, best) in [(0, 0, 1), (0, 1, 1), (-9, 0, 1), (1, 1, 0)] {
        let mut store = Disk::default().tab();
        let stars = |store: &Store| store.day("basin", day(0)).solved()?.finish.stars;
        let mut session = store.open::<Game>(board(1), None, noon(solved));
        solve(&mut store, &mut session, noon(solved));
        assert_eq!(stars(&store), None);
        let mut session = store.open::<Game>(board(1), Some(day(0)), noon(opened));
        assert_eq!(stars(&store), Some(3));

        let restart = store.play(&mut session, basin::Action::Restart, noon(2));
        assert!(restart.is_ok());
        solve(&mut store, &mut session, noon(2));
        assert_eq!(store.streak("basin", noon(2)).best, best);
        assert_eq!(store.totals("basin").stars, [0, 0, 1]);
    }
}

#[test]
fn tomorrows_board_before_todays_takes_nothing() {
    let mut store = Disk::default().tab();
    (0..3).for_each(|n| win(&mut store, n, noon(n)));
    win(&mut store, 4, local(3, 20, 0));
    assert_eq!(streak(&store, local(3, 20, 0)), (3, 3));
    win(&mut store, 3, local(3, 21, 0));
    assert_eq!(streak(&store, local(3, 21, 0)), (5, 5));
}

#[test]
fn a_board_opened_on_its_date_counts_until_noon_the_next_day_through_a_reload() {
    for (n, hour, counts) in [(1, 0, true), (1, 11, true), (1, 12, false), (3, 9, false)] {
        let (disk, then) = (Disk::default(), local(n, hour, 5));
        open(&mut disk.tab(), 0, local(0, 23, 5));
        let mut store = disk.tab();
        assert_eq!(store.day("path", day(0)), Day::Begun);
        open(&mut store, 0, then);
        win(&mut store, 0, then);
        assert_eq!(streak(&store, then).1, u32::from(counts));
        assert_eq!(store.day("path", day(0)).solved().unwrap().late, !counts);
    }
}

#[test]
fn opening_on_one_device_does_not_mend_a_late_solve_on_another() {
    let (mut phone, mut laptop) = (Store::new(None), Store::new(None));
    open(&mut phone, 0, noon(0));
    win(&mut laptop, 0, noon(5));
    carry(&laptop, &mut phone);
    carry(&phone, &mut laptop);
    assert_eq!(
        [&phone, &laptop].map(|store| streak(store, noon(5))),
        [(0, 0); 2]
    );
}

#[test]
fn a_late_solve_that_the_first_release_counted_still_counts() {
    let record =
        json!({"format": 1, "on_time": true, "offset": 0, "result": 5, "finished": noon_ms(3)});
    let mut store = Store::new(None);
    store
        .import(&file(json!({"daily-path:2027-01-04": record})), noon(3))
        .unwrap();
    win(&mut store, 0, noon(4));
    assert_eq!((streak(&store, noon(4)).1, drops(&store, 0)), (1, Some(5)));
}

#[test]
fn a_month_tells_each_days_state() {
    let mut store = Disk::default().tab();
    win(&mut store, 0, noon(0));
    win(&mut store, 1, noon(3));
    open(&mut store, 2, noon(3));
    open(&mut store, 3, noon(3));
    let letter = |date| match store.day("path", date) {
        Day::Solved(solved) if solved.late => 'l',
        Day::Solved(_) => 's',
        Day::Begun => 'b',
        _ => '.',
    };
    let month: String = Month::of(day(0)).days().map(letter).collect();
    assert_eq!(month, format!("...sl.b{}", ".".repeat(24)));
}
