//! Sets, their links, their pages and the ready lesson.

use game_core::code::{CodeFault, Scheme};
use game_core::link::{Link, LinkError, read_any};
use game_core::made::{Made, Plan, Title, Verdict};
use game_core::pack::{self, Contents, Draw, Layout, Order, Pack, Pile};
use game_core::puzzle::{Boards, Grade, Kind};
use game_core::save::Moment;
use game_core::set::{AddError, Item, Outline, Set, Unready, gather, lesson};
use game_core::source::Source;
use game_core::terrain::{Terrain, Walls};
use game_core::{Cell, Date, basin, gauges, villages, with_puzzle};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support;

/// It has a board of each puzzle, one of the Atlas and a handmade one.
const RELEASED: &str = "S0rgAAABE8Yj7DiXTDqTwvYj4gJiBjbwAFQW1hbmkADz9jb2RlPUIwQjBiZ1RMOQAPU3Rh\
    cnQgaGVyZSDwn5KnAAw_cGF0aD0xNC03LTAAAAAXP3ZpbGxhZ2VzPVYwQWdBQUFBczAzNTAAAAAZP2dhdWdlcz1HMH\
    FhQnNpUzRoUndBYzFiNAAAAA8_YXRsYXM9c2ljaWx5LTIAAAANVwUABKq1LctSqokMIAAGQSBoaWxs0425";

const SCHEME: Scheme = Scheme::variable('S', 9, 9000);

fn now() -> Moment {
    Moment::new(1_800_000_000_000, 0)
}

fn hill(size: u8, title: &str) -> String {
    let heights = vec![1; usize::from(size).pow(2)];
    let terrain = Terrain::new(size, Walls::NONE, &heights).unwrap().filled();
    let springs = vec![Cell::new(size / 2, size / 2)];
    let Verdict::Ready { board, .. } = (Plan::Basin { terrain, springs }).verdict().finish() else {
        panic!("only the summit wets every side");
    };
    Made {
        board,
        title: Title::new(title),
    }
    .query()
}

fn items(pasted: &str) -> Vec<Item> {
    gather(pasted, now()).finish().unwrap()
}

fn mixed() -> Outline {
    let mut outline = Outline {
        title: "<b>Été</b> & co".into(),
        author: "Amani".into(),
        ..Outline::default()
    };
    for pasted in [
        "B0B0bgTL9",
        "?path=14-7-0",
        "Try V0AgAAAAs0350!",
        "G0qaBsiS4hRwAc1b4",
        "?atlas=sicily-2",
        &hill(5, "A hill"),
    ] {
        outline.add(items(pasted), now()).unwrap();
    }
    outline.boards[0].caption = " Start\nhere \u{202E}💧".into();
    outline
}

fn opens(source: &Source) -> bool {
    with_puzzle!(source.kind(), P => source.board::<P>().finish().is_ok())
}

fn queries(set: &Set) -> Vec<String> {
    set.items().iter().map(|it| it.source().query()).collect()
}

#[test]
fn a_released_link_gives_the_same_set_and_plays_it_to_the_overview() {
    assert_eq!(mixed().set().unwrap().code(), RELEASED);
    let set = Set::from_code(RELEASED).unwrap();
    assert_eq!((set.title(), set.author()), ("<b>Été</b> & co", "Amani"));
    let captions = Vec::from_iter(set.items().iter().map(Item::caption));
    assert_eq!(captions, ["Start here 💧", "", "", "", "", "A hill"]);
    assert_eq!(queries(&set)[4..], ["?atlas=sicily-2".into(), hill(5, "")]);

    let mut link = Link::from(set.place(1).unwrap());
    for item in set.items() {
        let source = link.source().unwrap();
        assert!(source.alone() == item.source() && opens(&source));
        link = Link::parse(&source.next().unwrap()).unwrap();
    }
    assert_eq!(link, Link::Set(set.clone()));
    for number in ["0", "7", "x"] {
        assert_eq!(
            Link::parse(&format!("{}&n={number}", set.query())),
            Err(LinkError::Place)
        );
    }
    let message = format!("For Friday: https://a.org/{}&guest=1.", set.query());
    for (pasted, flag) in [(RELEASED.into(), ""), (message, "&guest=1")] {
        assert_eq!(read_any(&pasted), Ok(set.query() + flag));
        assert_eq!(items(&pasted), set.items());
    }
}

