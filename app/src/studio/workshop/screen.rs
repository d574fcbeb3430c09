use game_core::link::{self, Link};
use game_core::workshop::{Desk, Draft};
use leptos::prelude::*;

use super::bench::{Bench, Dialog};
use super::board::DraftBoard;
use super::controls::{DraftButtons, EditControls, GaugeButtons};
use super::drafts::DraftsDialog;
use super::help::{Guide, WorkshopKeys};
use super::settings::DraftSettings;
use super::start::{self, StartDialog};
use super::suggest::SuggestDialog;
use super::words;
use crate::i18n::t;
use crate::platform::clock;
use crate::play::{Controls, Facts, GameFrame, Keys, More, Panel, Rules};
use crate::widgets::{Announced, Switch};

#[component]
pub fn WorkshopScreen() -> impl IntoView {
    let bench = Bench::new();
    let Bench { kind, saves, .. } = bench;
    follow_address(bench);
    let judgement = Memo::new(move |_| bench.judgement());
    let is_open = move |dialog| move || bench.dialog.get() == Some(dialog);
    view! {
        <GameFrame
            frame=bench.frame
            title=move || t!(workshop_heading, puzzle = words::puzzle(kind.get()))
            goal=move || judgement.get().why
            class="workshop taught"
            is_making=Signal::derive(move || bench.making.is_slow())
        >
            <Facts slot>
                <Announced class="lead" heard=Signal::derive(move || judgement.get().gist) />
            </Facts>
            <DraftBoard bench />
            <Controls slot><EditControls bench /></Controls>
            <More slot>
                <DraftButtons bench />
                <GaugeButtons bench />
                <Switch
                    label=t!(map_arrows)
                    checked=saves.setting(|settings| settings.show_downhill)
                    on_change=move |on| saves.change_settings(|settings| settings.show_downhill = on)
                />
            </More>
            <Rules slot title=t!(workshop_guide_title) label=t!(workshop_guide)>
                <Guide kind=kind.get_untracked() />
            </Rules>
            <Keys slot><WorkshopKeys kind=kind.get_untracked() /></Keys>
            <Panel slot>
                <div class="toolbar"><DraftButtons bench /></div>
                <DraftSettings bench />
            </Panel>
        </GameFrame>
        <Show when=is_open(Dialog::Start)><StartDialog bench /></Show>
        <Show when=is_open(Dialog::Drafts)><DraftsDialog bench /></Show>
        <Show when=is_open(Dialog::Suggest)><SuggestDialog bench /></Show>
    }
}

/// Opens the draft that the address names, or the board that it holds. That board then leaves the
/// address, or a reload would start on it afresh.
fn follow_address(bench: Bench) {
    let refuse = move |cause: String| bench.status.notify(&t!(workshop_link_refused, cause));
    let follow = move |query: &String, _: Option<&String>, _| {
        if bench.nav.link() != Link::Workshop {
            return;
        }
        let value = |name| link::value(query, name);
        let other = value("draft").filter(|id| id != bench.desk.read().id());
        if let Some(desk) = other.and_then(|id| bench.saves.with(|store, _| Desk::open(store, &id)))
        {
            bench.desk.set(desk);
        }
        // The way back from Test Play holds the board as it was then.
        let is_return = bench.is_resumed && value("from").is_some_and(|from| from == "trial");
        if value("board").is_some() && !is_return {
            start::open(bench, Draft::pasted(query, clock::now()), refuse);
        }
        bench.show_address();
    };
    Effect::watch(move || bench.nav.query(), follow, true);
}
