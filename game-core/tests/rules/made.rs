//! Handmade boards: their verdict, and their links.

use crate::support;

use std::sync::LazyLock;

use game_core::basin::{Terrain, Walls};
use game_core::code::Scheme;
use game_core::made::{Board, Flaw, Made, NoGauges, Plan, ReadError, Title, Verdict};
use game_core::puzzle::{Grade, Puzzle};
use game_core::{Cell, Job, basin, gauges, villages};
use proptest::prelude::*;
use support::gauges::{cell, cells};

const SCHEME: Scheme = Scheme::variable('W', 0, 1200);

/// A board of each puzzle, those on a map at size 12.
static BOARDS: LazyLock<[Board; 3]> = LazyLock::new(|| {
    let config = basin::Config::new(12, 5, Walls::NONE, 3, 5, 7).unwrap();
    let values = [12, 7, 0, 3, 5, 7];
    let hard = gauges::Config::new(values, Grade::Hard, false).unwrap();
    let village = villages::Config::new(Grade::Hard, 7);
    [
        Board::Basin(basin::Board::generate(config).finish().into()),
        Board::Gauges(gauges::Board::generate(hard).finish().unwrap().into()),
        Board::Villages(villages::Board::generate(village).finish().into()),
    ]
    .map(|board| ready(&board.plan()).0)
});

fn ready(plan: &Plan) -> (Board, Option<Grade>) {
    match plan.verdict().finish() {
        Verdict::Ready { board, grade } => (board, grade),
        verdict => panic!("{verdict:?}"),
    }
}

fn made(board: &Board, title: &str) -> Made {
    let (board, title) = (board.clone(), Title::new(title));
    Made { board, title }
}

fn read(text: &str) -> Result<Made, ReadError> {
    Made::read(text).finish()
}

fn hill(size: u8) -> Terrain {
    let flat = vec![1; usize::from(size).pow(2)];
    Terrain::new(size, Walls::NONE, &flat).unwrap().filled()
}

fn on_hill(size: u8, springs: &str, gauges: &[Cell], mist: bool) -> Plan {
    let (terrain, springs, gauges) = (hill(size), cells(springs), gauges.to_vec());
    Plan::Gauges {
        terrain,
        springs,
        gauges,
        mist,
    }
}

/// The result, unless it takes more than `most` steps.
fn within<T>(most: usize, mut job: Job<T>) -> Option<T> {
    (0..most).find_map(|_| job.step())
}

#[test]
fn a_link_is_short_ends_in_a_letter_or_digit_and_gives_the_same_board() {
    for board in &*BOARDS {
        assert!(made(board, "").query().len() < 240);
        for title in ["", "Why?", "Île & <b>mer</b> 100% + 🌊", "title=x&board=y"] {
            let made = made(board, title);
            assert!(made.query().ends_with(|c: char| c.is_ascii_alphanumeric()));
            assert_eq!(read(&made.query()).as_ref(), Ok(&made));
            assert_eq!(read(&made.envelope().workshop_query()), Ok(made));
        }
    }
}

#[test]
fn released_links_give_the_same_boards() {
    let lines = include_str!("../data/made-links.txt").lines();
    assert_eq!(lines.clone().count(), BOARDS.len());
    for (line, board) in lines.zip(&*BOARDS) {
        assert_eq!(read(line), Ok(made(board, "Año 1")));
    }
}

