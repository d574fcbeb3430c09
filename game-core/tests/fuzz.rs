//! Mangled codes, links and saves: nothing panics, and whatever is accepted can be played.
//!
//! `FUZZ_ROUNDS` sets the number of inputs for each test, and `FUZZ_SEED` picks them.

mod support;

use std::cell::RefCell;

use game_core::basin::Config;
use game_core::code::Scheme;
use game_core::link::{self, Link};
use game_core::path::{self, Attempt};
use game_core::puzzle::{Command, Kind};
use game_core::save::{Moment, Store};
use game_core::set::{Item, Outline, Set};
use game_core::source::Source;
use game_core::{Date, gauges, with_puzzle};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use support::disk::Disk;
use support::player::{self, Player, handmade, source};

const FIXTURES: [&str; 2] = [
    include_str!("data/save-v1.json"),
    include_str!("data/export-07bf1bb.json"),
];

const SCRAPS: &str = "% %25 %3D %ff & ? # = - _ . : , \" \\ \\ud800 { } [ ] \0 \r\n é 💧 \u{200B} \
    \u{FEFF} code= path= set= n= null true A1 H8 AF32";
const NUMBERS: &str = "0 1 2 3 4 11 99 255 256 -1 1.5 1e999 1000000000 4294967295 4294967296 \
    9007199254740991 18446744073709551615 -9223372036854775808";

fn setting<T: std::str::FromStr<Err: std::fmt::Debug>>(name: &str) -> Option<T> {
    std::env::var(name)
        .ok()
        .map(|value| value.parse().expect(name))
}

/// Runs `check` on many inputs. It says whether one was accepted, and both kinds must turn up.
fn fuzz<S: Strategy>(name: &str, inputs: S, check: impl FnMut(S::Value) -> bool) {
    let mut config = support::seeded(setting("FUZZ_ROUNDS").unwrap_or(200));
    config.rng_seed = setting("FUZZ_SEED").map_or(config.rng_seed, RngSeed::Fixed);
    let (rounds, state) = (config.cases, RefCell::new((check, 0)));
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        let (check, accepted) = &mut *state.borrow_mut();
        *accepted += u32::from(check(input));
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let (_, accepted) = state.into_inner();
    println!("{name}: {accepted} of {rounds} accepted");
    assert!(0 < accepted && accepted < rounds);
}

