//! Gauges boards: setups, techniques, suggested gauges, codes, links and dailies.

use crate::support;

use game_core::basin::{Axis, Grade, Locks, Terrain, TerrainError, Walls};
use game_core::code::{CodeFault, Scheme};
use game_core::gauges::{
    Action, Board, Clue, Code, Config, Game, Gauge, Layout, NoSuggestion, OutOfRange, Setup,
    SetupError, Tactic, Verdict,
};
use game_core::link::{self, Link, LinkError};
use game_core::{Cell, Date};
use proptest::prelude::*;
use support::gauges::{board, cell, cells};

/// Rings of height 1, 2 and 3, so that water runs straight out from the middle.
fn hill(size: u8) -> Terrain {
    let flat = Terrain::new(size, Walls::NONE, &vec![1; usize::from(size).pow(2)]);
    flat.unwrap().filled()
}

fn configs() -> impl Strategy<Value = Config> {
    let grade = prop::sample::select(&Grade::ALL[..]);
    (Axis::ALL.map(Config::range), grade, any::<bool>())
        .prop_map(|(values, grade, mist)| Config::new(values, grade, mist).unwrap())
}

#[test]
fn a_faulty_layout_names_its_fault() {
    let fault = |springs, gauges| Layout::new(hill(5), &cells(springs), &cells(gauges), true).err();
    assert_eq!(fault("C3", "A1 B2"), None);
    assert_eq!(fault("", ""), Some(SetupError::SpringCount(0)));
    assert_eq!(
        fault("A1", ""),
        Some(SetupError::SpringNotInland(cell("A1")))
    );
    assert_eq!(fault("C3 C3", ""), Some(SetupError::Repeated(cell("C3"))));
    assert_eq!(fault("C3", "B2 B2"), Some(SetupError::Repeated(cell("B2"))));
    assert_eq!(
        fault("C3", "C3"),
        Some(SetupError::SpringOnGauge(cell("C3")))
    );
    assert_eq!(
        fault("C3", "F1"),
        Some(SetupError::GaugeNotOnLand(cell("F1")))
    );

    let on = |terrain, gauges: &[Cell]| Layout::new(terrain, &cells("K11"), gauges, true).err();
    assert_eq!(on(hill(18), &[]), None);
    assert_eq!(on(hill(19), &[]), Some(SetupError::TooMuchInland(289)));
    let crowd = Vec::from_iter(Cell::all(18).take(65));
    assert_eq!(on(hill(18), &crowd), Some(SetupError::GaugeCount(65)));
    let pit = TerrainError::Pit(cell("B2"));
    let flat = Terrain::new(5, Walls::NONE, &[1; 25]).unwrap();
    assert_eq!(on(flat, &[]), Some(SetupError::Terrain(pit)));
}

#[test]
fn clues_alone_are_checked_and_judged() {
    let setup = |total, gauges: &[(&str, u8)], gold: Option<&str>| {
        let gauge = |&(name, reading)| Gauge {
            cell: cell(name),
            reading,
        };
        let gauges = Vec::from_iter(gauges.iter().map(gauge));
        Setup::new(hill(5), total, &gauges, gold.map(cells).as_deref())
    };
    assert_eq!(
        setup(1, &[("C1", 2)], None),
        Err(SetupError::Reading(cell("C1")))
    );
    assert_eq!(
        setup(1, &[], Some("C2")),
        Err(SetupError::GoldNotOnShore(cell("C2")))
    );
    assert_eq!(setup(13, &[], None), Err(SetupError::SpringCount(13)));

    let solved = Board::new(setup(1, &[], Some("C1")).unwrap()).unwrap();
    assert_eq!(solved.springs(), cells("C2"));

    // Both C2 and the summit drain to C1.
    let vague = setup(1, &[("C1", 1)], None).unwrap();
    assert_eq!(
        vague.verdict().finish(),
        Verdict::Several([cells("C2"), cells("C3")])
    );
    assert_eq!(Board::new(vague), Err(SetupError::Stuck(2)));

    let false_clue = setup(1, &[("A1", 1)], None).unwrap();
    assert_eq!(false_clue.verdict().finish(), Verdict::NoAnswer);
    assert_eq!(Board::new(false_clue), Err(SetupError::NoAnswer));
}

