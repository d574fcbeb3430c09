//! An import never takes anything away.

use game_core::Cell;
use game_core::Language;
use game_core::basin::{Action, Mark};
use game_core::path::{self, Level, Run};
use game_core::save::{Imported, PathSlot, Settings, Store, Theme};
use serde_json::json;

use crate::support::path::file;
use crate::{CORNER, board, carry, noon, solve, tap, win_attempt, win_levels};

fn devices() -> (Store, Store) {
    (Store::new(None), Store::new(None))
}

fn levels(runs: impl IntoIterator<Item = Run>) -> Vec<u32> {
    runs.into_iter().map(|run| run.level()).collect()
}

/// Run 7 on level 2 of the phone, and played on to level 4 on the laptop.
fn forked_run() -> (Store, Store) {
    let (mut phone, mut laptop) = devices();
    let mut run = phone.start_run(7, false, noon(0));
    win_levels(&mut phone, &mut run, 1, noon(0));
    carry(&phone, &mut laptop);
    win_levels(&mut laptop, &mut run, 2, noon(1));
    (phone, laptop)
}

#[test]
fn springs_and_marks_of_both_are_kept() {
    let (mut phone, mut laptop) = devices();
    let (cells, spring) = (
        [0, 1, 2, 3, 4, 5].map(|col| Cell::new(0, col)),
        board(1).springs()[0],
    );
    let mark = |store: &mut Store, cell, now| {
        let (mut game, action) = (store.basin(board(1)), Action::Mark(cell, Mark::RuledOut));
        store.play_basin(&mut game, action, None, now).unwrap();
    };
    let mut game = laptop.basin(board(1));
    tap(&mut laptop, &mut game, spring, noon(0));
    cells[..5]
        .iter()
        .for_each(|&cell| mark(&mut laptop, cell, noon(0)));
    mark(&mut phone, cells[5], noon(1));
    assert_eq!(carry(&phone, &mut laptop).updated, 1);
    laptop.refresh_basin(&mut game);
    assert_eq!(game.locked(), [spring]);
    assert_eq!(cells.map(|cell| game.mark(cell)), [Some(Mark::RuledOut); 6]);
}

#[test]
fn a_first_result_stays_with_its_own_counts() {
    let (mut phone, mut laptop) = devices();
    let (mut clean, mut messy) = (phone.basin(board(1)), laptop.basin(board(1)));
    solve(&mut phone, &mut clean, None, noon(0));
    tap(&mut laptop, &mut messy, CORNER, noon(1));
    solve(&mut laptop, &mut messy, None, noon(1));
    carry(&laptop, &mut phone);
    carry(&phone, &mut laptop);
    for store in [phone, laptop] {
        let (game, code) = (store.basin(board(1)), board(1).config().unwrap().code());
        assert_eq!((game.stars(), game.wrong_taps()), (Some(3), 0));
        let first = store.board_result("basin", &code).unwrap().first;
        assert_eq!(
            (first.finish.stars, first.finish.mistakes, first.at),
            (Some(3), 0, noon(0))
        );
    }
}

#[test]
fn a_won_path_outranks_a_later_unfinished_one() {
    let (mut phone, mut laptop) = devices();
    let slot = PathSlot::Practice(Level::new(3, 0).unwrap());
    let won = win_attempt(&mut laptop, slot, noon(0));
    let mut begun = phone.attempt(slot);
    for action in [path::Action::Choose(path::WELL), path::Action::Hint] {
        phone
            .play_attempt(slot, &mut begun, action, noon(1))
            .unwrap();
    }
    carry(&phone, &mut laptop);
    carry(&laptop, &mut phone);
    for attempt in [phone.attempt(slot), laptop.attempt(slot)] {
        assert_eq!((attempt.won(), attempt.hints()), (won.won(), 0));
    }
}

#[test]
fn the_further_state_of_a_run_wins_over_a_later_end() {
    let (mut phone, mut laptop) = forked_run();
    phone.clear_run(noon(2));
    carry(&phone, &mut laptop);
    carry(&laptop, &mut phone);
    for store in [phone, laptop] {
        assert_eq!(
            (levels(store.run()), levels(store.other_runs())),
            (vec![4], vec![])
        );
    }
}

