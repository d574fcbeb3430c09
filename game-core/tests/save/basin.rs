use std::sync::Arc;

use game_core::basin::{Action, Board, Game, Grade, Lesson, Mark};
use game_core::puzzle::Kind;
use game_core::puzzle::Puzzle;
use game_core::save::{Refresh, Settings, Theme};
use proptest::prelude::*;

use crate::support::basin::{configs, moves};
use crate::support::disk::Disk;
use crate::support::seeded;
use crate::{CORNER, board, noon, solve, tap};

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_reload_after_any_action_changes_nothing_but_undo_and_the_preview(
        config in configs(5..=8),
        moves in moves(80),
    ) {
        let (disk, board) = (Disk::default(), Arc::new(Board::generate(config).finish()));
        let (mut store, mut unsaved) = (disk.tab(), Game::new(board.clone()));
        let mut session = store.open::<Game>(board.clone(), None, noon(0));
        for action in moves.into_iter().map(|one| one.on(&board)) {
            let outcome = store.play(&mut session, action, noon(0));
            prop_assert_eq!((outcome, session.game()), (unsaved.apply(action), &unsaved));
            let reloaded = disk.tab().open::<Game>(board.clone(), None, noon(0));
            prop_assert_eq!(reloaded.game().save(), unsaved.save());
            prop_assert_eq!(reloaded.game().hint(), unsaved.hint());
        }
        prop_assert_eq!(store.take_notices(), []);
    }
}

#[test]
fn progress_belongs_to_its_board_and_looking_writes_nothing() {
    let (disk, now) = (Disk::default(), noon(0));
    let mut store = disk.tab();
    let mut game = store.open::<Game>(board(1), None, now).game().clone();
    store.set_settings(store.settings(), now);
    assert!(disk.contents().items.is_empty());
    tap(&mut store, &mut game, CORNER, now);
    assert_eq!(store.basin(board(1)).wrong_taps(), 1);
    assert_eq!(store.basin(board(2)).wrong_taps(), 0);
}

#[test]
fn two_tabs_add_to_each_other() {
    let (disk, now) = (Disk::default(), noon(0));
    let (mut left, mut right) = (disk.tab(), disk.tab());
    let (mut one, mut other) = (left.basin(board(1)), right.basin(board(1)));
    let spring = one.board().springs()[0];
    tap(&mut left, &mut one, spring, now);
    let mark = Action::Mark(CORNER, Mark::Maybe);
    right.play_basin(&mut other, mark, None, noon(-1)).unwrap();
    assert_eq!(left.refresh_basin(&mut one), Refresh::Updated);
    assert_eq!(one.locked(), [spring]);
    assert_eq!(one.mark(CORNER), Some(Mark::Maybe));
}

#[test]
fn stats_count_each_board_once_and_no_lesson() {
    let (mut store, now) = (Disk::default().tab(), noon(0));
    let mut game = store.basin(board(1));
    tap(&mut store, &mut game, CORNER, now);
    solve(&mut store, &mut game, None, now);
    let restart = store.play_basin(&mut game, Action::Restart, None, now);
    assert!(restart.is_ok());
    solve(&mut store, &mut game, None, now);

    let mut lesson = store.basin(Lesson::ALL[1].board().into());
    solve(&mut store, &mut lesson, None, now);
    let done = Lesson::ALL.map(|lesson| store.lesson_done(lesson));
    assert_eq!(done, [false, true, false, false]);
    assert!(!store.basin(lesson.board().clone()).is_solved());

    let stats = store.stats(now);
    let expected = Grade::ALL.map(|grade| u32::from(game.board().grade() == Some(grade)));
    assert_eq!([stats.easy, stats.medium, stats.hard], expected);
    assert_eq!(stats.stars, [0, 1, 0]);
}

#[test]
fn opening_a_board_does_not_outdate_imported_settings() {
    let (mut old, mut new) = (Disk::default().tab(), Disk::default().tab());
    let (mut chosen, mut visited) = (Settings::default(), Settings::default());
    (chosen.theme, visited.last_board) = (Theme::Dark, board(1).config());
    old.set_settings(chosen, noon(0));
    new.set_settings(visited, noon(1));
    new.import(old.export().as_bytes(), noon(1)).unwrap();
    visited.theme = Theme::Dark;
    assert_eq!(new.settings(), visited);
}

#[test]
fn a_map_that_was_set_by_hand_stays_so_until_flow_is_chosen() {
    let mut store = Disk::default().tab();
    assert_eq!(store.settings().flow(Kind::Gauges), None);
    let mut settings = store.settings();
    settings.show_downhill = true;
    store.set_settings(settings, noon(0));
    assert_eq!(store.settings().flow(Kind::Gauges), Some(false));
    settings.set_flow(Kind::Gauges, true);
    store.set_settings(settings, noon(1));
    let flows = [Kind::Basin, Kind::Gauges].map(|kind| store.settings().flow(kind));
    assert_eq!(flows, [None, Some(true)]);
}