#[test]
fn a_board_made_from_its_clues_has_the_same_answer_and_trace() {
    for mist in [false, true] {
        let made = board(Grade::Hard, mist, 1);
        let (shown, terrain) = (made.setup(), made.terrain().clone());
        let gauges = Vec::from_iter(shown.gauges());
        let setup = Setup::new(
            terrain,
            shown.total().into(),
            &gauges,
            shown.gold().as_deref(),
        );
        let remade = Board::new(setup.unwrap()).unwrap();
        assert_eq!(
            (remade.springs(), remade.trace()),
            (made.springs(), made.trace())
        );
        assert_ne!(remade.id(), made.id());
    }
}

#[test]
fn suggested_gauges_reach_the_grade_and_keep_those_given() {
    let model = board(Grade::Hard, false, 2);
    let given = [model.setup().gauges().next().unwrap()];
    let layout = Layout::new(
        model.terrain().clone(),
        model.springs(),
        &[given[0].cell],
        false,
    );
    for grade in Grade::ALL {
        let chosen = layout.as_ref().unwrap().suggest(grade, 0).finish().unwrap();
        let board = Board::new(chosen.setup()).unwrap();
        assert_eq!(
            (board.grade(), board.springs()),
            (Some(grade), model.springs())
        );
        assert!(chosen.gauges().contains(&given[0]));
    }
}

#[test]
fn a_suggestion_that_fails_says_why() {
    let suggest = |mist| {
        let layout = Layout::new(hill(5), &cells("C2"), &[], mist).unwrap();
        layout.suggest(Grade::Hard, 0).finish()
    };
    assert_eq!(suggest(false), Err(NoSuggestion::AlreadySolved));
    assert_eq!(suggest(true), Err(NoSuggestion::TooEasy));
}

#[test]
fn a_config_out_of_range_or_out_of_reach_says_so() {
    let config = Config::default();
    assert_eq!(config.with(Axis::Size, 17), Err(OutOfRange(Axis::Size, 17)));
    let crowded = Config::new([6, 8, 0, 10, 5, 1], Grade::Hard, false).unwrap();
    assert_eq!(Board::generate(crowded).finish(), None);
    let all = Axis::ALL.into_iter().fold(Locks::default(), Locks::toggled);
    assert_eq!(Board::search(crowded, all, 0).finish(), None);
}

#[test]
fn a_search_keeps_what_is_locked_and_the_mist() {
    let from = Config::new([12, 6, 5, 9, 8, 77], Grade::Medium, true).unwrap();
    for axis in Axis::ALL {
        let locks = Locks::default().toggled(axis);
        for job in [Board::search(from, locks, 3), Board::random(from, locks, 3)] {
            let found = job.finish().unwrap().code().unwrap().config();
            assert!(found.get(axis) == from.get(axis) && found.is_misty() && found != from);
        }
    }
}

#[test]
fn the_week_rises_and_ends_in_mist() {
    let monday = Date::new(2027, 3, 1).unwrap();
    let week = [0, 1, 2, 3, 4, 5, 6].map(|day| Board::daily(monday.plus_days(day)).finish());
    let grades = [0, 0, 1, 1, 2, 2, 2].map(|grade| Some(Grade::ALL[grade]));
    assert_eq!(week.each_ref().map(Board::grade), grades);
    let misty = week.each_ref().map(|board| board.setup().is_misty());
    assert_eq!(misty, [false, false, false, false, false, true, true]);
}

#[test]
fn links_and_pasted_codes_name_their_board_or_their_fault() {
    let code = board(Grade::Easy, false, 0).code().unwrap();
    let query = format!("?gauges={code}");
    assert_eq!(Link::parse(&query).unwrap().query(), query);
    let pasted = format!("Try https://example.org/?gauges={code}!");
    assert_eq!(link::read_pasted(&pasted, "gauges", str::parse), Ok(code));

    let cut = Link::parse(&query[..20]);
    assert_eq!(cut, Err(LinkError::Fault(CodeFault::CutShort)));
    let sound = |version| {
        Scheme::fixed('G', 9, 8)
            .write(version, &[0xFF; 8])
            .parse::<Code>()
    };
    assert_eq!(sound(0), Err(CodeFault::Impossible));
    assert_eq!(sound(1), Err(CodeFault::Impossible));
    assert_eq!(sound(2), Err(CodeFault::Version(2)));
}

