//! An import never takes anything away.

use game_core::basin::{Action, Game, Mark};
use game_core::path::{self, Attempt, Run};
use game_core::puzzle::Kind;
use game_core::save::{Clash, Imported, Settings, Store, Theme};
use game_core::source::Source;
use game_core::{Cell, Language, Side};
use serde_json::json;

use crate::support::path::file;
use crate::support::player::{advance, handmade};
use crate::{
    best_ms, board, carry, coded, daily_path, day, devices, noon, noon_ms, open, open_basin,
    records_of, set_timer, solve, solved, source, tap, win, win_levels, wrong_cell,
};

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

/// The phone of a [`forked_run`], after it imports a laptop that has spent a life on a hint.
fn overtaken_with_more_lives() -> Store {
    let (mut phone, mut laptop) = forked_run();
    let mut run = laptop.run().unwrap();
    laptop
        .play_run(&mut run, path::Action::Hint, noon(2))
        .unwrap();
    carry(&laptop, &mut phone);
    phone
}

#[test]
fn springs_and_marks_of_both_are_kept() {
    let (mut phone, mut laptop) = devices();
    let (cells, spring) = (
        [0, 1, 2, 3, 4, 5].map(|col| Cell::new(0, col)),
        board(1).springs()[0],
    );
    let mark = |store: &mut Store, cell, now| {
        let (mut session, action) = (open_basin(store, 1), Action::Mark(cell, Mark::RuledOut));
        store.play(&mut session, action, now).unwrap();
    };
    let mut session = open_basin(&mut laptop, 1);
    tap(&mut laptop, &mut session, spring, noon(0));
    cells[..5]
        .iter()
        .for_each(|&cell| mark(&mut laptop, cell, noon(0)));
    mark(&mut phone, cells[5], noon(1));
    assert_eq!(carry(&phone, &mut laptop).updated, 1);
    laptop.refresh(&mut session);
    let game = session.game();
    assert_eq!(game.locked(), [spring]);
    assert_eq!(cells.map(|cell| game.mark(cell)), [Some(Mark::RuledOut); 6]);
}

#[test]
fn the_better_solve_counts_with_its_own_counts_and_the_best_time_stays() {
    for messy_day in [-1, 1] {
        let (mut phone, mut laptop) = devices();
        set_timer(&mut phone, true);
        let (mut clean, mut messy) = (open_basin(&mut phone, 1), open_basin(&mut laptop, 1));
        phone.add_time(&clean, 9000, noon(0));
        solve(&mut phone, &mut clean, noon(0));
        tap(&mut laptop, &mut messy, wrong_cell(), noon(messy_day));
        solve(&mut laptop, &mut messy, noon(messy_day));
        let result = phone.result(&clean);
        carry(&laptop, &mut phone);
        carry(&phone, &mut laptop);
        for (store, mut session) in [(phone, clean), (laptop, messy)] {
            store.refresh(&mut session);
            let (game, totals) = (session.game(), store.totals("basin"));
            assert_eq!((game.stars(), game.wrong_taps()), (Some(3), 0));
            assert_eq!(store.result(&session), result);
            assert_eq!((totals.stars, best_ms(totals)), ([0, 0, 1], Some(9000)));
        }
    }
}

#[test]
fn a_day_has_the_better_solve_and_is_on_time_if_either_was() {
    let (mut phone, mut laptop) = devices();
    let mut hinted = open::<Attempt>(&mut phone, &daily_path(0), noon(0));
    phone
        .play(&mut hinted, path::Action::Hint, noon(0))
        .unwrap();
    solve(&mut phone, &mut hinted, noon(0));
    win(&mut laptop, &daily_path(0), noon(5));
    carry(&laptop, &mut phone);
    carry(&phone, &mut laptop);
    for store in [phone, laptop] {
        let solved = store.day("path", day(0)).solved().unwrap();
        assert_eq!((solved.finish.hints, solved.late), (0, false));
        assert_eq!(store.streak("path", noon(5)).best, 1);
    }
}

/// Each device finds one of the two springs of `source`, and then the laptop imports.
fn halves(source: &Source) -> Store {
    let (mut phone, mut laptop) = devices();
    for (index, store) in [&mut phone, &mut laptop].into_iter().enumerate() {
        let mut session = open::<Game>(store, source, noon(0));
        let springs = session.game().board().springs().to_vec();
        for &spring in springs.iter().skip(index).step_by(2) {
            tap(store, &mut session, spring, noon(0));
        }
        assert_eq!(store.result(&session), None);
    }
    carry(&phone, &mut laptop);
    laptop
}

#[test]
fn a_merge_that_completes_a_daily_records_its_solve() {
    let store = halves(&Source::Daily(Kind::Basin, day(0)));
    let solved = store.day("basin", day(0)).solved().unwrap();
    assert_eq!((solved.finish.stars, solved.late), (Some(3), false));
    assert_eq!(store.streak("basin", noon(0)).current, 1);
    assert_eq!(store.totals("basin").stars, [0, 0, 1]);
    assert_eq!(store.in_play(Kind::Basin), None);
}

#[test]
fn a_merge_that_completes_a_handmade_board_records_its_solve_on_opening() {
    let made = handmade(Kind::Basin);
    let mut store = halves(&made);
    let session = open::<Game>(&mut store, &made, noon(1));
    assert_eq!(store.result(&session).unwrap().finish.stars, Some(3));
    assert_eq!(store.totals("basin").solved, 1);
}

