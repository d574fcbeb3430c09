use game_core::basin::Axis;
use game_core::gauges::Config;
use game_core::link::{self, Link};
use game_core::puzzle::Puzzle;
use leptos::prelude::*;

use super::supply::Supply;
use super::table::Table;
use crate::common::link_errors;
use crate::i18n::t;
use crate::play::panel::{BasinPanel, Change};
use crate::state::Entry;
use crate::widgets::Switch;

/// The panel as a view of the code in the address. Mist has no lock, because nothing rolls it.
#[component]
pub fn BoardChoice(table: Table, supply: Supply) -> impl IntoView {
    let change = move |Change {
                           axis,
                           value,
                           replace,
                       }| {
        if let Some(Ok(config)) = supply.config().map(|config| config.with(axis, value)) {
            supply.ask_for(config, if replace { Entry::Replace } else { Entry::New });
        }
    };
    let set_mist = move |mist| {
        if let Some(config) = supply.config() {
            supply.ask_for(config.with_mist(mist), Entry::New);
        }
    };
    let enter_code = move |text: String| {
        let code = link::read_pasted(&text, "gauges", str::parse).map_err(link_errors::link)?;
        supply.nav.go(Link::Gauges(code));
        Ok(())
    };
    let values = move || {
        supply
            .config()
            .map(|config| Axis::ALL.map(|axis| config.get(axis)))
    };
    let code = move || {
        supply
            .code
            .get()
            .map(|code| code.to_string())
            .unwrap_or_default()
    };
    let is_misty = Signal::derive(move || supply.config().is_some_and(Config::is_misty));
    let played = move || {
        table
            .play
            .read(|game| game.can_undo() || !game.springs().is_empty())
    };
    view! {
        <BasinPanel
            values=Signal::derive(values)
            limits=Config::range
            locks=supply.locks
            on_change=change
            played=Signal::derive(played)
            on_grade=move |grade| supply.search(grade)
            on_random=move || supply.roll()
            code=Signal::derive(code)
            on_code=enter_code
            advice=supply.advice
            problem=supply.problem
        >
            <div class="panel-axis">
                <Switch label=t!(gauges_mist_switch) checked=is_misty on_change=set_mist />
            </div>
        </BasinPanel>
    }
}
