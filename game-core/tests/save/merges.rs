//! Three devices play the same boards at random, under clocks that disagree.

use std::sync::{Arc, LazyLock};

use game_core::basin::{self, Board};
use game_core::path::{self, Attempt};
use game_core::save::{Imported, Moment, Store, Theme};
use proptest::prelude::*;

use crate::support::{self, seeded};
use crate::{board, day, local, noon};

static BOARDS: LazyLock<[Arc<Board>; 2]> = LazyLock::new(|| [board(1), board(2)]);

#[derive(Clone, Debug)]
enum Sitting {
    Basin(Vec<support::basin::Move>),
    DailyPath(Vec<support::path::Move>),
    Run {
        resumes: bool,
        moves: Vec<support::path::Move>,
    },
    Settings {
        theme: Theme,
        timer: bool,
    },
}

/// Sittings, each on one of two boards or runs, on one of two days and in one of two zones.
fn device() -> impl Strategy<Value = Vec<(Sitting, [bool; 3])>> {
    let theme = prop::sample::select(&[Theme::Light, Theme::Dark][..]);
    let sitting = prop_oneof![
        support::basin::moves(40).prop_map(Sitting::Basin),
        support::path::moves(60).prop_map(Sitting::DailyPath),
        (any::<bool>(), support::path::moves(60))
            .prop_map(|(resumes, moves)| Sitting::Run { resumes, moves }),
        (theme, any::<bool>()).prop_map(|(theme, timer)| Sitting::Settings { theme, timer }),
    ];
    prop::collection::vec((sitting, any::<[bool; 3]>()), 0..10)
}

fn sit(store: &mut Store, sitting: &Sitting, which: u8, now: Moment) {
    let (board, date) = (&BOARDS[usize::from(which)], day(which.into()));
    match sitting {
        Sitting::Basin(moves) => {
            let mut session = store.open::<basin::Game>(board.clone(), Some(date), now);
            for one in moves {
                _ = store.play(&mut session, one.on(board), now);
            }
        }
        Sitting::DailyPath(moves) => {
            let mut session = store.open::<Attempt>(path::Board::daily(date), Some(date), now);
            for one in moves {
                let action = one.on(session.game());
                _ = store.play(&mut session, action, now);
            }
        }
        Sitting::Run { resumes, moves } => {
            let resumed = store.run().filter(|_| *resumes);
            let mut run = resumed.unwrap_or_else(|| store.start_run(which.into(), which == 1, now));
            for one in moves {
                let action = one.on(run.attempt());
                _ = store.play_run(&mut run, action, now);
            }
        }
        &Sitting::Settings { theme, timer } => {
            let mut settings = store.settings();
            (settings.theme, settings.timer, settings.last_board) = (theme, timer, board.config());
            store.set_settings(settings, now);
        }
    }
}

/// No two devices act in the same millisecond.
fn played(number: usize, sittings: &[(Sitting, [bool; 3])]) -> Store {
    let mut store = Store::new(None);
    for (sitting, [which, later, east]) in sittings {
        let zone = i32::from(*east) * 9;
        let ms = local((*later).into(), 12, zone).unix_ms() as i64 + number as i64 * 60_000;
        sit(
            &mut store,
            sitting,
            (*which).into(),
            Moment::new(ms, zone * 60),
        );
    }
    store
}

fn assert_holds_all_of(merged: &Store, device: &Store) {
    assert!(merged.scores().high >= device.scores().high);
    assert!(merged.scores().strict_high >= device.scores().strict_high);
    assert!(merged.levels().len() >= device.levels().len());
    let [all, one] = [merged, device].map(|store| store.stats(noon(2)));
    assert!(all.basin_streak.best >= one.basin_streak.best);
    assert!(all.path_streak.best >= one.path_streak.best);
    for (n, board) in BOARDS.iter().enumerate() {
        let [all, one] = [merged, device].map(|store| store.basin(board.clone()));
        assert!(one.locked().iter().all(|cell| all.locked().contains(cell)));
        for cell in game_core::Cell::all(8).filter(|&cell| one.mark(cell).is_some()) {
            assert!(all.mark(cell).is_some() || all.locked().contains(&cell));
        }
        let has_all_help = all.wrong_taps() >= one.wrong_taps()
            && all.hints() >= one.hints()
            && all.gave_up() >= one.gave_up();
        assert!(all.stars().is_some() || one.stars().is_none() && has_all_help);

        let slot = game_core::save::PathSlot::Daily(day(n as i32));
        let [all, one] = [merged, device].map(|store| store.attempt(slot));
        assert!(all.won().is_some() || one.won().is_none() && all.path().len() >= one.path().len());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn merging_loses_nothing_in_any_order_and_repeats_change_nothing(devices in [device(), device(), device()]) {
        let (devices, now) = ([0, 1, 2].map(|n| played(n, &devices[n])), noon(2));
        let files = devices.each_ref().map(Store::export);
        let mut views = Vec::new();
        for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
            let mut merged = Store::new(None);
            for device in order {
                let runs = merged.run().into_iter().chain(merged.other_runs());
                let before: Vec<_> = runs.map(|run| run.seed()).collect();
                merged.import(files[device].as_bytes(), now).unwrap();
                let after: Vec<_> = merged.run().into_iter().chain(merged.other_runs()).collect();
                prop_assert!(before.iter().all(|&seed| after.iter().any(|run| run.seed() == seed)));
            }
            for (device, file) in devices.iter().zip(&files) {
                prop_assert_eq!(merged.import(file.as_bytes(), now), Ok(Imported::default()));
                assert_holds_all_of(&merged, device);
            }
            let days = [0, 1].map(|n| ["basin", "path"].map(|kind| merged.day(kind, day(n))));
            views.push((merged.stats(now), merged.scores(), merged.settings(), days));
            prop_assert_eq!(merged.take_notices().len(), 1, "only that nothing is stored");
        }
        prop_assert!(views.iter().all(|view| *view == views[0]));
    }
}

#[test]
fn the_first_stars_outlast_a_better_finish_elsewhere() {
    let (mut phone, mut laptop) = (Store::new(None), Store::new(None));
    let (mut first, mut second) = (phone.basin(board(1)), laptop.basin(board(1)));
    crate::tap(&mut phone, &mut first, crate::CORNER, noon(0));
    crate::solve(&mut phone, &mut first, None, noon(0));
    crate::solve(&mut laptop, &mut second, None, noon(1));
    laptop.import(phone.export().as_bytes(), noon(2)).unwrap();
    laptop.refresh_basin(&mut second);
    assert_eq!((second.stars(), second.wrong_taps()), (Some(2), 1));
}