#[test]
fn a_day_goes_in_by_its_code_a_lesson_as_a_copy_and_a_pack_whole() {
    let date = Date::new(2026, 1, 5).unwrap();
    for &kind in Kind::ALL {
        let daily = Source::Daily(kind, date);
        let coded = items(&daily.query())[0].source().clone();
        let code = with_puzzle!(kind, P => P::code(&P::daily(date).finish()).map(P::write_code));
        assert_eq!(coded, Source::Code(kind, code.unwrap()));
    }
    let copy = items("?screen=villages-lesson&lesson=2")[0]
        .source()
        .clone();
    assert!(matches!(copy, Source::Made(_)) && opens(&copy));
    let draw = Draw::new(pack::Kind::Villages, &[Grade::Medium], 4, 1).unwrap();
    assert_eq!(
        items(&Pack::new(Contents::Drawn(draw), Layout::Two, true).query()).len(),
        4
    );

    let refusal = |pasted| gather(pasted, now()).finish().unwrap_err();
    for pasted in [
        "?screen=stats",
        "?screen=run",
        "?screen=pack",
        "?screen=workshop",
    ] {
        assert_eq!(refusal(pasted), AddError::NoBoard, "{pasted}");
    }
    assert!(matches!(
        refusal("?screen=daily-basin&date=2090-01-01"),
        AddError::NotBegun(_)
    ));
    assert_eq!(
        refusal(&RELEASED[..40]),
        AddError::Link(LinkError::Set(CodeFault::CutShort))
    );
}

#[test]
fn a_set_holds_thirty_boards_and_no_more_than_fit_its_link() {
    let mut outline = Outline::default();
    assert_eq!(outline.set(), Err(Unready::Empty));
    let filled = |size, count| vec![items(&hill(size, "")).remove(0); count];
    outline.add(filled(11, 29), now()).unwrap();
    assert_eq!(outline.add(filled(11, 2), now()), Err(AddError::Full(1)));
    outline.add(filled(11, 1), now()).unwrap();

    // Every length on the way to the limit reads back, and the meter agrees with it.
    let mut longest = 0;
    for at in 0.. {
        outline.boards[at % 30].caption.push('a');
        let Ok(set) = outline.set() else { break };
        longest = outline.length();
        assert_eq!(longest, set.code().len());
        if at % 200 == 0 || longest > Set::MAX_CODE - 8 {
            assert_eq!(Link::parse(&set.query()), Ok(Link::Set(set)));
        }
    }
    assert_eq!(
        (longest, outline.set()),
        (Set::MAX_CODE, Err(Unready::TooLong))
    );
    outline.boards[2].link = "?screen=run".into();
    assert_eq!(outline.set(), Err(Unready::Unreadable(3)));
}

#[test]
fn a_bad_link_names_its_cause() {
    let fault = |code: &str| match Link::parse(&format!("?set={code}")) {
        Err(LinkError::Set(fault)) => fault,
        other => panic!("{other:?}"),
    };
    for length in 0..RELEASED.len() {
        assert_eq!(fault(&RELEASED[..length]), CodeFault::CutShort, "{length}");
    }
    for at in 6..RELEASED.len() {
        let mut code = RELEASED.to_owned();
        code.replace_range(at..=at, if &RELEASED[at..=at] == "a" { "b" } else { "a" });
        assert_eq!(fault(&code), CodeFault::Changed);
    }
    assert_eq!(fault(&SCHEME.write(1, &[0; 4])), CodeFault::Version(1));
    for bytes in [4493, 9000] {
        assert_eq!(fault(&SCHEME.write(0, &vec![0; bytes])), CodeFault::TooLong);
    }
    let of = |board: &str, count| {
        let item = [&[0, board.len() as u8], board.as_bytes(), &[0, 0]].concat();
        SCHEME.write(0, &[vec![0; 4], item.repeat(count)].concat())
    };
    assert!(Set::from_code(&of("?path=1", 30)).is_ok());
    for count in [0, 31] {
        assert_eq!(fault(&of("?path=1", count)), CodeFault::Impossible);
    }
    for board in ["?set=water", "?screen=run", "?dams=D0"] {
        assert!(matches!(fault(&of(board, 1)), CodeFault::Version(_)));
    }
}

proptest! {
    #![proptest_config(support::seeded(400))]

    /// The bytes are mangled under a sound check, so as to reach the reader behind it.
    #[test]
    fn whatever_is_read_writes_a_link_to_itself(
        edits in prop::collection::vec((any::<Index>(), any::<u8>(), 0..8), 1..=3),
    ) {
        let (_, mut bytes) = SCHEME.read(RELEASED).unwrap();
        for (at, byte, how) in edits {
            let at = at.index(bytes.len());
            match how {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, byte),
                2 => bytes[at] = byte,
                _ => bytes[at] ^= 1 << (byte % 7),
            }
        }
        if let Ok(set) = Set::from_code(&SCHEME.write(0, &bytes)) {
            prop_assert!(!set.title().contains(char::is_control));
            let made = set.items().iter().map(Item::source).filter(|it| matches!(it, Source::Made(_)));
            made.for_each(|source| _ = opens(source));
            prop_assert_eq!(Link::parse(&set.query()), Ok(Link::Set(set)));
        }
    }
}

