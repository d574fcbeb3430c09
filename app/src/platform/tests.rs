//! The adapters, in a real browser.

use std::cell::RefCell;
use std::rc::Rc;

use game_core::basin::{Board, Config, Walls};
use js_sys::{Array, Function, Promise};
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Blob, Event};

use super::address::Allowance;
use super::jobs::Runner;
use super::share::{Shared, share};
use super::{clock, entropy, events, files, storage};

fn script(source: &str) {
    let function = Function::new_no_args(source);
    function.call0(&window()).unwrap();
}

async fn next_task() {
    let wait = Promise::new(&mut |done, _| clock::after(0, move || _ = done.call0(&window())));
    JsFuture::from(wait).await.unwrap();
}

#[wasm_bindgen_test]
fn storage_keeps_lists_and_removes() {
    let mut local = storage::open().unwrap();
    local.set("wellspring:test", "é💧").unwrap();
    assert_eq!(local.get("wellspring:test").as_deref(), Some("é💧"));
    assert!(local.keys().contains(&"wellspring:test".to_owned()));

    assert!(local.set("wellspring:test", &"x".repeat(11 << 20)).is_err());
    assert_eq!(local.get("wellspring:test").as_deref(), Some("é💧"));

    local.remove("wellspring:test");
    assert_eq!(local.get("wellspring:test"), None);
}

#[wasm_bindgen_test]
fn blocked_storage_is_none_rather_than_a_panic() {
    script(
        "this.real = Object.getOwnPropertyDescriptor(this, 'localStorage');
         Object.defineProperty(this, 'localStorage', { get() { throw new Error('blocked') } })",
    );
    let is_open = storage::open().is_some();
    script("Object.defineProperty(this, 'localStorage', this.real)");
    assert!(!is_open);
}

#[wasm_bindgen_test]
fn the_clock_gives_the_local_date() {
    let today = js_sys::Date::new_0();
    let expected = (
        today.get_full_year(),
        today.get_month() + 1,
        today.get_date(),
    );
    assert_eq!(clock::now().date().parts(), expected);
}

#[wasm_bindgen_test]
fn entropy_fills_all_its_bits() {
    let draws = [(); 64].map(|()| entropy::draw());
    assert_eq!(draws.iter().fold(0, |any, draw| any | draw), u64::MAX);
    assert_eq!(draws.iter().fold(u64::MAX, |all, draw| all & draw), 0);
}

#[wasm_bindgen_test]
fn the_history_is_written_at_once_in_play_and_never_too_often() {
    let mut allowance = Allowance::default();
    assert!((0..100).all(|second| allowance.take(f64::from(second) * 1000.0).is_ok()));

    let mut allowance = Allowance::default();
    let writes = (0..30_000).filter(|&now| allowance.take(now.into()).is_ok());
    assert!((60..100).contains(&writes.count()));
    let wait = allowance.take(29_999.0).unwrap_err();
    assert_eq!(allowance.take(f64::from(29_999 + wait)), Ok(()));
}

#[wasm_bindgen_test]
fn a_listener_ends_with_its_owner() {
    let heard = Rc::new(RefCell::new(0));
    let (owner, count) = (Owner::new(), heard.clone());
    let drip = || leptos::ev::Custom::<Event>::new("drip");
    let hear = move |_| *count.borrow_mut() += 1;
    owner.with(|| {
        events::on_window(drip(), hear.clone());
        events::intercept(drip(), hear);
    });
    script("this.dispatchEvent(new Event('drip'))");
    owner.cleanup();
    script("this.dispatchEvent(new Event('drip'))");
    assert_eq!(*heard.borrow(), 2);
}

#[wasm_bindgen_test]
async fn a_newer_job_cancels_an_older_one() {
    let config = |seed| Config::new(32, 6, Walls::NONE, 10, 5, seed).unwrap();
    let made = Rc::new(RefCell::new(Vec::new()));
    let runner = Runner::new();
    // A stopwatch that races ahead leaves each slice a single step, on any machine.
    script("let time = 0; performance.now = () => (time += 7)");
    for seed in [1, 2] {
        let made = made.clone();
        let keep = move |board: Board| made.borrow_mut().push(board);
        runner.run(Board::generate(config(seed)), keep);
    }
    script("delete performance.now");
    assert!(untrack(|| runner.is_busy()));
    while untrack(|| runner.is_busy()) {
        next_task().await;
    }
    assert!(*made.borrow() == [Board::generate(config(2)).finish()]);
}

#[wasm_bindgen_test]
async fn a_job_that_waits_is_busy_and_can_be_replaced() {
    let config = |seed| Config::new(5, 1, Walls::NONE, 0, 5, seed).unwrap();
    let made = Rc::new(RefCell::new(Vec::new()));
    let runner = Runner::new();
    for seed in [1, 2] {
        let made = made.clone();
        let keep = move |board: Board| made.borrow_mut().push(board.config());
        runner.run_after(5, Board::generate(config(seed)), keep);
    }
    assert!(untrack(|| runner.is_busy()) && made.borrow().is_empty());
    while untrack(|| runner.is_busy()) {
        next_task().await;
    }
    assert!(*made.borrow() == [Some(config(2))]);
}

#[wasm_bindgen_test]
async fn sharing_falls_back_from_the_sheet_to_the_clipboard() {
    let cases = [
        ("async () => {}", "undefined", Shared::Sheet),
        (
            "() => new Promise((_, close) => setTimeout(close, 300, { name: 'AbortError' }))",
            "undefined",
            Shared::Sheet,
        ),
        (
            "() => (performance.now = () => -1, Promise.reject({ name: 'AbortError' }))",
            "{ async writeText() { delete performance.now } }",
            Shared::Copied,
        ),
        (
            "() => Promise.reject({})",
            "{ async writeText() {} }",
            Shared::Copied,
        ),
        (
            "undefined",
            "{ writeText: () => Promise.reject() }",
            Shared::Failed,
        ),
        ("undefined", "undefined", Shared::Failed),
    ];
    for (sheet, clipboard, expected) in cases {
        script(&format!(
            "Object.defineProperties(navigator, {{
                share: {{ value: {sheet}, configurable: true }},
                clipboard: {{ value: {clipboard}, configurable: true }} }})"
        ));
        assert_eq!(share("text").await, expected, "{sheet}, {clipboard}");
    }
}

#[wasm_bindgen_test]
async fn a_file_is_decoded_by_its_byte_order_mark() {
    for bytes in [
        &b"\xef\xbb\xbf\xc3\xa9"[..],
        b"\xff\xfe\xe9\x00",
        b"\xc3\xa9",
    ] {
        let parts = Array::of1(&js_sys::Uint8Array::from(bytes));
        let file = Blob::new_with_u8_array_sequence(&parts).unwrap();
        assert_eq!(files::read(&file).await.unwrap(), "é");
    }
}
