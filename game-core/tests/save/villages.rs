//! A solve of Villages goes on improving, and its clock runs, until par or Finish.

use game_core::Cell;
use game_core::puzzle::{Kind, Puzzle};
use game_core::save::{Moment, Store};
use game_core::session::{Session, Solved};
use game_core::source::Source;
use game_core::villages::{Action, Game, Refusal};

use crate::support::player::advance;
use crate::{best_ms, carry, day, devices, local, noon, noon_ms, open, set_timer, solve};

fn daily() -> Source {
    Source::Daily(Kind::Villages, day(0))
}

/// Waters every village of the day, with `spare` trenches of one drop that it does not need.
fn watered(store: &mut Store, spare: usize, now: Moment) -> Session<Game> {
    let mut session = open::<Game>(store, &daily(), now);
    store.add_time(&session, 2000, now);
    let board = session.game().board().clone();
    let needed = board.par_network();
    let is_spare =
        |cell: &Cell| board.setup().tile(*cell).cost() == Some(1) && !needed.contains(cell);
    let spares = Cell::all(board.setup().size()).filter(is_spare).take(spare);
    for cell in spares.chain(needed.clone()) {
        store.play(&mut session, Action::Toggle(cell), now).unwrap();
    }
    session
}

/// The day's stars, those that it had in time if they were fewer, and whether it is late.
fn marks(store: &Store) -> (u8, Option<u8>, bool) {
    let Solved {
        finish,
        in_time,
        late,
        ..
    } = store.day("villages", day(0)).solved().unwrap();
    (finish.stars.unwrap(), in_time.and_then(|it| it.stars), late)
}

fn later(seconds: i64) -> Moment {
    Moment::new(noon_ms(0) + seconds * 1000, 0)
}

#[test]
fn the_clock_runs_until_par() {
    let (mut store, _) = devices();
    set_timer(&mut store, true);
    let mut session = watered(&mut store, 1, noon(0));
    assert_eq!(marks(&store), (2, None, false));
    assert_eq!(store.time_spent(&session, 5000, later(5)), Some(7000));
    assert_eq!(store.in_play(Kind::Villages), Some(daily()));

    store.add_time(&session, 40_000, later(40));
    solve(&mut store, &mut session, later(40));
    let (result, totals) = (store.result(&session).unwrap(), store.totals("villages"));
    assert_eq!([result.time_ms, best_ms(totals)], [Some(42_000); 2]);
    assert_eq!((marks(&store), totals.stars), ((3, None, false), [0, 0, 1]));
    assert!(!store.is_replay(&session));
    assert_eq!(store.in_play(Kind::Villages), None);
}

#[test]
fn finish_stops_the_clock_and_the_improving() {
    let (mut store, _) = devices();
    set_timer(&mut store, true);
    let mut session = watered(&mut store, 1, noon(0));
    store.add_time(&session, 10_000, later(10));
    store.play(&mut session, Action::Finish, later(10)).unwrap();
    assert_eq!(store.time_spent(&session, 5000, later(15)), Some(12_000));
    assert_eq!(store.in_play(Kind::Villages), None);

    let mut session = open::<Game>(&mut store, &daily(), later(20));
    let undone = store.play(&mut session, Action::Restart, later(20));
    assert_eq!(undone, Err(Refusal::Finished));
    store.replay(&mut session, later(20));
    solve(&mut store, &mut session, later(30));
    assert_eq!(session.game().finish().unwrap().stars, Some(3));
    assert_eq!(marks(&store), (2, None, false));
    assert_eq!(store.totals("villages").stars, [0, 1, 0]);
    assert_eq!(store.result(&session).unwrap().time_ms, Some(12_000));
}

#[test]
fn an_improvement_after_the_days_time_is_late_and_the_streak_stays() {
    for (then, expected) in [
        (local(1, 11, 0), (3, None, false)),
        (noon(7), (3, Some(1), true)),
    ] {
        let (mut store, mut other) = devices();
        watered(&mut store, 2, noon(0));
        carry(&store, &mut other);
        let mut session = open::<Game>(&mut store, &daily(), then);
        assert_eq!(marks(&store), (1, None, false));
        solve(&mut store, &mut session, then);
        carry(&store, &mut other);
        for mut store in [store, other] {
            assert_eq!(marks(&store), expected);
            let session = open::<Game>(&mut store, &daily(), noon(9));
            assert_eq!(marks(&store), expected, "opening it changes nothing");
            let result = store.result(&session).unwrap();
            assert_eq!(store.day("villages", day(0)).solved(), Some(result));
            assert_eq!(result.at, noon(0));
            assert_eq!(store.streak("villages", noon(9)).best, 1);
            assert_eq!(store.totals("villages").stars, [0, 0, 1]);
        }
    }
}

#[test]
fn a_late_improvement_stays_late_beside_another_devices_solve() {
    let (mut phone, mut laptop) = devices();
    let mut session = watered(&mut phone, 3, noon(0));
    watered(&mut laptop, 2, later(60));
    advance(&mut phone, &mut session, 2, noon(7));
    carry(&laptop, &mut phone);
    assert_eq!(marks(&phone), (2, Some(1), true));
    solve(&mut phone, &mut session, noon(31));
    assert_eq!(marks(&phone), (3, Some(1), true));
}

#[test]
fn another_devices_replay_leaves_a_solve_that_is_going_on() {
    let (mut phone, mut laptop) = devices();
    let mut replay = watered(&mut phone, 2, noon(0));
    phone.play(&mut replay, Action::Finish, noon(0)).unwrap();
    phone.replay(&mut replay, noon(0));
    solve(&mut phone, &mut replay, later(90));
    let dug = watered(&mut laptop, 1, later(60)).game().dug();
    carry(&phone, &mut laptop);
    carry(&laptop, &mut phone);
    for mut store in [phone, laptop] {
        let mut session = open::<Game>(&mut store, &daily(), later(100));
        assert_eq!(session.game().dug(), dug);
        solve(&mut store, &mut session, later(100));
        assert_eq!(marks(&store), (3, None, false));
    }
}

#[test]
fn of_two_kept_attempts_the_import_says_which_stayed() {
    let (mut phone, mut laptop) = devices();
    for (index, store) in [&mut phone, &mut laptop].into_iter().enumerate() {
        let now = later(index as i64 * 60);
        let mut session = open::<Game>(store, &daily(), now);
        let cell = session.game().board().par_network()[index];
        for action in [Action::Toggle(cell), Action::Keep] {
            store.play(&mut session, action, now).unwrap();
        }
    }
    let imported = phone.import(laptop.export().as_bytes(), later(120));
    let clashes = imported.unwrap().clashes;
    assert!(matches!(&clashes[..], [clash] if clash.file_won));
}
