//! **Print** on one board, with its answer on a second page if the player wants it.

use game_core::link::Link;
use leptos::ev;
use leptos::prelude::*;

use crate::common::ScreenLink;
use crate::i18n::t;
use crate::platform::{clock, events, page};
use crate::play::{Frame, Sheet};
use crate::widgets::{Actions, Button, Icon, Popup};

/// On what terms the answer may be printed. On paper it counts just as it would on screen.
#[derive(Clone, Default, PartialEq)]
pub enum Terms {
    /// There is nothing left to lose.
    #[default]
    Free,
    /// It has a price, which these words name.
    Costs(String),
    /// It cannot be had, for this reason.
    Withheld(String),
}

#[component]
pub fn PrintButton(frame: Frame) -> impl IntoView {
    view! { <Button label=t!(common_print) icon=Icon::PRINT on_press=move || frame.open(Sheet::Print) /> }
}

/// The dialog of [`PrintButton`], and the page of the answer. It stands after the board.
#[component]
pub fn Printing(
    frame: Frame,
    terms: Signal<Terms>,
    /// Pays the price. The answer is printed only if that makes the terms free.
    #[prop(into)]
    on_pay: Callback<()>,
    /// The answer, as a picture and in words. It is not built until it is wanted.
    #[prop(into)]
    answer: ViewFn,
) -> impl IntoView {
    let has_answer = RwSignal::new(false);
    let close = move || frame.close(Sheet::Print);
    let print = move |with_answer: bool| {
        close();
        if with_answer && matches!(terms.get(), Terms::Costs(_)) {
            on_pay.run(());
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
        Terms::Costs(words) | Terms::Withheld(words) => words,
    };
    view! {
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
                {answer.run()}
            </section>
        </Show>
    }
}
