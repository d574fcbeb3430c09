//! **Print** on one board, with its answer on a second page if the player wants it.

use art::{Drawn, Style};
use game_core::link::Link;
use game_core::with_puzzle;
use leptos::ev;
use leptos::prelude::*;

use super::panel::PrintCaption;
use super::{Paper, Screen, Sheet, Table};
use crate::art::Still;
use crate::common::ScreenLink;
use crate::i18n::t;
use crate::platform::{clock, events, page};
use crate::puzzles::atlas;
use crate::widgets::{Actions, Button, Popup};
use game_core::puzzle::Command;
use game_core::source::Source;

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

fn sheet(screen: Screen, is_solved: bool) -> impl IntoView {
    let Paper { caption, legend } = screen.shown().paper(is_solved);
    let svg = with_puzzle!(screen.kind, P => P::still(Table::<P>::of(screen).game().board(), Style::Paper, is_solved));
    let code = screen.source().code().unwrap_or_default().to_owned();
    let credit = matches!(screen.source(), Source::Atlas(_)).then(atlas::words::credit);
    view! {
        <Still class="print-picture" svg />
        <PrintCaption goal=caption code>
            {(!is_solved).then(legend)}
            {credit.map(|credit| view! { <p class="atlas-credit">{credit}</p> })}
        </PrintCaption>
    }
}

/// What is printed besides the screen's own picture, and the dialog of **Print**.
#[component]
pub fn Printout(screen: Screen) -> impl IntoView {
    let (frame, terms) = (screen.frame, Signal::derive(move || terms_of(screen)));
    let board = Memo::new(move |_| (screen.source(), screen.shown().title()));
    let blank = move || {
        board.track();
        untrack(|| sheet(screen, false).into_any())
    };
    let has_answer = RwSignal::new(false);
    let close = move || frame.close(Sheet::Print);
    let print = move |with_answer: bool| {
        close();
        if with_answer && let Terms::Costs(_, price) = terms.get() {
            screen.obey(price);
        }
        if !with_answer || terms.get() == Terms::Free {
            has_answer.set(with_answer);
            clock::after_paint(page::print);
        }
    };
    // A phone lays the pages out again after `afterprint`, so the answer stays until the next input.
    let put_away = move || has_answer.maybe_update(std::mem::take);
    events::intercept(ev::pointerdown, move |_| put_away());
    events::intercept(ev::keydown, move |key| {
        if !key.repeat() {
            put_away();
        }
    });

    let explanation = move || match terms.get() {
        Terms::Free => t!(pack_single_free),
        Terms::Costs(words, _) | Terms::Withheld(words) => words,
    };
    view! {
        {blank}
        <Show when=move || frame.is_open(Sheet::Print)>
            <Popup title=t!(common_print) on_close=close>
                <p class="gist" prop:textContent=explanation></p>
                <p>
                    <ScreenLink to=Link::Pack>{t!(pack_single_many)}</ScreenLink>
                </p>
                <Actions slot>
                    <Button label=t!(pack_single_board) class="primary" on_press=move || print(false) />
                    <Show when=move || !matches!(*terms.read(), Terms::Withheld(_))>
                        <Button label=t!(pack_single_with_answer) on_press=move || print(true) />
                    </Show>
                    <Button label=t!(common_cancel) on_press=close />
                </Actions>
            </Popup>
        </Show>
        <Show when=move || has_answer.get() && *terms.read() == Terms::Free>
            <section class="print-answer">
                <h2>{t!(pack_single_answer)}</h2>
                {untrack(|| sheet(screen, true).into_any())}
            </section>
        </Show>
    }
}
