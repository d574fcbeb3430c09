//! Print packs. The address names a pack or a set, and the pages follow from it.

mod choices;
mod form;
mod maker;
mod words;

use game_core::link::Link;
use game_core::pack::{Order, Pile};
use game_core::set::Set;
use leptos::prelude::*;

use super::sets;
use crate::common::{Page, StatusLine};
use crate::i18n::t;
use crate::platform::page;
use crate::state::{Entry, Nav, Saves, Sharing, Status};
use crate::widgets::{Bar, Button, Icon, Text};
use form::Form;
use maker::{Maker, Stage};

#[component]
pub fn PackScreen() -> impl IntoView {
    let nav = Nav::get();
    let named = Memo::new(move |_| Order::from_query(&nav.query()));
    let order = Memo::new(move |_| named.get()?.ok());
    let refusal = Signal::derive(move || named.get()?.err().map(words::bad_link));
    let maker = Maker::follow(order);
    view! {
        <Page title=t!(pack_title) class="pack">
            <div class="card page-section pack-desk">
                <Form order refusal />
                <Show when=move || order.read().is_some()>
                    <Outcome maker />
                </Show>
                <StatusLine />
            </div>
            <section class="pack-pages" class:unready=move || maker.stage.get() != Stage::Ready aria-label=t!(pack_pages)>
                <p class="pack-unready">{t!(pack_not_ready)}</p>
                <div node_ref=maker.pages></div>
                <p class="pack-blank">{t!(pack_no_pages)}</p>
            </section>
        </Page>
    }
}

/// How far the pages have come, and then what can be done with them.
#[component]
fn Outcome(maker: Maker) -> impl IntoView {
    let (status, sharing, nav, saves) = (Status::get(), Sharing::get(), Nav::get(), Saves::get());
    let is_unready = Signal::derive(move || maker.stage.get() != Stage::Ready);
    let print = move || match is_unready.get() {
        true => status.refuse(t!(pack_not_ready)),
        false => page::print(),
    };
    let share = move || {
        if let Some(order) = maker.order.get() {
            let name = match order.pile {
                Pile::Pack(contents) => words::name(contents),
                Pile::Set(ref set) => crate::play::words::sets::name(set),
            };
            sharing.share(&t!(pack_shared, name), &order.query());
        }
    };
    let cancel = move || {
        maker.stop();
        nav.visit(Link::Pack, Entry::Replace);
        status.say(t!(pack_cancelled));
    };
    let playable = move |set: Set| {
        let (name, query) = (set.title().to_owned(), set.query());
        let heading = (maker.sets.read().len() > 1).then(|| name.clone());
        let label = name.clone();
        view! {
            <div role="group" class="toolbar" aria-label=label>
                <p class="aside pack-part">{heading}</p>
                <Button label=t!(sets_play_link) icon=Icon::PLAY on_press=move || sets::share(sharing, &name, &query) />
                <Button label=t!(sets_from_pack) icon=Icon::PLUS on_press=move || sets::start(saves, nav, Some(&set)) />
            </div>
        }
    };
    let progress = Memo::new(move |_| match maker.stage.get() {
        Stage::Working(percent, words) => Some((percent, words)),
        Stage::None | Stage::Ready => None,
    });
    let percent = Signal::derive(move || progress.get().unwrap_or_default().0);
    let step = move || progress.get().unwrap_or_default().1;
    view! {
        <div class="toolbar">
            <Button label=t!(common_print) icon=Icon::PRINT disabled=is_unready on_press=print />
            <Button label=t!(common_share) icon=Icon::SHARE on_press=share />
        </div>
        <Show when=move || !is_unready.get()>{maker.sets.get().into_iter().map(playable).collect_view()}</Show>
        <Show when=move || progress.read().is_some()>
            <div class="pack-progress">
                <div role="progressbar" aria-label=t!(pack_make) aria-valuenow=percent aria-valuetext=step>
                    <Text text=step />
                    <Bar percent />
                </div>
                <Button label=t!(common_cancel) on_press=cancel />
            </div>
        </Show>
    }
}
