//! **Print** on one board, with its answer on a second page if the player wants it.

use game_core::link::Link;
use game_core::puzzle::{Command, Puzzle};
use game_core::with_puzzle;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Screen, Sheet, Table};
use crate::common::ScreenLink;
use crate::i18n::t;
use crate::paper::{Booklet, Sketch, when_printing};
use crate::parts::Later;
use crate::platform::{clock, events, page};
use crate::widgets::{Actions, Button, Popup};

/// How long a new board has the line and the processor to itself.
const PAPER_MILLISECONDS: u32 = 2000;

/// On what terms the answer may be printed. On paper it counts just as it would on screen.
#[derive(Clone, Default, PartialEq)]
pub enum Terms {
    /// There is nothing left to lose.
    #[default]
    Free,
    /// It has a price, which these words name and this command pays.
    Costs(String, Command),
    /// It cannot be had, for this reason.
    Withheld(String),
}

fn terms_of(screen: Screen) -> Terms {
    let usual = || match screen.standing() {
        it if it.is_over || it.has_given_up || screen.is_replay() => Terms::Free,
        _ => Terms::Costs(t!(pack_single_gives_up), Command::GiveUp),
    };
    screen.shown().terms().unwrap_or_else(usual)
}

/// Only `parts::pages` may call this.
pub fn paper_of(screen: Screen, has_answers: bool) -> String {
    let source = screen
        .shown()
        .public_source()
        .unwrap_or_else(|| screen.source().public());
    let board = with_puzzle!(screen.kind, P => {
        Sketch::of::<P>(&source, Puzzle::board(&*Table::<P>::of(screen).game()))
    });
    Booklet {
        has_answers,
        ..Booklet::new(screen.title(), vec![board])
    }
    .html()
}

/// Gives the browser the board's pages when it prints, and holds the dialog of **Print**.
#[component]
pub fn Printout(screen: Screen) -> impl IntoView {
    let wants_answer = StoredValue::new(false);
    let fetch_paper = || spawn_local(async { _ = Later::load().await });
    when_printing(move || {
        let has_answers = wants_answer.get_value() && terms_of(screen) == Terms::Free;
        match Later::loaded() {
            Some(later) => (later.paper_of)(screen, has_answers),
            None => {
                fetch_paper();
                html_escape::encode_text(&t!(frame_print_again)).into()
            }
        }
    });
    // The browser's own Print does not wait for a download.
    clock::after(PAPER_MILLISECONDS, fetch_paper);
    // A phone may lay the pages out several times, so the wish lasts until the next input.
    events::intercept(ev::pointerdown, move |_| wants_answer.set_value(false));
    events::intercept(ev::keydown, move |key| {
        if !key.repeat() {
            wants_answer.set_value(false);
        }
    });
    view! {
        <Show when=move || screen.frame.is_open(Sheet::Print)>
            <Dialog screen wants_answer />
        </Show>
    }
}

#[component]
fn Dialog(screen: Screen, wants_answer: StoredValue<bool>) -> impl IntoView {
    let close = move || screen.frame.close(Sheet::Print);
    let lay_out = move |with_answer: bool| {
        close();
        if with_answer && let Terms::Costs(_, price) = terms_of(screen) {
            screen.obey(price);
        }
        if !with_answer || terms_of(screen) == Terms::Free {
            wants_answer.set_value(with_answer);
            clock::after_paint(page::print);
        }
    };
    let (status, is_open) = (screen.status, StoredValue::new(()));
    let print = move |with_answer| {
        spawn_local(async move {
            match (Later::load().await, is_open.try_get_value()) {
                (_, None) => {}
                (Some(_), _) => lay_out(with_answer),
                (None, _) => {
                    close();
                    status.refuse(t!(shell_page_failed));
                }
            }
        });
    };
    let explanation = move || match terms_of(screen) {
        Terms::Free => t!(pack_single_free),
        Terms::Costs(words, _) | Terms::Withheld(words) => words,
    };
    view! {
        <Popup title=t!(common_print) on_close=close>
            <p class="gist" prop:textContent=explanation></p>
            <p>
                <ScreenLink to=Link::Pack>{t!(pack_single_many)}</ScreenLink>
            </p>
            <Actions slot>
                <Button label=t!(pack_single_board) class="primary" on_press=move || print(false) />
                <Show when=move || !matches!(terms_of(screen), Terms::Withheld(_))>
                    <Button label=t!(pack_single_with_answer) on_press=move || print(true) />
                </Show>
                <Button label=t!(common_cancel) on_press=close />
            </Actions>
        </Popup>
    }
}
