//! Three devices play the same boards at random, under clocks that disagree.

use std::sync::Arc;

use game_core::basin::Board;
use game_core::path::{Action, Attempt};
use game_core::save::{Imported, PathSlot, Store, Theme};

use crate::dice::Dice;
use crate::{board, day, local, noon};

fn path_action(dice: &mut Dice, attempt: &Attempt) -> Action {
    let route = attempt.board().cheapest_route();
    match (dice.below(40), route.get(attempt.path().len())) {
        (0, _) => Action::Reset,
        (1, _) => Action::Hint,
        (2, _) => Action::Undo,
        _ if attempt.won().is_some() => Action::NextLevel,
        (_, Some(&next)) => Action::Choose(next),
        (_, None) => Action::Submit,
    }
}

fn random_device(dice: &mut Dice, boards: &[Arc<Board>]) -> Store {
    let mut store = Store::new(None);
    for _ in 0..12 {
        let now = local(dice.below(2) as i32, 12, dice.pick(&[0, 9]));
        let (which, moves) = (dice.below(2), 0..dice.below(40));
        match dice.below(4) {
            0 => {
                let mut game = store.basin(boards[which].clone());
                for _ in moves {
                    let action = dice.basin_action(game.board());
                    _ = store.play_basin(&mut game, action, Some(day(which as i32)), now);
                }
            }
            1 => {
                let resumed = store.run().filter(|_| dice.below(3) > 0);
                let mut run =
                    resumed.unwrap_or_else(|| store.start_run(which as u32, which == 1, now));
                for _ in moves {
                    let action = path_action(dice, run.attempt());
                    _ = store.play_run(&mut run, action, now);
                }
            }
            2 => {
                let slot = PathSlot::Daily(day(which as i32));
                let mut attempt = store.attempt(slot);
                for _ in moves {
                    let action = path_action(dice, &attempt);
                    _ = store.play_attempt(slot, &mut attempt, action, now);
                }
            }
            _ => {
                let mut settings = store.settings();
                settings.theme = dice.pick(&[Theme::Light, Theme::Dark]);
                settings.last_board = boards[which].config();
                store.set_settings(settings, now);
            }
        }
    }
    store
}

#[test]
fn merging_loses_nothing_in_any_order_and_repeats_change_nothing() {
    let (mut dice, boards, now) = (Dice::new(3), [board(1), board(2)], noon(2));
    for _ in 0..25 {
        let devices = [(); 3].map(|()| random_device(&mut dice, &boards));
        let files = devices.each_ref().map(Store::export);
        let [mut merged, others @ ..] = [[0, 1, 2], [2, 1, 0], [1, 2, 0]].map(|order| {
            let mut store = Store::new(None);
            for device in order {
                store.import(files[device].as_bytes(), now).unwrap();
            }
            store
        });
        assert!(others.iter().all(|other| other.export() == merged.export()));

        for (device, file) in devices.iter().zip(&files) {
            assert_eq!(merged.import(file.as_bytes(), now), Ok(Imported::default()));
            assert!(merged.scores().high >= device.scores().high);
            assert!(merged.scores().strict_high >= device.scores().strict_high);
            assert!(merged.levels().len() >= device.levels().len());
            let [all, one] = [&merged, device].map(|store| store.stats(now));
            assert!(all.basin_streak.best >= one.basin_streak.best);
            assert!(all.path_streak.best >= one.path_streak.best);
            for board in &boards {
                let [all, one] = [&merged, device].map(|store| store.basin(board.clone()));
                assert!(all.wrong_taps() >= one.wrong_taps() && all.hints() >= one.hints());
                assert!(all.gave_up() >= one.gave_up());
                assert!(all.stars().is_some() >= one.stars().is_some());
            }
        }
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