#[test]
fn an_end_from_the_first_release_ends_no_live_run() {
    let (_, mut laptop) = forked_run();
    let stamp = noon(2).unix_ms();
    let ended =
        file(json!({"run:7": {"format": 1, "stamp": stamp, "played": stamp, "ended": true}}));
    laptop.import(&ended, noon(3)).unwrap();
    assert_eq!(levels(laptop.run()), [4]);

    let mut phone = Store::new(None);
    phone.import(&ended, noon(3)).unwrap();
    carry(&laptop, &mut phone);
    assert_eq!(
        (levels(phone.run()), levels(phone.other_runs())),
        (vec![], vec![4])
    );
}

#[test]
fn a_live_run_that_a_further_end_displaces_can_be_resumed() {
    let (mut phone, mut laptop) = forked_run();
    laptop.clear_run(noon(2));
    carry(&laptop, &mut phone);
    assert_eq!(
        (levels(phone.run()), levels(phone.other_runs())),
        (vec![], vec![2])
    );
    assert_eq!(carry(&laptop, &mut phone), Imported::default());
    let mut run = phone.resume_run(&phone.other_runs()[0], noon(3)).unwrap();
    win_levels(&mut phone, &mut run, 1, noon(3));
    assert_eq!(
        (levels(phone.run()), levels(phone.other_runs())),
        (vec![3], vec![])
    );
}

#[test]
fn a_run_that_is_overtaken_is_kept_only_if_it_had_more_lives() {
    let (mut phone, laptop) = forked_run();
    carry(&laptop, &mut phone);
    assert_eq!(
        (levels(phone.run()), levels(phone.other_runs())),
        (vec![4], vec![])
    );

    let (mut phone, mut laptop) = forked_run();
    let mut run = laptop.run().unwrap();
    laptop
        .play_run(&mut run, path::Action::Hint, noon(2))
        .unwrap();
    carry(&laptop, &mut phone);
    assert_eq!(
        (levels(phone.run()), levels(phone.other_runs())),
        (vec![4], vec![2])
    );
    phone.resume_run(&phone.other_runs()[0], noon(3)).unwrap();
    assert_eq!(
        (levels(phone.run()), levels(phone.other_runs())),
        (vec![2], vec![4])
    );
}

fn choose(store: &mut Store, n: i32, change: impl FnOnce(&mut Settings)) {
    let mut settings = store.settings();
    change(&mut settings);
    store.set_settings(settings, noon(n));
}

#[test]
fn only_settings_that_were_touched_are_imported() {
    let (mut phone, mut laptop) = devices();
    choose(&mut laptop, 0, |s| {
        (s.theme, s.timer, s.language) = (Theme::Dark, true, Language::new("sw"))
    });
    choose(&mut phone, 1, |s| (s.two_tap_pour, s.timer) = (true, true));
    choose(&mut phone, 2, |s| s.timer = false);
    carry(&phone, &mut laptop);
    let merged = laptop.settings();
    assert_eq!(
        (merged.theme, merged.language),
        (Theme::Dark, Language::new("sw"))
    );
    assert!(merged.two_tap_pour && !merged.timer && !merged.axes_open);
}

#[test]
fn the_first_releases_defaults_were_never_chosen() {
    let old = file(json!({"settings": {
        "format": 1, "stamp": noon(1).unix_ms(), "theme": "system", "clouds_paused": true,
        "show_heights": true, "show_downhill": true,
    }}));
    let mut store = Store::new(None);
    choose(&mut store, 0, |s| {
        (s.theme, s.show_heights) = (Theme::Light, false)
    });
    store.import(&old, noon(2)).unwrap();
    let merged = store.settings();
    assert_eq!((merged.theme, merged.clouds_paused), (Theme::Light, true));
    assert!(!merged.show_heights && !merged.show_downhill);
}
