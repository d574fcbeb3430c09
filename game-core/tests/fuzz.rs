//! Mangled codes, links and saves: nothing panics, and whatever is accepted can be played.
//!
//! `FUZZ_ROUNDS` sets the number of inputs for each test, and `FUZZ_SEED` picks them.

mod support;

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use game_core::Date;
use game_core::basin::{self, Config, Game};
use game_core::link::{self, Link};
use game_core::path::{self, Attempt, Level};
use game_core::save::{Moment, PathSlot, Store};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use support::disk::Disk;

const FIXTURE: &str = include_str!("data/save-v1.json");

const SCRAPS: &str = "% %25 %3D %ff & ? # = - _ . : , \" \\ \\ud800 { } [ ] \0 \r\n é 💧 \u{200B} \
    \u{FEFF} code= path= null true A1 H8 AF32";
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

fn mangle(text: &str, edits: &[(Index, Edit)]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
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

#[derive(Default)]
struct Boards(HashMap<Config, Arc<basin::Board>>);

impl Boards {
    /// Large boards are slow to make, and the generator's own tests cover them.
    fn small(&mut self, config: Config) -> Option<Arc<basin::Board>> {
        let generate = || basin::Board::generate(config).finish().into();
        (config.size() <= 12).then(|| self.0.entry(config).or_insert_with(generate).clone())
    }
}

fn finish_basin(store: &mut Store, mut game: Game, now: Moment) {
    let date = Some(now.date());
    _ = store.play_basin(&mut game, basin::Action::Hint, date, now);
    _ = store.play_basin(&mut game, basin::Action::GiveUp, date, now);
    for spring in game.revealed().unwrap_or_default().to_vec() {
        _ = store.play_basin(&mut game, basin::Action::Tap(spring), date, now);
    }
    assert!(game.is_solved() && game.stars().is_some());
}

fn winning_actions(attempt: &Attempt) -> impl Iterator<Item = path::Action> + use<> {
    let route = attempt.board().cheapest_route().into_iter();
    let clear = [path::Action::Reset].into_iter();
    clear
        .chain(route.map(path::Action::Choose))
        .chain([path::Action::Submit])
}

fn finish_attempt(store: &mut Store, slot: PathSlot, now: Moment) {
    let mut attempt = store.attempt(slot);
    for action in winning_actions(&attempt) {
        _ = store.play_attempt(slot, &mut attempt, action, now);
    }
    assert!(attempt.won().is_some());
}

/// The fixture as the first release wrote it, and as this one does.
fn files() -> Vec<String> {
    let mut store = Store::new(None);
    store.import(FIXTURE.as_bytes(), now()).unwrap();
    vec![FIXTURE.into(), store.export()]
}

fn now() -> Moment {
    Moment::new(1_799_200_000_000, 0)
}

/// Opens everything in the store and plays it to its end, then checks that the result is a save.
fn play_everything(store: &mut Store, boards: &mut Boards) {
    for mut run in store.run().into_iter().chain(store.other_runs()) {
        for action in winning_actions(run.attempt()) {
            _ = store.play_run(&mut run, action, now());
        }
        assert!(run.is_over() || run.attempt().won().is_some());
    }
    for line in store.export().lines() {
        match line.split('"').nth(1).and_then(|name| name.split_once(':')) {
            Some(("basin", code)) => {
                if let Some(board) = Config::from_code(code)
                    .ok()
                    .and_then(|config| boards.small(config))
                {
                    let game = store.basin(board);
                    finish_basin(store, game, now());
                }
            }
            Some(("daily-attempt", date)) => {
                if let Some(date) = Date::parse(date) {
                    finish_attempt(store, PathSlot::Daily(date), now());
                }
            }
            Some(("practice", level)) => {
                if let Ok(Link::Practice(level)) = Link::parse(&format!("path={level}")) {
                    finish_attempt(store, PathSlot::Practice(level), now());
                }
            }
            _ => {}
        }
    }
    let (file, mut copy) = (store.export(), Store::new(None));
    copy.import(file.as_bytes(), now()).unwrap();
    let again = store.import(file.as_bytes(), now()).unwrap();
    assert_eq!((again.added, again.updated), (0, 0));
    let view = |s: &Store| (s.stats(now()), s.levels(), s.scores(), s.settings());
    assert_eq!(view(&copy), view(store));
}

#[test]
fn pasted_codes() {
    let mut boards = Boards::default();
    let texts = vec![
        "B0B0bgTL9",
        "Code: “B0B0bgTL9”.",
        "https://example.org/?code=B0B0bgTL9#a",
    ];
    fuzz("codes", (select(texts), edits()), |(text, edits)| {
        let read = link::read_code(&mangle_text(text, &edits));
        let Ok(config) = read.inspect_err(|error| assert!(error.is_about_code())) else {
            return false;
        };
        assert_eq!(link::read_code(&config.code()), Ok(config));
        if let Some(board) = boards.small(config) {
            finish_basin(&mut Store::new(None), Game::new(board), now());
        }
        true
    });
}

#[test]
fn links() {
    let links = [
        Link::Basin(Config::from_code("B0B0bgTL9").unwrap()),
        Link::Practice(Level::new(14, 7).unwrap()),
        Link::DailyPath(Date::new(2027, 1, 4)),
        Link::Lesson(basin::Lesson::ALL[0]),
    ];
    fuzz(
        "links",
        (select(links.to_vec()), edits()),
        |(link, edits)| {
            let query = mangle_text(&link.query(), &edits);
            assert!(!link::has_test_tools(&query));
            let Ok(link) = Link::parse(&query) else {
                return false;
            };
            assert_eq!(Link::parse(&link.query()), Ok(link));
            let store = &mut Store::new(None);
            match link {
                Link::Practice(level) => finish_attempt(store, PathSlot::Practice(level), now()),
                Link::DailyPath(Some(date)) => finish_attempt(store, PathSlot::Daily(date), now()),
                _ => {}
            }
            true
        },
    );
}

#[test]
fn imported_files() {
    let mut boards = Boards::default();
    fuzz(
        "files",
        (select(files()), any::<bool>(), edits()),
        |(file, merges, edits)| {
            let disk = Disk::default();
            let mut store = disk.tab();
            if merges {
                store.import(FIXTURE.as_bytes(), now()).unwrap();
            }
            let before = disk.contents().items.clone();
            let accepted = store.import(&mangle(&file, &edits), now()).is_ok();
            match accepted {
                true => play_everything(&mut store, &mut boards),
                false => assert_eq!(disk.contents().items, before),
            }
            accepted
        },
    );
}

#[test]
fn stored_records() {
    let (pristine, mut boards) = (Disk::default(), Boards::default());
    pristine.tab().import(FIXTURE.as_bytes(), now()).unwrap();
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
        play_everything(&mut store, &mut boards);
        assert!(accepted || disk.contents().items.values().any(|text| *text == mangled));
        accepted
    });
}