#[test]
fn a_pack_is_played_as_sets_and_a_set_is_printed_as_a_pack() {
    let draw = Draw::new(pack::Kind::Path, &[Grade::Easy], 32, 1).unwrap();
    let entries = draw.make(|_| ()).finish();
    let sets = pack::sets("Path", &entries);
    assert_eq!(
        Vec::from_iter(sets.iter().map(Set::title)),
        ["Path 1–30", "Path 31–32"]
    );
    let played = Vec::from_iter(sets.iter().flat_map(queries));
    assert_eq!(
        played,
        Vec::from_iter(entries.iter().map(|it| it.source.query()))
    );

    for pile in [
        Pile::Set(sets[1].clone()),
        Pile::Set(lesson::set()),
        Pile::Pack(Contents::Drawn(draw)),
    ] {
        let order = Order {
            pile,
            layout: Layout::Four,
            has_answers: false,
        };
        assert_eq!(Link::parse(&order.query()), Ok(Link::Pack));
        assert_eq!(Order::from_query(&order.query()), Some(Ok(order)));
    }
}

#[test]
fn a_large_board_has_a_page_to_itself_and_no_page_has_three_puzzles() {
    use Kind::*;
    let boards = [
        (Basin, 7),
        (Basin, 13),
        (Path, 8),
        (Gauges, 12),
        (Path, 8),
        (Basin, 7),
    ];
    let (one, four) = (Layout::One, Layout::Four);
    assert_eq!(
        four.pages(&boards),
        [(four, 0..1), (one, 1..2), (four, 2..5), (four, 5..6)]
    );
    assert_eq!(four.pages(&[(Path, 8); 5]), [(four, 0..4), (four, 4..5)]);
}

/// Each claim that `lesson.ftl` makes of a board.
#[test]
fn the_lesson_is_as_its_words_say() {
    let set = lesson::set();
    assert_eq!(Link::parse("?set=water"), Ok(Link::Set(set.clone())));
    assert_eq!(lesson::MINUTES.iter().sum::<u32>(), 40);
    let source = |number| set.place(number).unwrap();
    let cell = |name| Cell::parse(name).unwrap();
    let names = |mut cells: Vec<Cell>| {
        cells.sort();
        Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ")
    };

    let traced = |number| source(number).board::<basin::Game>().finish().unwrap();
    let (example, task) = (traced(1), traced(2));
    assert_eq!(names(example.springs().to_vec()), "C2");
    assert_eq!(
        names(example.river(cell("C2"))),
        "B2 C2 D2 B3 D3 B4 D4 B5 D5"
    );
    assert_eq!(names(task.springs().to_vec()), "D3");
    assert_eq!(names(task.target().to_vec()), "C6 E6 F6");
    assert!(
        ["B2", "D2"]
            .iter()
            .all(|&from| task.river(cell(from)).contains(&cell("A6")))
    );

    let gauged = |number| source(number).board::<gauges::Game>().finish().unwrap();
    let above = |number, gauge| {
        let mut cells = gauged(number).terrain().catchment(cell(gauge));
        cells.retain(|&other| other != cell(gauge));
        names(cells)
    };
    for (number, readings, springs) in [
        (3, "D3=4", "D1 E1 D2 E2"),
        (4, "B4=7", "A1 A2 B2 A3 B3 A4 C4"),
        (5, "E3=0 C4=1", "C3"),
        (6, "B2=0 B3=1 D4=1", "C3"),
    ] {
        let board = gauged(number);
        let read = board
            .setup()
            .gauges()
            .map(|it| format!("{}={}", it.cell, it.reading));
        assert_eq!(Vec::from_iter(read).join(" "), readings);
        assert_eq!(names(board.springs().to_vec()), springs);
        assert!(!board.needs_trial());
    }
    assert_eq!(
        [above(3, "D3"), above(4, "B4")],
        ["D1 E1 D2 E2", "A1 A2 B2 A3 B3 A4 C4"]
    );
    assert_eq!(
        [above(5, "C4"), above(5, "E3")],
        ["C1 C2 C3", "C1 D1 E1 C2 D2 E2"]
    );
    let reaches = |from: &Cell, to| gauged(6).terrain().river(*from).contains(&cell(to));
    let both = Vec::from_iter(Cell::all(6).filter(|it| reaches(it, "B3") && reaches(it, "D4")));
    assert_eq!(names(both.clone()), "C1 D1 C2 D2 C3");
    assert_eq!(
        names(both.into_iter().filter(|it| !reaches(it, "B2")).collect()),
        "C3"
    );

    for (number, network) in [(7, "C2 B3 C3 D3 C4"), (8, "C2 C3 D3 E3 F3 B4 C4 C5")] {
        let board = source(number).board::<villages::Game>().finish().unwrap();
        assert_eq!(board.setup().villages().len(), 3);
        let networks = board.par_networks(9).unwrap().into_iter().map(names);
        assert_eq!(Vec::from_iter(networks), [network]);
    }
}
