//! The pages of a pack. What is on screen is what is printed.

use art::{Drawn, Style};
use game_core::pack::{Board, Contents, Entry, Kind};
use leptos::prelude::*;

use super::maker::{Leaf, Maker, Stage};
use super::qr::Qr;
use super::words;
use crate::art::Still;
use crate::common::ScreenLink;
use crate::i18n::t;
use crate::platform::address;
use crate::play::panel::Code;
use crate::puzzles::{atlas, basin, gauges, path, villages};

#[component]
pub fn Pages(maker: Maker) -> impl IntoView {
    let is_ready = Memo::new(move |_| maker.stage() == Stage::Ready);
    let leaves = Memo::new(move |_| maker.leaves());
    let page = |leaf: Leaf| match leaf.is_answers {
        true => view! { <Answers leaf /> }.into_any(),
        false => view! { <Boards leaf /> }.into_any(),
    };
    view! {
        <section class="pack-pages" class:unready=move || !is_ready.get() aria-label=t!(pack_pages)>
            <p class="pack-blank" hidden=move || !leaves.read().is_empty()>{t!(pack_no_pages)}</p>
            <p class="pack-unready">{t!(pack_not_ready)}</p>
            <For each=move || leaves.get() key=|leaf| (leaf.pack.code(), leaf.number) children=page />
        </section>
    }
}

#[component]
fn Boards(leaf: Leaf) -> impl IntoView {
    let (contents, per_page) = (leaf.pack.contents, leaf.pack.layout.boards());
    let (kind, credit) = match contents {
        Contents::Drawn(draw) => (draw.kind(), None),
        Contents::Island(_) => (Kind::Gauges, Some(atlas::words::credit())),
    };
    let has_codes = leaf.entries.iter().all(|(_, entry)| entry.code().is_some());
    let hints = match has_codes {
        true => t!(pack_scan, address = address::with_query("")),
        false => t!(pack_scan_link),
    };
    view! {
        <article class=format!("leaf by-{per_page}")>
            <header>
                <h2>{t!(pack_page_title, name = words::name(contents))}</h2>
                <p class="leaf-name">{t!(pack_name)}</p>
            </header>
            <p>{words::rules(kind)}</p>
            {legend(kind)}
            <div class="leaf-boards">{leaf.entries.into_iter().map(blank).collect_view()}</div>
            <footer>
                <p>{hints} " " {credit}</p>
                <p>{t!(pack_page_number, number = leaf.number, count = leaf.pages)}</p>
            </footer>
        </article>
    }
}

/// Only these pages have the pack's link, since it leads to the answers.
#[component]
fn Answers(leaf: Leaf) -> impl IntoView {
    view! {
        <article class="leaf by-4 answers">
            <header>
                <h2>{t!(pack_answers_title, name = words::name(leaf.pack.contents))}</h2>
            </header>
            <div class="leaf-boards">{leaf.entries.into_iter().map(solved).collect_view()}</div>
            <footer>
                <p>{t!(pack_again)} " " <Code text=address::with_query(&leaf.pack.query()) /></p>
                <p>{t!(pack_page_number, number = leaf.number, count = leaf.pages)}</p>
            </footer>
        </article>
    }
}

fn blank((number, entry): (usize, Entry)) -> impl IntoView {
    let (to, link) = (entry.link.clone(), address::with_query(&entry.link.query()));
    let code = match entry.code() {
        Some(code) => view! { {t!(panel_printed_code)} " " <Code text=code /> }.into_any(),
        None => view! { <Code text=link.clone() /> }.into_any(),
    };
    view! {
        <figure>
            {picture(&entry.board, false)}
            <figcaption>
                <div>
                    <h3>{words::heading(number, &entry)}</h3>
                    <p>{words::goal(&entry.board)}</p>
                    <p class="leaf-code">{code}</p>
                </div>
                <ScreenLink to class="leaf-qr">
                    <Qr text=link />
                    <span class="unseen">{t!(pack_play, number)}</span>
                </ScreenLink>
            </figcaption>
        </figure>
    }
}

fn solved((number, entry): (usize, Entry)) -> impl IntoView {
    view! {
        <figure>
            {picture(&entry.board, true)}
            <figcaption>
                <div>
                    <h3>{words::heading(number, &entry)}</h3>
                    <p>{words::answer(&entry.board)}</p>
                    {entry.code().map(|text| view! { <p class="leaf-code"><Code text /></p> })}
                </div>
            </figcaption>
        </figure>
    }
}

fn picture(board: &Board, is_solved: bool) -> AnyView {
    let svg = match board {
        Board::Basin(board) => game_core::basin::Game::still(board, Style::Paper, is_solved),
        Board::Gauges(board) => game_core::gauges::Game::still(board, Style::Paper, is_solved),
        Board::Villages(board) => game_core::villages::Game::still(board, Style::Paper, is_solved),
        Board::Path(board) => game_core::path::Attempt::still(board, Style::Paper, is_solved),
    };
    view! { <Still svg /> }.into_any()
}

fn legend(kind: Kind) -> AnyView {
    match kind {
        Kind::Basin => basin::paper::legend(),
        Kind::Gauges => gauges::paper::legend(),
        Kind::Villages => villages::paper::legend(),
        Kind::Path => path::paper::legend(),
    }
}
