//! Basin's settings and their codes.

#[path = "../examples/survey_basin/sample.rs"]
mod sample;

use game_core::Side;
use game_core::basin::{Advice, Axis, CodeError, Config, ConfigError, Locks, Walls};
use sample::{Sampler, coast_per_spring};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn config(size: u8, springs: u8, walls: &str) -> Config {
    Config::new(size, springs, walls.parse().unwrap(), 3, 5, 7).unwrap()
}

#[test]
fn codes_read_back_and_survive_chat_apps() {
    for config in Sampler::new(1).configs(20_000, |_| true) {
        let code = config.code();
        assert_eq!(Config::from_code(&code), Ok(config));
        assert!(code.len() == 9 && !code.ends_with(['-', '_']), "{code}");
        assert!(ALPHABET[..16].contains(&code[..1]), "not version 0: {code}");
    }
}

#[test]
fn a_config_has_only_one_code() {
    let mut accepted = 0;
    for config in Sampler::new(2).configs(40, |_| true) {
        for (place, letter) in (0..9).flat_map(|p| ALPHABET.chars().map(move |l| (p, l))) {
            let mut code = config.code();
            code.replace_range(place..=place, &letter.to_string());
            if let Ok(other) = Config::from_code(&code) {
                assert_eq!(other.code(), code);
                accepted += 1;
            }
        }
    }
    assert!(accepted > 1000);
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
fn advice_gives_the_least_change_that_makes_room() {
    let advice = Advice {
        max_springs: Some(1),
        min_size: Some(30),
        fewer_walls: false,
    };
    assert_eq!(config(5, 6, "NEW").advice(), Some(advice));
    for config in Sampler::new(3).configs(3000, |_| true) {
        assert_eq!(config.is_roomy(), coast_per_spring(config) >= 5.0);
        assert_eq!(config.is_roomy(), config.advice().is_none());
        if let Some(advice) = config.advice() {
            let roomy = |axis, value: u8| config.with(axis, value.into()).unwrap().is_roomy();
            let (springs, size) = (advice.max_springs.unwrap(), advice.min_size.unwrap());
            assert!(roomy(Axis::Springs, springs) && !roomy(Axis::Springs, springs + 1));
            assert!(roomy(Axis::Size, size) && !roomy(Axis::Size, size - 1));
            assert_eq!(advice.fewer_walls, roomy(Axis::Walls, 0));
        }
    }
}

#[test]
fn a_reroll_keeps_locks_and_is_roomy_where_it_can_be() {
    let starts = Sampler::new(4).configs(1280, |c| coast_per_spring(c) < 7.0);
    for (entropy, start) in (0..).zip(starts) {
        let locked = Axis::ALL
            .into_iter()
            .filter(|&a| entropy >> a as u8 & 1 == 1);
        let locks = locked.clone().fold(Locks::default(), Locks::toggled);
        let rolled = start.reroll(locks, entropy);
        assert!(locked.into_iter().all(|a| rolled.get(a) == start.get(a)));

        let mut roomiest = start;
        for (axis, value) in [(Axis::Size, 32), (Axis::Springs, 1), (Axis::Walls, 0)] {
            if !locks.has(axis) {
                roomiest = roomiest.with(axis, value).unwrap();
            }
        }
        assert_eq!(
            rolled.is_roomy(),
            roomiest.is_roomy(),
            "{start:?} {locks:?}"
        );
    }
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
