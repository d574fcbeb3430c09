//! What a pack holds, and its link.

use crate::support;

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use game_core::atlas::Island;
use game_core::code::{CodeFault, Scheme};
use game_core::link::{Link, LinkError};
use game_core::pack::{Contents, Draw, DrawError, Kind, Layout, Pack};
use game_core::puzzle::{self, Grade};
use game_core::source::Source;
use game_core::{Cell, basin, gauges, path, villages};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

/// What a player sees who follows the link of `source`, and the grade that it earns.
fn open(source: &Source) -> (String, Option<Grade>) {
    let source = Link::parse(&source.query()).unwrap().source().unwrap();
    match source.kind() {
        puzzle::Kind::Basin => {
            let board = source.board::<basin::Game>().finish().unwrap();
            (format!("{:?}", board.setup()), board.grade())
        }
        puzzle::Kind::Gauges => {
            let board = source.board::<gauges::Game>().finish().unwrap();
            (format!("{:?}", board.setup()), board.grade())
        }
        puzzle::Kind::Villages => {
            let board = source.board::<villages::Game>().finish().unwrap();
            (format!("{:?}", board.setup()), board.grade())
        }
        _ => {
            let board = source.board::<path::Attempt>().finish().unwrap();
            let grade = match board.level().number() {
                11..=15 => Some(Grade::Easy),
                20..=29 => Some(Grade::Medium),
                50..=79 => Some(Grade::Hard),
                _ => None,
            };
            let tiles = Vec::from_iter(Cell::all(path::SIZE).map(|cell| board.tile(cell)));
            (format!("{tiles:?}"), grade)
        }
    }
}

#[test]
fn the_longest_pack_shares_out_its_grades_and_each_link_opens_its_board() {
    for kind in Kind::ALL {
        let reports = Rc::new(RefCell::new(Vec::new()));
        let heard = reports.clone();
        let draw = Draw::new(kind, &Grade::ALL, Draw::MAX_BOARDS, 1).unwrap();
        let entries = draw
            .make(move |done| heard.borrow_mut().push(done))
            .finish();
        assert_eq!(reports.take(), Vec::from_iter(1..=60));
        assert_eq!(entries.len(), 60);
        let mut seen = HashSet::new();
        for (index, entry) in entries.iter().enumerate() {
            let (shown, grade) = open(&entry.source);
            assert_eq!(entry.source.kind(), kind.puzzle());
            assert_eq!([entry.grade, grade], [Some(Grade::ALL[index / 20]); 2]);
            assert!(seen.insert(shown));
        }
    }
}

#[test]
fn boards_that_do_not_share_evenly_go_to_the_easier_grades() {
    use Grade::{Easy, Hard, Medium};
    let grades = |asked: &[Grade], count| {
        let entries = Draw::new(Kind::Path, asked, count, 0)
            .unwrap()
            .make(|_| ())
            .finish();
        Vec::from_iter(entries.iter().filter_map(|entry| entry.grade))
    };
    assert_eq!(grades(&[Hard, Easy, Hard], 3), [Easy, Easy, Hard]);
    assert_eq!(grades(&[Hard, Medium], 1), [Medium]);
    assert_eq!(grades(&Grade::ALL, 5), [Easy, Easy, Medium, Medium, Hard]);
}

#[test]
fn no_step_makes_more_than_one_board() {
    let made = Rc::new(RefCell::new(0));
    let heard = made.clone();
    let draw = Draw::new(Kind::Path, &[Grade::Easy], 5, 0).unwrap();
    let mut job = draw.make(move |_| *heard.borrow_mut() += 1);
    while job.step().is_none() {
        assert!(made.take() <= 1);
    }
    assert_eq!(made.take(), 1);
}

#[test]
fn a_draw_needs_a_grade_and_a_count_in_range() {
    let draw = |grades: &[Grade], count| Draw::new(Kind::Basin, grades, count, 0);
    assert_eq!(draw(&[], 1), Err(DrawError::NoGrade));
    assert_eq!(draw(&Grade::ALL, 0), Err(DrawError::Count));
    assert_eq!(draw(&Grade::ALL, 61), Err(DrawError::Count));
}

#[test]
fn a_sound_code_for_no_pack_is_refused() {
    let scheme = Scheme::fixed('P', 9, 9);
    let good = [2, 1, 0, 7, 60, 0, 0, 0, 1];
    assert!(Pack::from_code(&scheme.write(0, &good)).is_ok());
    assert_eq!(
        Pack::from_code(&scheme.write(1, &good)),
        Err(CodeFault::Version(1))
    );
    for (at, byte) in [
        (0, 3),
        (1, 2),
        (2, 4),
        (2, 255),
        (3, 0),
        (3, 9),
        (4, 0),
        (4, 61),
    ] {
        let mut bytes = good;
        bytes[at] = byte;
        let code = scheme.write(0, &bytes);
        assert_eq!(
            Pack::from_code(&code),
            Err(CodeFault::Impossible),
            "{bytes:?}"
        );
    }
    let past_the_atlas = scheme.write(0, &[2, 1, 255, 12, 0, 0, 0, 0, 0]);
    assert_eq!(Pack::from_code(&past_the_atlas), Err(CodeFault::Impossible));
    assert_eq!(Pack::from_query("?screen=pack"), None);
}

fn packs() -> impl Strategy<Value = Pack> {
    let grades = subsequence(&Grade::ALL, 1..=3);
    let drawn = (
        select(&Kind::ALL),
        grades,
        1..=Draw::MAX_BOARDS,
        any::<u32>(),
    )
        .prop_map(|(kind, grades, count, seed)| {
            Contents::Drawn(Draw::new(kind, &grades, count, seed).unwrap())
        });
    let contents = prop_oneof![drawn, select(&Island::ALL).prop_map(Contents::Island)];
    (contents, select(&Layout::ALL), any::<bool>())
        .prop_map(|(contents, layout, has_answers)| Pack::new(contents, layout, has_answers))
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn a_link_survives_a_chat_app_and_a_cut_or_a_change_is_noticed(pack in packs(), at in 2..18usize) {
        let query = pack.query();
        prop_assert_eq!(Link::parse(&query), Ok(Link::Pack));
        for tail in ["", ").", "&from=chat#top", "%20Have%20fun"] {
            prop_assert_eq!(Pack::from_query(&format!("{query}{tail}")), Some(Ok(pack)));
        }
        let cut = Pack::from_query(&query[..query.len() - at]);
        prop_assert_eq!(cut, Some(Err(LinkError::Fault(CodeFault::CutShort))));
        let mut code = pack.code();
        let other = if &code[at..=at] == "a" { "b" } else { "a" };
        code.replace_range(at..=at, other);
        prop_assert_eq!(Pack::from_code(&code), Err(CodeFault::Changed));
    }
}
