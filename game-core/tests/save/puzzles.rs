//! What the store promises of every puzzle, tried on each.

use std::fmt::Debug;
use std::sync::Arc;

use game_core::puzzle::{Grade, Puzzle};
use game_core::save::{Imported, Refresh, Store};
use game_core::{basin, gauges, path, villages};

use crate::support::disk::Disk;
use crate::{board, carry, day, noon, support, winning_actions};

/// Plays `solution` as a daily, in two tabs by turns, and carries it to another device halfway.
fn is_kept<P: Puzzle<Refusal: Debug, Saved: Debug>>(board: P::Board, solution: Vec<P::Action>) {
    let (disk, now, mut other) = (Disk::default(), noon(0), Store::new(None));
    let open = |store: &mut Store| store.open::<P>(board.clone(), Some(day(0)), now);
    let mut tabs = [disk.tab(), disk.tab()].map(|mut store| (open(&mut store), store));
    let mut alone = P::new(board.clone());
    for (turn, action) in solution.iter().enumerate() {
        let (session, store) = &mut tabs[turn % 2];
        assert_eq!(store.result(session), None);
        store.play(session, action.clone(), now).unwrap();
        alone.apply(action.clone()).unwrap();
        assert_eq!(session.game().save(), alone.save());
        assert_eq!(store.refresh(session), Refresh::Unchanged);
        if turn + 1 == solution.len() / 2 {
            carry(store, &mut other);
        }
    }
    let (mut store, stale) = (disk.tab(), other.export());
    assert_eq!(
        carry(&store, &mut other).newer,
        0,
        "{} is not registered",
        P::KIND
    );
    assert_eq!(carry(&store, &mut other), Imported::default());
    store.import(stale.as_bytes(), now).unwrap();
    assert_eq!(store.take_notices(), []);

    for mut store in [store, other] {
        let mut session = open(&mut store);
        assert_eq!(session.game().finish(), alone.finish());
        store.replay(&mut session, noon(1));
        assert_eq!(open(&mut store).game().save(), session.game().save());
        assert_ne!(session.game().save(), alone.save());
        assert_eq!(
            store.result(&session).map(|solved| solved.finish),
            alone.finish()
        );
        assert_eq!(
            (
                store.streak(P::KIND, now).current,
                store.totals(P::KIND).solved
            ),
            (1, 1)
        );
    }
}

#[test]
fn basin() {
    let taps = board(1)
        .springs()
        .iter()
        .copied()
        .map(basin::Action::Tap)
        .collect();
    is_kept::<basin::Game>(board(1), taps);
}

#[test]
fn water_path() {
    let attempt = path::Attempt::new(path::Board::daily(day(0)));
    is_kept::<path::Attempt>(attempt.board().clone(), winning_actions(&attempt));
}

#[test]
fn gauges() {
    let board = Arc::new(support::gauges::board(Grade::Easy, false, 1));
    let springs = board.springs().iter().copied();
    is_kept::<gauges::Game>(board.clone(), springs.map(gauges::Action::Choose).collect());
}

#[test]
fn villages() {
    let board = Arc::new(villages::Board::generate(villages::Config::daily(day(0))).finish());
    let trenches = board
        .par_network()
        .into_iter()
        .map(villages::Action::Toggle)
        .collect();
    is_kept::<villages::Game>(board, trenches);
}