#[test]
fn a_link_as_people_send_it_opens_the_same() {
    let made = made(&BOARDS[1], "Two rivers");
    let link = format!("https://example.org/play/{}", made.query());
    for text in [
        format!("Try this: <{link}>.\r\n"),
        format!("\u{feff}{link}&utm_source=chat#top"),
        link.replace('&', "&amp;"),
        link.replace("%20", "+"),
        link.replace("%20", "%2520"),
        format!("{}\n{}", &link[..76], &link[76..]),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&made), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_or_changed_says_so() {
    let query = made(&BOARDS[0], "Two rivers").query();
    let title_at = query.find("&title").unwrap();
    for end in "?board=W0".len()..query.len() {
        let error = read(&query[..end]).unwrap_err();
        let is_right = match end < title_at {
            true => matches!(error, ReadError::CutShort | ReadError::Changed),
            false => matches!(error, ReadError::TitleCutShort | ReadError::TitleChanged),
        };
        assert!(is_right, "{error:?} at {end}");
    }
    assert_eq!(read(&query[..60]), Err(ReadError::CutShort));
    assert_eq!(
        read(&query.replace("Two", "Ten")),
        Err(ReadError::TitleChanged)
    );
    let other = if &query[40..41] == "A" { "B" } else { "A" };
    assert_eq!(
        read(&[&query[..40], other, &query[41..]].concat()),
        Err(ReadError::Changed)
    );
    assert_eq!(
        read(&format!("?board={}", "W".repeat(9000))),
        Err(ReadError::TooLong)
    );
    let giant = SCHEME.write(0, &[40, 0]);
    let (size, least, most) = (40, 5, 32);
    assert_eq!(
        read(&format!("?board={giant}")),
        Err(ReadError::Size { size, least, most })
    );
}

#[test]
fn a_title_is_one_line_of_plain_text() {
    assert_eq!(Title::new(" A\n\u{202E}b\u{7}  c ").as_str(), "A b c");
    assert_eq!(
        Title::new(&"🌊".repeat(99)).as_str().chars().count(),
        Title::MAX_CHARS
    );
}

#[test]
fn the_verdict_names_a_hollow_and_offers_land_that_drains() {
    let mut heights = hill(7).heights();
    heights[cell("D4").index(7)] = 1;
    let terrain = Terrain::new(7, Walls::NONE, &heights).unwrap();
    let verdict = Plan::Basin {
        terrain,
        springs: cells("C3"),
    }
    .verdict()
    .finish();
    let Verdict::Undrained {
        cell: at,
        is_lake,
        filled,
    } = verdict
    else {
        panic!("{verdict:?}");
    };
    assert_eq!((at, is_lake, filled.check()), (cell("D4"), false, Ok(())));
    let bare = on_hill(7, "", &[], false).verdict().finish();
    assert_eq!(bare, Verdict::Flawed(Flaw::NoSprings));
}

#[test]
fn a_second_answer_is_another_placing_that_shows_the_same_clues() {
    let gauges = cells("D1");
    let Verdict::Second(other) = on_hill(7, "D2", &gauges, true).verdict().finish() else {
        panic!("D3 and D4 feed the gauge too");
    };
    assert!(other == cells("D3") || other == cells("D4"), "{other:?}");
}

#[test]
fn suggested_gauges_reach_the_grade_or_say_why_not() {
    let Plan::Gauges {
        terrain, springs, ..
    } = BOARDS[1].plan()
    else {
        panic!("it is a Gauges board");
    };
    let with = |gauges| Plan::Gauges {
        terrain: terrain.clone(),
        springs: springs.clone(),
        gauges,
        mist: false,
    };
    for grade in Grade::ALL {
        let (report, reports) = std::sync::mpsc::channel();
        let job = with(Vec::new()).suggest_gauges(grade, 1, move |done| _ = report.send(done));
        let gauges = job.finish().unwrap();
        let reports = Vec::from_iter(reports);
        assert!(reports.is_sorted() && (87..100).contains(reports.last().unwrap()));
        assert_eq!(ready(&with(gauges)).1, Some(grade));
    }
    let summit = on_hill(5, "C3", &[], false).suggest_gauges(Grade::Hard, 1, |_| ());
    assert_eq!(summit.finish(), Err(NoGauges::AlreadySolved));
}

/// Plays the answer, and says whether that wins.
fn is_winnable(board: Board) -> bool {
    fn wins<P: Puzzle>(board: P::Board, actions: impl Iterator<Item = P::Action>) -> bool {
        let mut game = P::new(board);
        actions.for_each(|action| _ = game.apply(action));
        game.finish().is_some()
    }
    match &board {
        Board::Basin(it) => wins::<basin::Game>(
            it.clone(),
            it.springs().iter().copied().map(basin::Action::Tap),
        ),
        Board::Gauges(it) => wins::<gauges::Game>(
            it.clone(),
            it.springs().iter().copied().map(gauges::Action::Choose),
        ),
        Board::Villages(it) => wins::<villages::Game>(
            it.clone(),
            it.par_network().into_iter().map(villages::Action::Toggle),
        ),
    }
}

/// Flips bits behind the code's check, so that the reader itself meets the damage.
#[test]
fn whatever_the_reader_accepts_can_be_won_and_no_reading_is_endless() {
    let accepted = std::cell::Cell::new(0);
    let flips = prop::collection::vec(any::<prop::sample::Index>(), 1..5);
    proptest!(support::seeded(1500), |(which in 0..3usize, flips in flips)| {
        let query = made(&BOARDS[which], "").query();
        let (_, mut bytes) = SCHEME.read(&query["?board=".len()..]).unwrap();
        for flip in flips {
            let bit = flip.index(8 * bytes.len());
            bytes[bit / 8] ^= 1 << (bit % 8);
        }
        let read = within(5000, Made::read(&format!("?board={}", SCHEME.write(0, &bytes))));
        if let Ok(made) = read.expect("the reader has a bound") {
            accepted.set(accepted.get() + 1);
            prop_assert!(is_winnable(made.board));
        }
    });
    assert!(accepted.get() > 100, "{}", accepted.get());
}

proptest! {
    #![proptest_config(support::seeded(2000))]

    #[test]
    fn any_bytes_and_any_text_are_answered(bytes in prop::collection::vec(any::<u8>(), 1..200), text in ".{0,40}") {
        let link = format!("?board={}&title={text}", SCHEME.write(0, &bytes));
        prop_assert!(read(&link).map_or(true, |made| is_winnable(made.board)));
        prop_assert!(read(&text).is_err());
    }
}
