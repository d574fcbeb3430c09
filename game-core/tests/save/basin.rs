use std::sync::Arc;

use game_core::basin::{Action, Board, Game, Mark};
use game_core::puzzle::{Kind, Puzzle};
use game_core::save::{Refresh, Settings, Theme};
use game_core::source::Source;
use proptest::prelude::*;

use crate::support::basin::{configs, moves};
use crate::support::disk::Disk;
use crate::support::seeded;
use crate::{
    CORNER, board, carry, devices, noon, open, open_basin, solve, solved, tap, wrong_cell,
};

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
    let mut session = open_basin(&mut store, 1);
    store.set_settings(store.settings(), now);
    assert!(disk.contents().items.is_empty());
    tap(&mut store, &mut session, wrong_cell(), now);
    assert_eq!(open_basin(&mut store, 1).game().wrong_taps(), 1);
    assert_eq!(open_basin(&mut store, 2).game().wrong_taps(), 0);
}

#[test]
fn two_tabs_add_to_each_other() {
    let (disk, now) = (Disk::default(), noon(0));
    let (mut left, mut right) = (disk.tab(), disk.tab());
    let (mut one, mut other) = (open_basin(&mut left, 1), open_basin(&mut right, 1));
    let spring = board(1).springs()[0];
    tap(&mut left, &mut one, spring, now);
    let mark = Action::Mark(CORNER, Mark::Maybe);
    right.play(&mut other, mark, noon(-1)).unwrap();
    assert_eq!(left.refresh(&mut one), Refresh::Updated);
    assert_eq!(one.game().locked(), [spring]);
    assert_eq!(one.game().mark(CORNER), Some(Mark::Maybe));
}

#[test]
fn stats_count_each_board_once_and_no_lesson() {
    let (mut store, now) = (Disk::default().tab(), noon(0));
    let mut session = open_basin(&mut store, 1);
    tap(&mut store, &mut session, wrong_cell(), now);
    solve(&mut store, &mut session, now);
    store.play(&mut session, Action::Restart, now).unwrap();
    solve(&mut store, &mut session, now);

    let lesson = Source::Lesson(Kind::Basin, 2);
    solved::<Game>(&mut store, &lesson, now);
    let done = [1, 2, 3, 4].map(|number| store.lesson_solved("basin", number));
    assert_eq!(done, [false, true, false, false]);
    assert!(!open::<Game>(&mut store, &lesson, now).game().is_begun());

    let totals = store.totals("basin");
    assert_eq!(totals.grade(board(1).grade()).solved, 1);
    assert_eq!((totals.solved, totals.stars), (1, [0, 1, 0]));
}

#[test]
fn playing_a_board_does_not_outdate_imported_settings() {
    let (mut old, mut new) = devices();
    let chosen = Settings {
        theme: Theme::Dark,
        ..Settings::default()
    };
    old.set_settings(chosen, noon(0));
    let mut session = open_basin(&mut new, 1);
    tap(&mut new, &mut session, wrong_cell(), noon(1));
    carry(&old, &mut new);
    assert_eq!(new.settings(), chosen);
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
