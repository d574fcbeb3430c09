use game_core::link::{self, Link};
use game_core::workshop::Source;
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
use crate::play::{Controls, Facts, GameFrame, Keys, More, Panel, Rules};
use crate::state::{Entry, Nav};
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

/// Opens a board that the address holds. It then leaves the address, or a reload would start on it
/// afresh.
fn follow_address(bench: Bench) {
    let nav = Nav::get();
    let refuse = move |cause: String| bench.status.notify(&t!(workshop_link_refused, cause));
    let follow = move |query: &String, _: Option<&String>, _| {
        if nav.link() == Link::Workshop && link::value(query, "board").is_some() {
            match Source::parse(query) {
                Ok(source) => start::open(bench, source, refuse),
                Err(error) => refuse(words::no_source(error)),
            }
            nav.visit(Link::Workshop, Entry::Replace);
        }
    };
    Effect::watch(move || nav.query(), follow, true);
}
