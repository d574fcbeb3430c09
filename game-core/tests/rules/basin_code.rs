//! Basin's settings and their codes.

use crate::support;

use game_core::basin::{Advice, Axis, CodeError, Config, ConfigError, Locks, Walls};
use game_core::{Cell, Side};
use proptest::prelude::*;
use support::basin::configs;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn config(size: u8, springs: u8, walls: &str) -> Config {
    Config::new(size, springs, walls.parse().unwrap(), 3, 5, 7).unwrap()
}

/// Border cells on ocean sides, counted one by one.
fn coast(config: Config) -> usize {
    let size = config.size();
    let is_ocean = |cell: Cell, side| cell.step(side, size).is_none() && !config.walls().has(side);
    let is_coast = |&cell: &Cell| Side::ALL.iter().any(|&side| is_ocean(cell, side));
    Cell::all(size).filter(is_coast).count()
}

#[test]
fn the_example_code_is_a_roomy_island() {
    assert_eq!(Config::from_code("B0B0bgTL9"), Ok(config(10, 3, "")));
    assert!(config(10, 3, "").is_roomy());
}

#[test]
fn a_refusal_names_its_cause() {
    let reach = CodeError::Settings(ConfigError::OutOfRange(Axis::Reach, 15));
    for (code, error, words) in [
        ("", CodeError::Length(0), "has 0"),
        ("B0B0bgTL", CodeError::Length(8), "has 8"),
        ("B0B0bgTL9A", CodeError::Length(10), "has 10"),
        ("B0B0 gTL9", CodeError::Character(' '), "a space"),
        ("B0B0bgTL=", CodeError::Character('='), "“=”"),
        ("B0B0bgTé", CodeError::Character('é'), "U+00E9"),
        ("R0B0bgTL9", CodeError::Version(1), "unknown version"),
        ("B0B0bgTL_", reach, "Reach must be from 0 to 10"),
    ] {
        assert_eq!(Config::from_code(code), Err(error));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn each_axis_takes_exactly_its_range() {
    let start = config(10, 3, "");
    for axis in Axis::ALL {
        let (low, high) = axis.range().into_inner();
        for value in [low, high] {
            assert_eq!(start.with(axis, value).map(|c| c.get(axis)), Ok(value));
        }
        let outside = [
            low.checked_sub(1),
            high.checked_add(1),
            high.checked_add(256),
        ];
        for value in outside.into_iter().flatten() {
            assert!(start.with(axis, value).is_err(), "{axis:?} {value}");
        }
    }
}

#[test]
fn walls_read_in_any_order_and_leave_an_ocean() {
    let walls: Walls = "WSN".parse().unwrap();
    assert_eq!(walls.to_string(), "NSW");
    assert_eq!(walls.with(Side::East, true), Err(ConfigError::NoOcean));
    assert_eq!(walls.with(Side::West, false), "NS".parse());
    assert_eq!("NX".parse::<Walls>(), Err(ConfigError::UnknownWall));
}

#[test]
fn the_most_cramped_config_gets_advice() {
    let advice = Advice {
        max_springs: Some(1),
        min_size: Some(30),
        fewer_walls: false,
    };
    assert_eq!(config(5, 6, "NEW").advice(), Some(advice));
}

#[test]
fn rerolls_reach_every_value() {
    let rolls = Vec::from_iter((0..1500).map(|n| config(5, 1, "").reroll(Locks::default(), n)));
    for axis in Axis::ALL.into_iter().filter(|&axis| axis != Axis::Seed) {
        for value in axis.range() {
            assert!(
                rolls.iter().any(|c| c.get(axis) == value),
                "{axis:?} {value}"
            );
        }
    }
}

proptest! {
    #![proptest_config(support::seeded(3000))]

    #[test]
    fn codes_read_back_and_survive_chat_apps(config in configs(5..=32)) {
        let code = config.code();
        prop_assert_eq!(Config::from_code(&code), Ok(config));
        prop_assert!(code.len() == 9 && !code.ends_with(['-', '_']));
        prop_assert!(ALPHABET[..16].contains(&code[..1]), "not version 0");
    }

    #[test]
    fn a_config_has_only_one_code(config in configs(5..=32), place in 0..9_usize) {
        for letter in ALPHABET.chars() {
            let mut code = config.code();
            code.replace_range(place..=place, &letter.to_string());
            if let Ok(other) = Config::from_code(&code) {
                prop_assert_eq!(other.code(), code);
            }
        }
    }

    #[test]
    fn advice_gives_the_least_change_that_makes_room(config in configs(5..=32)) {
        prop_assert_eq!(config.is_roomy(), coast(config) >= 5 * usize::from(config.springs()));
        prop_assert_eq!(config.is_roomy(), config.advice().is_none());
        if let Some(advice) = config.advice() {
            let roomy = |axis, value: u8| config.with(axis, value.into()).unwrap().is_roomy();
            let (springs, size) = (advice.max_springs.unwrap(), advice.min_size.unwrap());
            prop_assert!(roomy(Axis::Springs, springs) && !roomy(Axis::Springs, springs + 1));
            prop_assert!(roomy(Axis::Size, size) && !roomy(Axis::Size, size - 1));
            prop_assert_eq!(advice.fewer_walls, roomy(Axis::Walls, 0));
        }
    }

    #[test]
    fn a_reroll_keeps_locks_and_is_roomy_where_it_can_be(
        start in configs(5..=12),
        locked in prop::sample::subsequence(&Axis::ALL[..], 0..=6),
        entropy: u64,
    ) {
        let locks = locked.iter().copied().fold(Locks::default(), Locks::toggled);
        let rolled = start.reroll(locks, entropy);
        prop_assert!(locked.iter().all(|&axis| rolled.get(axis) == start.get(axis)));

        let mut roomiest = start;
        for (axis, value) in [(Axis::Size, 32), (Axis::Springs, 1), (Axis::Walls, 0)] {
            if !locks.has(axis) {
                roomiest = roomiest.with(axis, value).unwrap();
            }
        }
        prop_assert_eq!(rolled.is_roomy(), roomiest.is_roomy());
    }
}
