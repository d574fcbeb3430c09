//! Terrains and setups: what is refused, and that whatever passes can be played.

use game_core::basin::{
    Action, Board, Config, Game, Lesson, Setup, SetupError, Terrain, TerrainError, Verdict, Walls,
};
use game_core::{Cell, Side};
use proptest::prelude::*;

use crate::support;

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

/// A 5×5 pyramid with some heights changed.
fn pyramid(changes: &[(&str, u16)]) -> Result<Terrain, TerrainError> {
    let mut heights = Terrain::new(5, Walls::NONE, &[1; 25])?.filled().heights();
    for &(name, height) in changes {
        heights[cell(name).index(5)] = height;
    }
    Terrain::new(5, Walls::NONE, &heights)
}

/// Rough land with sea, level stretches, pits and lakes.
fn drafts() -> impl Strategy<Value = Terrain> {
    let walls = prop::sample::select(&["", "N", "EW", "SW", "NEW"][..]);
    (5..=9_u8, walls, prop::sample::select(&[3, 12, 99][..])).prop_flat_map(|(size, walls, top)| {
        let heights = prop::collection::vec(0..=top as u16, usize::from(size).pow(2));
        heights.prop_map(move |all| Terrain::new(size, walls.parse().unwrap(), &all).unwrap())
    })
}

#[test]
fn a_terrain_names_its_fault() {
    use TerrainError::*;
    let flat = |size, count, height| Terrain::new(size, Walls::NONE, &vec![height; count]);
    assert_eq!(flat(4, 16, 1), Err(Size(4)));
    assert_eq!(flat(33, 1089, 1), Err(Size(33)));
    let (expected, found) = (25, 24);
    assert_eq!(flat(5, 24, 1), Err(HeightCount { expected, found }));
    assert_eq!(flat(5, 25, 0).unwrap().check(), Err(NoLand));
    assert_eq!(pyramid(&[("C2", 100)]), Err(TooHigh(cell("C2"))));
    let check = |changes| pyramid(changes).unwrap().check();
    assert_eq!(check(&[("C3", 0)]), Err(Lake(cell("C3"))));
    assert_eq!(check(&[("C3", 2)]), Err(Pit(cell("C3"))));
    assert_eq!(check(&[("C1", 0), ("C2", 0), ("C3", 0)]), Ok(()));
}

#[test]
fn a_setup_names_its_fault() {
    use SetupError::*;
    let with = |springs: &[Cell]| Setup::new(pyramid(&[]).unwrap(), springs).err();
    let peak = cell("C3");
    assert_eq!(with(&[peak]), None);
    assert_eq!(with(&[]), Some(SpringCount(0)));
    assert_eq!(with(&[peak; 7]), Some(SpringCount(7)));
    assert_eq!(with(&[peak, cell("B2"), peak]), Some(Repeated(peak)));
    for outside in [cell("A1"), cell("F9")] {
        assert_eq!(with(&[outside]), Some(NotInland(outside)));
    }
    let pit = Setup::new(pyramid(&[("C3", 1)]).unwrap(), &[peak]);
    assert_eq!(pit, Err(Terrain(TerrainError::Pit(peak))));

    let aim = |gold| Setup::with_target(pyramid(&[]).unwrap(), &[gold], 1).err();
    assert_eq!(aim(peak), Some(NotShore(peak)));
    assert_eq!(aim(cell("A1")), Some(NoAnswer));
}

#[test]
fn a_shore_too_long_to_count_is_refused() {
    // A comb: every fourth column is sea.
    let heights = Vec::from_iter(Cell::all(32).map(|cell| [0, 1, 2, 1][usize::from(cell.col % 4)]));
    let comb = Terrain::new(32, Walls::NONE, &heights).unwrap();
    let refusal = Setup::new(comb, &[cell("C5")]);
    assert_eq!(refusal, Err(SetupError::LongShore(16 * 32 + 16)));
}

#[test]
fn a_board_is_found_again_from_its_gold() {
    let example = Board::generate(Config::from_code("B0B0bgTL9").unwrap()).finish();
    for board in Lesson::ALL.map(Lesson::board).into_iter().chain([example]) {
        let (terrain, count) = (board.terrain().clone(), board.springs().len());
        let setup = Setup::with_target(terrain, board.target(), count).unwrap();
        assert_eq!(&setup, board.setup());
        assert_eq!(setup.verdict(), Verdict::Unique(board.grade().unwrap()));
    }
}

#[test]
fn generated_terrain_drains_whatever_the_springs() {
    for seed in 0..28 {
        let terrain = |springs, reach| {
            let config = Config::new(5 + seed, springs, Walls::NONE, seed % 11, reach, 7);
            Terrain::generate(config.unwrap()).finish()
        };
        assert_eq!(terrain(1, 0), terrain(6, 10));
        assert_eq!(terrain(1, 0).check(), Ok(()));
    }
}

fn wetted(terrain: &Terrain, springs: &[Cell]) -> Vec<Cell> {
    let is_wet = |cell| springs.iter().any(|&s| terrain.river(s).contains(&cell));
    let cells = Cell::all(terrain.size());
    cells
        .filter(|&c| terrain.is_shore(c) && is_wet(c))
        .collect()
}

proptest! {
    #![proptest_config(support::seeded(150))]

    #[test]
    fn filling_mends_any_draft_and_then_changes_nothing(draft in drafts()) {
        let filled = draft.filled();
        prop_assert_eq!(filled.check(), Ok(()));
        prop_assert_eq!(&filled.filled(), &filled);
        prop_assert!(filled.heights().iter().all(|&height| height <= Terrain::MAX_HEIGHT));
    }

    #[test]
    fn a_catchment_is_every_cell_whose_river_arrives(draft in drafts()) {
        let cells = || Cell::all(draft.size());
        for here in cells().step_by(5) {
            let sources = Vec::from_iter(cells().filter(|&c| draft.river(c).contains(&here)));
            prop_assert_eq!(draft.catchment(here), sources);
            let is_coast = Side::ALL.iter().any(|&side| draft.faces_water(here, side));
            prop_assert_eq!(draft.is_shore(here), is_coast);
        }
    }

    #[test]
    fn hints_finish_whatever_passes(
        draft in drafts(),
        picks in prop::collection::vec(0..81_usize, 1..=6),
    ) {
        let terrain = draft.filled();
        let inland = Cell::all(terrain.size()).filter(|&cell| terrain.is_inland(cell));
        let inland = Vec::from_iter(inland);
        prop_assume!(!inland.is_empty());
        let mut springs = Vec::from_iter(picks.iter().map(|pick| inland[pick % inland.len()]));
        springs.sort();
        springs.dedup();
        let setup = Setup::new(terrain.clone(), &springs).unwrap();
        if let Verdict::Second(other) = setup.verdict() {
            prop_assert_ne!(&other, &springs);
            prop_assert_eq!(wetted(&terrain, &other), wetted(&terrain, &springs));
        }
        let mut game = Game::new(Board::new(setup).into());
        for _ in &springs {
            (0..3).try_for_each(|_| game.apply(Action::Hint).map(drop)).unwrap();
            game.apply(Action::Tap(game.hint().unwrap().spring.unwrap())).unwrap();
        }
        prop_assert!(game.is_solved());
        prop_assert_eq!(wetted(&terrain, game.locked()), game.board().target());
    }
}