/// One change to a text, at or after some place in it.
#[derive(Clone, Debug)]
enum Edit {
    Delete(usize),
    Repeat(usize),
    Byte(u8),
    Insert(&'static str),
    // The rest keep the syntax, so as to reach the checks behind it.
    Capital(u8),
    True,
    Number(&'static str),
}

fn edits() -> impl Strategy<Value = Vec<(Index, Edit)>> {
    let word = |words: &'static str| select(words.split(' ').collect::<Vec<_>>());
    let edit = prop_oneof![
        1 => (0..12_usize).prop_map(Edit::Delete),
        1 => (0..12_usize).prop_map(Edit::Repeat),
        1 => any::<u8>().prop_map(Edit::Byte),
        1 => word(SCRAPS).prop_map(Edit::Insert),
        2 => (b'A'..=b'I').prop_map(Edit::Capital),
        1 => Just(Edit::True),
        3 => word(NUMBERS).prop_map(Edit::Number),
    ];
    prop::collection::vec((any::<Index>(), edit), 1..=3)
}

fn mangle(text: impl AsRef<[u8]>, edits: &[(Index, Edit)]) -> Vec<u8> {
    let mut bytes = text.as_ref().to_vec();
    for (at, edit) in edits {
        let (at, end) = (at.index(bytes.len() + 1), bytes.len());
        let span = |from: usize, length: usize| from..end.min(from + length);
        let next = |from, wanted: fn(&[u8]) -> bool| {
            (from..end).find(|&i| wanted(&bytes[i..])).unwrap_or(end)
        };
        let (range, new) = match *edit {
            Edit::Delete(length) => (span(at, length), Vec::new()),
            Edit::Repeat(length) => (at..at, bytes[span(at, length)].to_vec()),
            Edit::Byte(byte) => (span(at, 1), vec![byte]),
            Edit::Insert(scrap) => (at..at, scrap.into()),
            Edit::Capital(letter) => (
                span(next(at, |rest| rest[0].is_ascii_uppercase()), 1),
                vec![letter],
            ),
            Edit::True => (
                span(next(at, |rest| rest.starts_with(b"false")), 5),
                "true".into(),
            ),
            Edit::Number(number) => {
                let start = next(at, |rest| rest[0].is_ascii_digit());
                (
                    start..next(start, |rest| !rest[0].is_ascii_digit()),
                    number.into(),
                )
            }
        };
        bytes.splice(range, new);
    }
    bytes
}

fn mangle_text(text: &str, edits: &[(Index, Edit)]) -> String {
    String::from_utf8_lossy(&mangle(text, edits)).into_owned()
}

/// Large boards are slow to make, and the generators' own tests cover them.
fn is_quick(source: &Source) -> bool {
    match source.alone() {
        Source::Code(Kind::Basin, code) => Config::from_code(code).unwrap().size() <= 12,
        Source::Code(Kind::Gauges, code) => code
            .parse::<gauges::Code>()
            .is_ok_and(|code| code.config().get(game_core::basin::Axis::Size) <= 12),
        _ => true,
    }
}

/// Takes a hint on the board of `source`, if there is one, and solves it.
fn finish(store: &mut Store, source: &Source) {
    fn finish<P: Player>(store: &mut Store, source: &Source) {
        if player::try_board_of::<P>(source).is_some() {
            let mut session = player::open::<P>(store, source, now());
            _ = store.play(&mut session, P::command(Command::Hint).unwrap(), now());
            player::solve(store, &mut session, now());
            assert!(source.lesson().is_some() || store.result(&session).is_some());
        }
    }
    if is_quick(source) && !matches!(source, Source::Tiny(_)) {
        with_puzzle!(source.kind(), P => finish::<P>(store, source));
    }
}

fn winning_actions(attempt: &Attempt) -> impl Iterator<Item = path::Action> + use<> {
    let route = attempt.board().cheapest_route().into_iter();
    let clear = [path::Action::Reset].into_iter();
    clear
        .chain(route.map(path::Action::Choose))
        .chain([path::Action::Submit])
}

/// Each fixture as its release wrote it, and as this one does.
fn files() -> Vec<String> {
    let both = |fixture: &str| {
        let mut store = Store::new(None);
        store.import(fixture.as_bytes(), now()).unwrap();
        [fixture.to_owned(), store.export()]
    };
    FIXTURES.into_iter().flat_map(both).collect()
}

fn now() -> Moment {
    Moment::new(1_799_200_000_000, 0)
}

/// Opens everything in the store and plays it to its end, then checks that the result is a save.
fn play_everything(store: &mut Store) {
    for mut run in store.run().into_iter().chain(store.other_runs()) {
        for action in winning_actions(run.attempt()) {
            _ = store.play_run(&mut run, action, now());
        }
        assert!(run.is_over() || run.attempt().won().is_some());
    }
    for line in store.export().lines() {
        let name = line.split('"').nth(1).and_then(|name| name.split_once(':'));
        let board = name.and_then(|(stem, id)| match stem {
            "daily-attempt" => Some(Source::Daily(Kind::Path, Date::parse(id)?)),
            "practice" => Source::coded(Kind::Path, id).ok(),
            _ => Source::coded(Kind::named(stem)?, id).ok(),
        });
        board.inspect(|board| finish(store, board));
    }
    for &kind in Kind::ALL {
        store.in_play(kind).inspect(|board| finish(store, board));
    }
    let (file, mut copy) = (store.export(), Store::new(None));
    assert_eq!(
        copy.import(file.as_bytes(), now()).unwrap().left_out,
        [""; 0]
    );
    let again = store.import(file.as_bytes(), now()).unwrap();
    assert_eq!((again.added, again.updated), (0, 0));
    let view = |it: &Store| {
        let stats = |kind: &Kind| (it.totals(kind.name()), it.streak(kind.name(), now()));
        let stats = Vec::from_iter(Kind::ALL.iter().map(stats));
        (
            stats,
            it.level_page(1),
            it.scores(),
            it.drafts(),
            it.settings().theme,
        )
    };
    assert_eq!(view(&copy), view(store));
}

#[test]
fn pasted_codes() {
    let texts = vec![
        "B0B0bgTL9",
        "Code: “B0B0bgTL9”.",
        "https://example.org/?code=B0B0bgTL9#a",
    ];
    fuzz("codes", (select(texts), edits()), |(text, edits)| {
        let read = link::read_code(&mangle_text(text, &edits));
        let Ok(config) = read else {
            return false;
        };
        assert_eq!(link::read_code(&config.code()), Ok(config));
        finish(
            &mut Store::new(None),
            &Link::Basin(config).source().unwrap(),
        );
        true
    });
}

/// A set with a board of each sort.
fn set() -> Set {
    let boards = ["?code=B0B0bgTL9", "?path=14-7-0", "?atlas=sicily-2"].map(source);
    let boards = boards.into_iter().chain([handmade(Kind::Villages)]);
    let items = boards.map(|board| Item::new(board, "Été 💧").unwrap());
    Set::new("Friday", "Amani", items.collect()).unwrap()
}

fn queries() -> Vec<String> {
    let plain = [
        "?code=B0B0bgTL9",
        "?path=14-7-0",
        "?villages=V0AgAAAAs0350",
        "?gauges=G0ZwgkNu_GEwAbae6",
        "?atlas=sicily-2",
        "?screen=daily-path&date=2027-01-04",
        "?screen=lesson&lesson=1",
        "?screen=calendar&month=2027-01",
    ];
    let long = [
        handmade(Kind::Villages).query(),
        set().query(),
        set().query() + "&n=2",
    ];
    plain.map(str::to_owned).into_iter().chain(long).collect()
}

fn follow(link: &Link) {
    assert_eq!(Link::parse(&link.query()).as_ref(), Ok(link));
    (link.source()).inspect(|source| finish(&mut Store::new(None), source));
}

#[test]
fn links() {
    fuzz("links", (select(queries()), edits()), |(query, edits)| {
        let query = mangle_text(&query, &edits);
        assert!(!link::has_test_tools(&query));
        Link::parse(&query).inspect(follow).is_ok()
    });
}

#[test]
fn anything_pasted() {
    let forms = vec![
        "@",
        "https://example.org/@",
        "Try “https://example.org/a/@”, all!",
    ];
    let inputs = (select(queries()), select(forms), any::<bool>(), edits());
    fuzz("pasted", inputs, |(query, form, is_bare, edits)| {
        let text = match is_bare {
            true => query.split(['=', '&']).nth(1).unwrap().to_owned(),
            false => form.replace('@', &query),
        };
        let read = link::read_any(&mangle_text(&text, &edits));
        read.inspect(|query| follow(&Link::parse(query).unwrap()))
            .is_ok()
    });
}

/// The bytes are mangled under a sound check, so as to reach the reader behind it.
#[test]
fn set_codes() {
    let scheme = Scheme::variable('S', 0, 9000);
    let (version, bytes) = scheme.read(set().code()).unwrap();
    fuzz("sets", edits(), |edits| {
        let code = scheme.write(version, &mangle(&bytes, &edits));
        let Ok(set) = Set::from_code(&code) else {
            return false;
        };
        assert_eq!(Outline::of(&set, now()).set().as_ref(), Ok(&set));
        set.places().for_each(|place| follow(&place.into()));
        true
    });
}

#[test]
fn imported_files() {
    fuzz(
        "files",
        (select(files()), any::<bool>(), edits()),
        |(file, merges, edits)| {
            let disk = Disk::default();
            let mut store = disk.tab();
            if merges {
                store.import(file.as_bytes(), now()).unwrap();
            }
            let before = disk.contents().items.clone();
            let accepted = store.import(&mangle(&file, &edits), now()).is_ok();
            match accepted {
                true => play_everything(&mut store),
                false => assert_eq!(disk.contents().items, before),
            }
            accepted
        },
    );
}

#[test]
fn stored_records() {
    let pristine = Disk::default();
    for fixture in FIXTURES {
        pristine.tab().import(fixture.as_bytes(), now()).unwrap();
    }
    let items = pristine.contents().items.clone();
    let inputs = (
        any::<Index>(),
        edits(),
        prop::option::weighted(0.25, 0..300_usize),
    );
    fuzz("records", inputs, |(which, edits, room)| {
        let (key, text) = items.iter().nth(which.index(items.len())).unwrap();
        let (disk, mangled) = (Disk::default(), mangle_text(text, &edits));
        disk.contents().items = items.clone();
        disk.contents().items.insert(key.clone(), mangled.clone());
        if let Some(room) = room {
            disk.fill(room);
        }
        let mut store = disk.tab();
        store.export();
        let accepted = store.take_notices().is_empty();
        play_everything(&mut store);
        assert!(accepted || disk.contents().items.values().any(|text| *text == mangled));
        accepted
    });
}
