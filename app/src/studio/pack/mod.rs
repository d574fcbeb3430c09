//! Print packs. The address names the pack, and the pages follow from it.

mod choices;
mod form;
mod maker;
mod pages;
mod qr;
mod words;

use game_core::pack::Pack;
use leptos::prelude::*;

use crate::common::Page;
use crate::common::StatusLine;
use crate::i18n::t;
use crate::platform::page;
use crate::state::{Nav, Sharing, Status};
use crate::widgets::{Bar, Button, Icon, Text};
use form::Form;
use maker::{Maker, Stage};
use pages::Pages;

#[component]
pub fn PackScreen() -> impl IntoView {
    let nav = Nav::get();
    let named = Memo::new(move |_| Pack::from_query(&nav.query()));
    let pack = Memo::new(move |_| named.get()?.ok());
    let refusal = Signal::derive(move || named.get()?.err().map(words::bad_link));
    let maker = Maker::follow(pack);
    view! {
        <Page title=t!(pack_title) class="pack">
            <div class="card page-section pack-desk">
                <Form maker refusal />
                <Show when=move || pack.read().is_some()>
                    <Outcome maker />
                </Show>
                <StatusLine />
            </div>
            <Pages maker />
        </Page>
    }
}

/// How far the pack has come, and then what can be done with it.
#[component]
fn Outcome(maker: Maker) -> impl IntoView {
    let (status, sharing) = (Status::get(), Sharing::get());
    let stage = Memo::new(move |_| maker.stage());
    let is_unready = Signal::derive(move || stage.get() != Stage::Ready);
    let print = move || match is_unready.get() {
        true => status.refuse(t!(pack_not_ready)),
        false => page::print(),
    };
    let share = move || {
        if let Some(pack) = maker.pack.get() {
            sharing.share(
                &t!(pack_shared, name = words::name(pack.contents)),
                &pack.query(),
            );
        }
    };
    let progress = Memo::new(move |_| match stage.get() {
        Stage::Making { done, count } => Some((
            100 * done / count,
            t!(pack_making, number = done + 1, count),
        )),
        Stage::Drawing { done, count } => Some((
            100 * done / count,
            t!(pack_drawing, number = done + 1, count),
        )),
        Stage::None | Stage::Ready => None,
    });
    let percent = Signal::derive(move || progress.get().unwrap_or_default().0 as u32);
    let step = move || progress.get().unwrap_or_default().1;
    view! {
        <div class="toolbar">
            <Button label=t!(common_print) icon=Icon::PRINT disabled=is_unready on_press=print />
            <Button label=t!(common_share) icon=Icon::SHARE on_press=share />
        </div>
        <Show when=move || progress.read().is_some()>
            <div class="pack-progress">
                <div role="progressbar" aria-label=t!(pack_make) aria-valuenow=percent aria-valuetext=step>
                    <Text text=step />
                    <Bar percent />
                </div>
                <Button label=t!(common_cancel) on_press=move || maker.cancel() />
            </div>
        </Show>
    }
}
