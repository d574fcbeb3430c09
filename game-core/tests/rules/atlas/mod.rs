//! The Atlas as it is shipped: what each board teaches, and the way through them.

mod ideas;

use game_core::atlas::{Island, Stop};
use game_core::gauges::{Action, Game, Tactic};
use game_core::puzzle::{BoardId, Grade};
use game_core::save::{Moment, Store};
use ideas::uses;

#[test]
fn no_board_needs_an_idea_before_its_island() {
    for stop in Stop::all() {
        for later in Island::ALL.into_iter().filter(|&it| it > stop.island()) {
            assert_eq!(uses(later, &stop.board()), 0, "{stop} needs {later:?}");
        }
    }
}

#[test]
fn an_idea_is_needed_exactly_once_at_first_and_then_again() {
    for island in Island::ALL.into_iter().filter(|&it| it < Island::Tasmania) {
        let [first, second, third] = island.stops().map(|stop| uses(island, &stop.board()));
        assert!(first == 1 && second > 0 && third > 0, "{island:?}");
    }
}

#[test]
fn the_third_board_of_an_island_is_its_largest_and_resists_eagerness() {
    for island in Island::ALL {
        let [first, _, third] = island.stops().map(Stop::board);
        assert!(
            first.terrain().size() < third.terrain().size(),
            "{island:?}"
        );
        assert!(
            island == Island::Hawaii || !third.falls_to_eagerness(),
            "{island:?}"
        );
        assert!(third.terrain().size() <= 12, "{island:?} must fit a phone");
    }
}

#[test]
fn the_last_two_islands_are_hard_and_the_last_is_in_mist() {
    for stop in Stop::all().filter(|stop| stop.island() >= Island::Tasmania) {
        let board = stop.board();
        assert_eq!(board.grade(), Some(Grade::Hard), "{stop}");
        assert_eq!(board.setup().is_misty(), stop.island() == Island::Hainan);
    }
}

#[test]
fn released_boards_are_unchanged() {
    let clues = |stop: Stop| {
        let board = stop.board();
        let cells = |cells: &[game_core::Cell]| {
            Vec::from_iter(cells.iter().map(|c| c.to_string())).join(" ")
        };
        let gauges = Vec::from_iter(board.setup().gauges().map(|gauge| gauge.cell));
        let (heights, mist) = (board.terrain().heights(), board.setup().is_misty());
        format!(
            "{heights:?} {mist} {} / {}\n",
            cells(board.springs()),
            cells(&gauges)
        )
    };
    let digest = BoardId::handmade(String::from_iter(Stop::all().map(clues)).as_bytes());
    assert_eq!(digest, BoardId::Code("made-92728e9976cee645".into()));
}

#[test]
fn the_next_board_follows_the_furthest_solved_and_then_any_that_was_skipped() {
    let (mut store, now) = (Store::new(None), Moment::new(1_800_000_000_000, 0));
    let mut solve = |name| {
        let board = Stop::parse(name).unwrap().board();
        let mut session = store.open::<Game>(board.clone(), None, now);
        for &spring in board.springs() {
            store
                .play(&mut session, Action::Choose(spring), now)
                .unwrap();
        }
        Stop::suggested(&store).unwrap().to_string()
    };
    assert_eq!(solve("hawaii-1"), "hawaii-2");
    assert_eq!(solve("sicily-3"), "sardinia-1");
    assert_eq!(solve("hainan-3"), "hawaii-2");
}

#[test]
fn the_way_on_passes_every_board_and_hints_finish_each() {
    let (mut store, now) = (Store::new(None), Moment::new(1_800_000_000_000, 0));
    let way = Vec::from_iter(std::iter::successors(Stop::all().next(), |stop| {
        stop.next()
    }));
    for &stop in &way {
        assert_eq!(Stop::suggested(&store), Some(stop));
        let mut session = store.open::<Game>(stop.board(), None, now);
        for _ in Game::new(stop.board()).reasoning() {
            for action in [Action::Hint, Action::Hint, Action::Hint, Action::FollowHint] {
                store.play(&mut session, action, now).unwrap();
            }
        }
    }
    assert_eq!((way.len(), Stop::suggested(&store)), (36, None));
}

#[test]
fn an_island_first_needs_the_technique_that_it_names() {
    for tactic in Tactic::ALL {
        let [first, ..] = Island::teaching(tactic).stops();
        assert_eq!(first.board().hardest_tactic(), Some(tactic));
    }
}

#[test]
fn every_island_has_a_relief_that_drains_and_holds_its_springs() {
    for island in Island::ALL {
        let relief = island.relief();
        assert_eq!((relief.size(), relief.check()), (32, Ok(())), "{island:?}");
        assert!(island.kilometres() > 100, "{island:?}");
        let springs = island.stops().map(Stop::springs_on_relief).concat();
        assert!(
            springs.iter().all(|spring| spring.is_within(32)),
            "{island:?}"
        );
    }
}
