//! Mangled codes, links and saves: nothing panics, and whatever is accepted can be played.
//!
//! `FUZZ_ROUNDS` sets the number of inputs for each test, and `FUZZ_SEED` picks them.

#[path = "save_support/dice.rs"]
mod dice;
#[path = "save_support/disk.rs"]
mod disk;

use std::collections::HashMap;
use std::sync::Arc;

use dice::Dice;
use disk::Disk;
use game_core::Date;
use game_core::basin::{self, Config, Game};
use game_core::link::{self, Link};
use game_core::path::{self, Attempt, Level};
use game_core::save::{Imported, Moment, PathSlot, Store};

const FIXTURE: &str = include_str!("data/save-v1.json");

const SCRAPS: &str = "% %25 %3D %ff & ? # = - _ . : , \" \\ \\ud800 { } [ ] \0 \r\n é 💧 \u{200B} \
    \u{FEFF} code= path= null true A1 H8 AF32";
const NUMBERS: &str = "0 1 2 3 4 11 99 255 256 -1 1.5 1e999 1000000000 4294967295 4294967296 \
    9007199254740991 18446744073709551615 -9223372036854775808";

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// Runs `check` on many inputs. It says whether one was accepted, and both kinds must turn up.
fn fuzz(name: &str, mut check: impl FnMut(&mut Dice) -> bool) {
    let (rounds, seed) = (setting("FUZZ_ROUNDS", 200), setting("FUZZ_SEED", 0));
    let mut dice = Dice::new(seed);
    let accepted = (0..rounds).filter(|_| check(&mut dice)).count() as u64;
    println!("{name}: {accepted} of {rounds} accepted");
    assert!(0 < accepted && accepted < rounds);
}

fn mangle(dice: &mut Dice, text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() + 1);
        let end = (at + dice.below(12)).min(bytes.len());
        let mut word = |words: &str| dice.pick(&words.split(' ').collect::<Vec<_>>()).into();
        let (scrap, number): (Vec<u8>, Vec<u8>) = (word(SCRAPS), word(NUMBERS));
        let next = |from: usize, wanted: fn(&u8) -> bool| {
            (from..bytes.len())
                .find(|&i| wanted(&bytes[i]))
                .unwrap_or(bytes.len())
        };
        let (range, new) = match dice.below(10) {
            0 => (at..end, Vec::new()),
            1 => (at..at, bytes[at..end].to_vec()),
            2 => (at..end.min(at + 1), vec![dice.below(256) as u8]),
            3 => (at..at, scrap),
            // The rest keep the syntax, so as to reach the checks behind it.
            4 | 5 => {
                let at = next(at, u8::is_ascii_uppercase);
                (
                    at..bytes.len().min(at + 1),
                    vec![b'A' + dice.below(9) as u8],
                )
            }
            6 => {
                let at = (at..bytes.len()).find(|&i| bytes[i..].starts_with(b"false"));
                at.map_or((0..0, Vec::new()), |at| (at..at + 5, b"true".to_vec()))
            }
            _ => {
                let start = next(at, u8::is_ascii_digit);
                (start..next(start, |byte| !byte.is_ascii_digit()), number)
            }
        };
        bytes.splice(range, new);
    }
    bytes
}

fn mangle_text(dice: &mut Dice, text: &str) -> String {
    String::from_utf8_lossy(&mangle(dice, text)).into_owned()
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

fn finish_basin(store: &mut Store, mut game: Game, dice: &mut Dice, now: Moment) {
    let (action, date) = (dice.basin_action(game.board()), Some(now.date()));
    _ = store.play_basin(&mut game, action, date, now);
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

fn now() -> Moment {
    Moment::new(1_799_200_000_000, 0)
}

/// Opens everything in the store and plays it to its end, then checks that the result is a save.
fn play_everything(store: &mut Store, boards: &mut Boards, dice: &mut Dice) {
    for mut run in store.run().into_iter().chain(store.other_runs()) {
        for action in winning_actions(run.attempt()) {
            _ = store.play_run(&mut run, action, now());
        }
        assert!(run.is_over() || run.attempt().won().is_some());
    }
    for line in store.export().lines() {
        match line.split('"').nth(1).and_then(|name| name.split_once(':')) {
            Some(("basin", code)) => {
                if let Some(board) = boards.small(Config::from_code(code).unwrap()) {
                    let game = store.basin(board);
                    finish_basin(store, game, dice, now());
                }
            }
            Some(("daily-attempt", date)) => {
                finish_attempt(store, PathSlot::Daily(Date::parse(date).unwrap()), now());
            }
            Some(("practice", level)) => {
                let Ok(Link::Practice(level)) = Link::parse(&format!("path={level}")) else {
                    panic!("{level} is no level");
                };
                finish_attempt(store, PathSlot::Practice(level), now());
            }
            _ => {}
        }
    }
    let (file, mut copy) = (store.export(), Store::new(None));
    copy.import(file.as_bytes(), now()).unwrap();
    assert_eq!(
        store.import(file.as_bytes(), now()),
        Ok(Imported::default())
    );
    let view = |s: &Store| (s.stats(now()), s.levels(), s.scores(), s.settings());
    assert_eq!(view(&copy), view(store));
}

#[test]
fn pasted_codes() {
    let mut boards = Boards::default();
    fuzz("codes", |dice| {
        let text = dice.pick(&[
            "B0B0bgTL9",
            "“B0B0bgTL9”.",
            "https://example.org/?code=B0B0bgTL9#a",
        ]);
        let read = link::read_code(&mangle_text(dice, text));
        let Ok(config) = read.inspect_err(|error| assert!(error.is_about_code())) else {
            return false;
        };
        assert_eq!(link::read_code(&config.code()), Ok(config));
        if let Some(board) = boards.small(config) {
            finish_basin(&mut Store::new(None), Game::new(board), dice, now());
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
    fuzz("links", |dice| {
        let query = dice.pick(&links).query();
        let query = mangle_text(dice, &query);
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
    });
}

#[test]
fn imported_files() {
    let mut boards = Boards::default();
    fuzz("files", |dice| {
        let disk = Disk::default();
        let mut store = disk.tab();
        if dice.below(2) == 0 {
            store.import(FIXTURE.as_bytes(), now()).unwrap();
        }
        let before = disk.contents().items.clone();
        let accepted = store.import(&mangle(dice, FIXTURE), now()).is_ok();
        match accepted {
            true => play_everything(&mut store, &mut boards, dice),
            false => assert_eq!(disk.contents().items, before),
        }
        accepted
    });
}

#[test]
fn stored_records() {
    let (pristine, mut boards) = (Disk::default(), Boards::default());
    pristine.tab().import(FIXTURE.as_bytes(), now()).unwrap();
    let items = pristine.contents().items.clone();
    fuzz("records", |dice| {
        let (key, text) = items.iter().nth(dice.below(items.len())).unwrap();
        let (disk, mangled) = (Disk::default(), mangle_text(dice, text));
        disk.contents().items = items.clone();
        disk.contents().items.insert(key.clone(), mangled.clone());
        if dice.below(4) == 0 {
            disk.fill(dice.below(300));
        }
        let mut store = disk.tab();
        store.export();
        let accepted = store.take_notices().is_empty();
        play_everything(&mut store, &mut boards, dice);
        assert!(accepted || disk.contents().items.values().any(|text| *text == mangled));
        accepted
    });
}