#[test]
fn a_record_that_does_not_fit_its_board_spoils_no_solve() {
    for source in [coded(1), handmade(Kind::Basin)] {
        let (mut store, mut other) = devices();
        let mut begun = open::<Game>(&mut other, &source, noon(-1));
        advance(&mut other, &mut begun, 1, noon(-1));
        let spring = format!("\"locked\":\"{}\"", begun.game().locked()[0]);
        let bad = other.export().replace(&spring, "\"locked\":\"A1\"");

        let before = solved::<Game>(&mut store, &source, noon(0));
        let (result, records) = (store.result(&before), records_of(&store.export()));
        let imported = store.import(bad.as_bytes(), noon(1)).unwrap();
        if let Some(code) = source.code() {
            assert_eq!(imported.left_out, [format!("basin:{code}")]);
        }
        let after = open::<Game>(&mut store, &source, noon(1));
        assert!(after.game().is_solved());
        assert_eq!(store.result(&after), result);
        assert_eq!(store.totals("basin").stars, [0, 0, 1]);
        let (name, record) = records.as_object().unwrap().iter().next().unwrap();
        assert_eq!(&records_of(&store.export())[name], record);
    }
}

#[test]
fn a_won_path_outranks_a_later_unfinished_one() {
    let ((mut phone, mut laptop), level) = (devices(), source("?path=3"));
    let won = win(&mut laptop, &level, noon(0)).game().won();
    let mut begun = open::<Attempt>(&mut phone, &level, noon(1));
    for action in [path::Action::Choose(path::WELL), path::Action::Hint] {
        phone.play(&mut begun, action, noon(1)).unwrap();
    }
    assert_eq!(carry(&phone, &mut laptop).clashes, []);
    carry(&laptop, &mut phone);
    for mut store in [phone, laptop] {
        let session = open::<Attempt>(&mut store, &level, noon(2));
        assert_eq!((session.game().won(), session.game().hints()), (won, 0));
    }
}

#[test]
fn of_two_unfinished_paths_the_longer_stays_and_the_report_says_whose() {
    let ((mut phone, mut laptop), level) = (devices(), source("?path=1"));
    for (store, side, steps) in [(&mut phone, Side::East, 3), (&mut laptop, Side::South, 2)] {
        let mut session = open::<Attempt>(store, &level, noon(0));
        for _ in 0..steps {
            let stroke = path::Action::Stroke(side);
            store.play(&mut session, stroke, noon(0)).unwrap();
        }
    }
    let clash = |file_won| {
        let source = Some(level.clone());
        [Clash { source, file_won }]
    };
    assert_eq!(carry(&laptop, &mut phone).clashes, clash(false));
    assert_eq!(carry(&phone, &mut laptop).clashes, clash(true));
    let kept = open::<Attempt>(&mut laptop, &level, noon(1));
    assert_eq!(kept.game().path().last(), Cell::parse("D1").as_ref());
}

#[test]
fn a_run_that_is_behind_with_more_lives_stays_beside_the_one_here() {
    let (mut phone, mut laptop) = devices();
    let mut run = phone.start_run(7, false, noon(0));
    win_levels(&mut phone, &mut run, 10, noon(0));
    carry(&phone, &mut laptop);
    win_levels(&mut laptop, &mut run, 1, noon(1));
    for action in [path::Action::Choose(path::WELL), path::Action::Reset].repeat(2) {
        laptop.play_run(&mut run, action, noon(1)).unwrap();
    }
    assert_eq!(carry(&phone, &mut laptop).clashes, []);
    let runs = laptop.run().into_iter().chain(laptop.other_runs());
    let runs = Vec::from_iter(runs.map(|run| (run.level(), run.lives())));
    assert_eq!(runs, [(12, 1), (11, 3)]);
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
    let stamp = noon_ms(2);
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

    let mut phone = overtaken_with_more_lives();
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

#[test]
fn ones_own_file_takes_away_no_run_that_has_been_overtaken_since() {
    let mut phone = overtaken_with_more_lives();
    let mut run = phone.resume_run(&phone.other_runs()[0], noon(3)).unwrap();
    win_levels(&mut phone, &mut run, 3, noon(3));
    let imported = phone.import(phone.export().as_bytes(), noon(4));
    assert_eq!(imported, Ok(Imported::default()));
    assert_eq!(
        (levels(phone.run()), levels(phone.other_runs())),
        (vec![5], vec![4])
    );
}

fn choose(store: &mut Store, n: i32, change: impl FnOnce(&mut Settings)) {
    let mut settings = store.settings();
    change(&mut settings);
    store.set_settings(settings, noon(n));
}

#[test]
fn only_settings_that_were_touched_are_imported_and_never_the_language() {
    let (mut phone, mut laptop) = devices();
    choose(&mut laptop, 0, |s| {
        (s.theme, s.timer, s.language) = (Theme::Dark, true, Language::new("sw"))
    });
    choose(&mut phone, 1, |s| (s.two_tap_pour, s.timer) = (true, true));
    choose(&mut phone, 2, |s| {
        (s.timer, s.language) = (false, Language::new("fr"))
    });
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
        "format": 1, "stamp": noon_ms(1), "theme": "system", "clouds_paused": true,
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
