//! Setups, codes, links and dailies of Villages. The survey example tests par and the grades.

use crate::support;

use game_core::code::CodeFault;
use game_core::link::Link;
use game_core::villages::{Board, Config, Grade, Setup, SetupError, Tile};
use game_core::{Cell, Date};
use proptest::prelude::*;
use proptest::sample::select;

/// A board of ground with these rows at the top.
fn setup(top: &[&str]) -> Result<Setup, SetupError> {
    Setup::from_rows(&[top, &["......"; 6][top.len()..]].concat())
}

fn configs() -> impl Strategy<Value = Config> {
    (select(&Grade::ALL), any::<u32>()).prop_map(|(grade, seed)| Config::new(grade, seed))
}

#[test]
fn each_fault_of_a_setup_is_named() {
    let faults: [(&[&str], _); 8] = [
        (&["W.V.V"], SetupError::NotSquare),
        (&["W.V.Vé"], SetupError::Letter('é')),
        (&["..V.V."], SetupError::NoWell),
        (&["W.V.VW"], SetupError::SecondWell(Cell::new(0, 5))),
        (&["W.V..."], SetupError::Villages(1)),
        (&["W.....", "VVVVVV"], SetupError::Villages(6)),
        (
            &["W.V.#V", ".....#"],
            SetupError::WalledOff(Cell::new(0, 5)),
        ),
        (&["W~V~V."], SetupError::NothingToDig),
    ];
    for (top, fault) in faults {
        assert_eq!(setup(top), Err(fault));
    }
    assert_eq!(Setup::from_rows(&["W.V.V"; 5]), Err(SetupError::Size(5)));
    assert_eq!(Setup::from_rows(&[""; 262]), Err(SetupError::Size(262)));
    assert_eq!(Setup::new(11, &[]), Err(SetupError::Size(11)));
    assert_eq!(
        Setup::new(6, &[Tile::Ground; 35]),
        Err(SetupError::NotSquare)
    );
}

#[test]
fn water_does_not_wrap_from_one_row_to_the_next() {
    let mut rows = [".........."; 10];
    (rows[0], rows[1]) = (".........W", "V.......V.");
    let board = Board::new(Setup::from_rows(&rows).unwrap());
    assert_eq!((board.wet(&[]), board.par()), (vec![Cell::new(0, 9)], 8));
}

#[test]
fn grading_gives_up_on_an_open_board_but_par_does_not() {
    let mut rows = [".........."; 10];
    (rows[0], rows[9]) = ("W.........", "........VV");
    let board = Board::new(Setup::from_rows(&rows).unwrap());
    assert_eq!((board.par(), board.grade()), (16, None));
}

#[test]
fn dailies_rise_through_the_week() {
    let monday = Date::parse("2027-01-04").unwrap();
    let shape = |day| {
        let board = Board::generate(Config::daily(monday.plus_days(day))).finish();
        let setup = board.setup();
        (board.grade().unwrap(), setup.villages().len(), setup.size())
    };
    let week: Vec<_> = (0..7).map(shape).collect();
    assert!(week.is_sorted_by(|one, next| one < next), "{week:?}");
    assert_eq!((week[0].0, week[6].0), (Grade::Easy, Grade::Hard));
    assert_eq!((7..14).map(shape).collect::<Vec<_>>(), week);
    assert_ne!(Config::daily(monday), Config::daily(monday.plus_days(7)));
}

proptest! {
    #![proptest_config(support::seeded(128))]

    #[test]
    fn a_code_reads_back_alone_and_in_a_link(config in configs()) {
        let code = config.code();
        prop_assert_eq!(Config::from_code(&code), Ok(config));
        prop_assert!(code.ends_with(|last: char| last.is_ascii_alphanumeric()));
        let link = Link::parse(&format!("?x=1&villages={code}.")).unwrap();
        prop_assert_eq!(link.query(), format!("?villages={code}"));
    }

    #[test]
    fn a_changed_or_cut_code_is_refused(config in configs(), at in 2..13usize, letter in select(&["A", "b", "0", "7", "_"])) {
        let mut code = config.code();
        prop_assert_eq!(Config::from_code(&code[..at]), Err(CodeFault::CutShort));
        code.replace_range(at..=at, letter);
        prop_assert_eq!(Config::from_code(&code).is_ok(), code == config.code());
    }

    #[test]
    fn whatever_passes_validation_can_be_solved_and_graded(
        size in Setup::SIZES,
        land in prop::collection::vec(select(&Tile::ALL[2..]), 100),
        places in prop::collection::vec(0..100usize, 3..=6),
    ) {
        let mut tiles = land[..usize::from(size).pow(2)].to_vec();
        let count = tiles.len();
        places.iter().for_each(|place| tiles[place % count] = Tile::Village);
        tiles[places[0] % count] = Tile::Well;
        if let Ok(setup) = Setup::new(size, &tiles) {
            prop_assert_eq!(Setup::from_rows(&setup.rows()), Ok(setup.clone()));
            prop_assert_eq!(setup.tiles(), tiles);
            let board = Board::new(setup.clone());
            let wet = board.wet(&board.par_network());
            prop_assert!(setup.villages().iter().all(|village| wet.contains(village)));
            prop_assert!(board.grade() != Some(Grade::Easy) || setup.villages().len() <= 3);
        }
    }
}