#[test]
fn the_hard_button_leaves_a_third_of_the_land_open_where_the_locks_allow() {
    let is_roomy = |board: Board| {
        let terrain = board.terrain();
        let land = Cell::all(terrain.size()).filter(|&cell| terrain.is_land(cell));
        let (land, mut game) = (land.count(), Game::new(board.into()));
        _ = game.apply(Action::CrossOutDryLand);
        3 * game.open_cells(Clue::Total(0)).len() >= land
    };
    assert!((0..12).all(|seed| is_roomy(board(Grade::Hard, false, seed))));

    // With every axis locked, a cramped board is better than none.
    let locks = Axis::ALL.into_iter().fold(Locks::default(), Locks::toggled);
    let small = |seed| Config::new([7, 4, 0, 2, 5, seed], Grade::Hard, false).unwrap();
    let mut found = (0..40).filter_map(|seed| Board::search(small(seed), locks, 0).finish());
    assert!(found.any(|board| !is_roomy(board)));
}

#[test]
fn practice_goes_on_until_a_setting_changes() {
    let first = support::gauges::practice(Tactic::Total);
    let config = first.code().unwrap().config();
    let next = Board::search(config, Locks::default(), 2).finish().unwrap();
    assert_eq!(
        (next.practises(), next.grade()),
        (Some(Tactic::Total), None)
    );
    let larger = config.with(Axis::Size, 12).unwrap();
    for changed in [
        larger,
        config.with_grade(Grade::Easy),
        config.with_mist(true),
    ] {
        assert_eq!(changed.tactic(), None);
    }
}

#[test]
fn a_link_to_practice_names_its_technique() {
    for tactic in Tactic::ALL {
        let link = Link::Practise(tactic);
        assert_eq!(Link::parse(&link.query()), Ok(link));
    }
    let parse = |name| Link::parse(&format!("?screen=practise&technique={name}"));
    assert_eq!(parse("Adding-Up"), Ok(Link::Practise(Tactic::AddingUp)));
    assert_eq!(parse("luck"), Err(LinkError::Technique));
}

#[test]
fn the_hardest_tactic_fits_the_grade() {
    for (grade, seed) in Grade::ALL.into_iter().cycle().zip(0..9) {
        let hardest = board(grade, seed % 2 == 0, seed).hardest_tactic();
        assert_eq!(hardest.map_or(Grade::Easy, Tactic::grade), grade);
    }
}

proptest! {
    #![proptest_config(support::seeded(40))]

    #[test]
    fn any_config_gives_its_grade_or_nothing(config in configs()) {
        if let Some(board) = Board::generate(config).finish() {
            prop_assert_eq!(board.grade(), Some(config.grade()));
            prop_assert_eq!(board.springs().len() as u32, config.get(Axis::Springs));
            prop_assert_eq!(board.setup().is_misty(), config.is_misty());
            let code: Code = board.code().unwrap().to_string().parse().unwrap();
            prop_assert_eq!(code.config(), config);
            prop_assert_eq!(Board::open(code).finish(), Some(board));
        } else {
            prop_assert!(config.grade() > Grade::Easy || config.get(Axis::Size) < 9 || config.get(Axis::Springs) < 4);
        }
    }
}

proptest! {
    #![proptest_config(support::seeded(1500))]

    #[test]
    fn any_sound_code_reads_back_and_opens_without_a_panic(bytes in any::<[u8; 8]>(), version in 0..2_u8) {
        let text = Scheme::fixed('G', 1, 8).write(version, &bytes);
        if let Ok(code) = text.parse::<Code>() {
            prop_assert_eq!(code.to_string(), text);
            let board = Board::open(code).finish();
            let grade = Some(code.config().grade()).filter(|_| version == 0);
            prop_assert!(board.is_none_or(|board| board.grade() == grade));
        }
    }
}
