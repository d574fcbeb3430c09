//! Where boards come from, and which comes next, in every puzzle alike.

use game_core::basin::{Axis, Locks};
use game_core::link::Link;
use game_core::puzzle::{Boards, Grade, Kind, Puzzle, Wish};
use game_core::save::{Moment, Store};
use game_core::source::Source;
use game_core::{Date, basin, gauges, with_puzzle};

fn search(kind: Kind, wish: Wish, from: Option<&str>) -> Option<Source> {
    Source::search(kind, wish, from, Locks::default(), 7).finish()
}

#[test]
fn every_puzzle_finds_each_grade_and_its_link_gives_that_board() {
    for (&kind, grade) in Kind::ALL
        .iter()
        .flat_map(|kind| Grade::ALL.map(|grade| (kind, grade)))
    {
        let source = search(kind, Wish::Grade(grade), None).unwrap();
        assert_eq!(
            Link::parse(&source.query()).unwrap().source().as_ref(),
            Some(&source)
        );
        with_puzzle!(kind, P => {
            let board = source.board::<P>().finish().unwrap();
            assert_eq!(P::code(&board).map(P::write_code).as_deref(), source.code());
            assert_eq!(P::grade(&board), Some(grade).filter(|_| kind != Kind::Path));
        });
    }
}

#[test]
fn every_lesson_and_day_has_an_unsolved_board() {
    for &kind in Kind::ALL {
        let lessons = (1..=kind.lessons()).map(|number| Source::Lesson(kind, number));
        for source in lessons.chain([Source::Daily(kind, Date::new(2027, 1, 4).unwrap())]) {
            let is_over =
                with_puzzle!(kind, P => P::new(source.board::<P>().finish().unwrap()).is_over());
            assert!(!is_over, "{source:?}");
        }
    }
}

#[test]
fn each_board_leads_on() {
    for (query, next) in [
        ("?screen=lesson&lesson=1", Some("?screen=lesson&lesson=2")),
        ("?screen=lesson&lesson=4", Some("?screen=atlas")),
        (
            "?screen=villages-lesson&lesson=8",
            Some("?screen=villages&grade=medium"),
        ),
        ("?atlas=hawaii-3", Some("?atlas=sri-lanka-1")),
        ("?atlas=hainan-3", Some("?screen=daily-gauges")),
        ("?path=14-7-0", Some("?path=15-7-0")),
        ("?path=1000000000-7-0", Some("?screen=levels")),
        (
            "?screen=daily-path&date=2027-01-04",
            Some("?screen=calendar&date=2027-01-04"),
        ),
        ("?screen=daily-basin&date=2027-01-04", None),
        ("?code=B0B0bgTL9", None),
    ] {
        let source = Link::parse(query).unwrap().source().unwrap();
        assert_eq!(source.next().as_deref(), next, "{query}");
    }
}

#[test]
fn the_next_board_keeps_the_locks_but_never_the_seed() {
    let source = Source::coded(Kind::Basin, "B0B0bgTL9").unwrap();
    let board = source.board::<basin::Game>().finish().unwrap();
    let locks = Axis::ALL.into_iter().fold(Locks::default(), Locks::toggled);
    assert!(locks.has_all());
    let next = source
        .search_like::<basin::Game>(&board, locks, 7)
        .finish()
        .unwrap();
    let [before, after] =
        [&source, &next].map(|it| basin::Config::from_code(it.code().unwrap()).unwrap());
    assert_ne!(before.seed(), after.seed());
    assert_eq!(after.with(Axis::Seed, before.seed()), Ok(before));
}

#[test]
fn a_setting_is_obeyed_even_where_its_grade_is_out_of_reach() {
    let two_springs = Wish::Setting(Axis::Springs, 2);
    let source = search(Kind::Gauges, two_springs, Some("G0r6BsiS4hRwIc230")).unwrap();
    let board = source.board::<gauges::Game>().finish().unwrap();
    assert_eq!(board.springs().len(), 2);
    assert!(board.grade() < Some(Grade::Hard));
    assert_eq!(
        search(Kind::Gauges, Wish::Setting(Axis::Springs, 99), None),
        None
    );
}

#[test]
fn a_link_that_leaves_its_board_open_is_settled_once() {
    let (store, now) = (Store::new(None), Moment::new(1_800_000_000_000, 0));
    let settled = |link: Link| link.settled(&store, now);
    let daily = |days| Link::from(Source::Daily(Kind::Gauges, now.date().plus_days(days)));
    assert_eq!(settled(Link::Today(Kind::Gauges)), Ok(daily(0)));
    assert_eq!(settled(daily(2)), Err(now.date().plus_days(2)));
    assert_eq!(settled(Source::Run.into()), Ok(Link::Menu));
    assert_eq!(
        settled(Link::Home(Kind::Basin)),
        Ok(Link::Fresh(Kind::Basin, Grade::Easy))
    );
}
