//! Each lesson needs its idea: a player without it cannot be sure of par.

use super::Lesson;
use crate::Cell;
use crate::villages::cells::Cells;
use crate::villages::land::Land;
use crate::villages::nearest;
use crate::villages::solver::Solver;

/// A lesson's land, its par and every par network.
fn lesson(number: u8) -> (Land, u32, Vec<Cells>) {
    let board = Lesson::new(number).unwrap().board();
    (*board.land(), board.par(), board.networks(999).unwrap())
}

fn lightest(land: &Land, weight: impl Fn(Cell) -> u32) -> Vec<Cells> {
    let well = land.well.first().unwrap();
    Solver::weighted(land, weight).networks(well, 9999).unwrap()
}

/// Every cheapest route from the well to `village`.
fn own_routes(land: &Land, village: Cell) -> Vec<Cells> {
    let villages = Cells::only(village);
    let canals = land.canals | (land.villages - villages);
    let alone = Land {
        villages,
        canals,
        ..*land
    };
    lightest(&alone, |cell| land.cost(Cells::only(cell)))
}

fn on_own_routes(land: &Land) -> Cells {
    let routes = land
        .villages
        .iter()
        .flat_map(|village| own_routes(land, village));
    routes.flat_map(Cells::iter).collect()
}

fn nearest_village(land: &Land) -> Cell {
    let distance = |&village: &Cell| land.distance(land.well, Cells::only(village));
    land.villages.iter().min_by_key(distance).unwrap()
}

#[test]
fn in_the_first_both_villages_depend_on_one_trench() {
    let (land, _, networks) = lesson(1);
    for dug in networks {
        let waters_none = |cell| !land.wet(dug - Cells::only(cell)).meets(land.villages);
        assert!(dug.iter().filter(|&cell| waters_none(cell)).count() >= 3);
    }
}

#[test]
fn in_the_second_every_shortest_network_misses_par() {
    let (land, par, _) = lesson(2);
    let ground = land.ground | land.canals;
    let no_canals = Land {
        ground,
        canals: Cells::NONE,
        ..land
    };
    assert!(
        lightest(&no_canals, |_| 1)
            .iter()
            .all(|&dug| land.cost(dug) > par)
    );
}

#[test]
fn in_the_third_water_must_pass_through_a_village() {
    let (land, _, networks) = lesson(3);
    for dug in networks {
        let stopping_at_villages = land.well.flood(dug | land.canals).grown();
        assert!(!(land.villages - stopping_at_villages).is_empty());
    }
}

#[test]
fn in_the_fourth_rock_can_be_neither_shunned_nor_ignored() {
    let (land, par, networks) = lesson(4);
    assert!(networks.iter().all(|dug| dug.meets(land.rock)));
    assert!(
        lightest(&land, |_| 1)
            .iter()
            .all(|&dug| land.cost(dug) > par)
    );
}

#[test]
fn in_the_fifth_only_some_cheapest_routes_lead_on_to_par() {
    let (land, _, networks) = lesson(5);
    let leads_on = |route: &Cells| networks.iter().any(|&dug| (*route - dug).is_empty());
    let routes = own_routes(&land, nearest_village(&land));
    assert!(routes.iter().any(leads_on) && !routes.iter().all(leads_on));
}

#[test]
fn in_the_sixth_the_nearest_village_is_reached_a_dearer_way() {
    let (land, _, networks) = lesson(6);
    let routes = own_routes(&land, nearest_village(&land));
    for dug in networks {
        assert!(routes.iter().all(|&route| !(route - dug).is_empty()));
    }
}

#[test]
fn in_the_seventh_par_needs_two_forks() {
    let (land, _, networks) = lesson(7);
    assert!(networks.iter().all(|&dug| land.forks(dug).len() == 2));
}

#[test]
fn in_the_eighth_the_fork_is_on_no_own_route() {
    let (land, _, networks) = lesson(8);
    let own = on_own_routes(&land);
    assert!(
        networks
            .iter()
            .all(|&dug| !(land.forks(dug) - own).is_empty())
    );
}

#[test]
fn no_lesson_needs_a_later_idea() {
    for number in 1..=8 {
        let (land, _, networks) = lesson(number);
        let any = |holds: &dyn Fn(Cells) -> bool| networks.iter().copied().any(holds);
        let own = on_own_routes(&land);
        assert_eq!(
            any(&|dug| nearest::can_dig(&land, dug)),
            number <= 5,
            "{number}"
        );
        assert_eq!(
            any(&|dug| land.forks(dug).len() < 2),
            number != 7,
            "{number}"
        );
        assert_eq!(
            any(&|dug| (land.forks(dug) - own).is_empty()),
            number != 8,
            "{number}"
        );
        assert!(number >= 4 || land.rock.is_empty());
    }
}
