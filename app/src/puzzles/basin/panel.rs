use game_core::basin::{Axis, Config, Game};
use game_core::link::{self, Link};
use leptos::prelude::*;

use super::supply::Supply;
use super::table::Table;
use crate::common::link_errors;
use crate::play::panel::{BasinPanel, Change, words};
use crate::state::Entry;

/// The panel as a view of the config in the address.
#[component]
pub fn BoardChoice(table: Table, supply: Supply) -> impl IntoView {
    let Supply { config, nav, .. } = supply;
    let change = move |Change {
                           axis,
                           value,
                           replace,
                       }| {
        if let Some(Ok(config)) = config
            .get_untracked()
            .map(|config| config.with(axis, value))
        {
            nav.visit(
                Link::Basin(config),
                if replace { Entry::Replace } else { Entry::New },
            );
        }
    };
    let enter_code = move |text: String| {
        let config = link::read_code(&text).map_err(link_errors::link)?;
        nav.go(Link::Basin(config));
        Ok(())
    };
    let values = move || {
        config
            .get()
            .map(|config| Axis::ALL.map(|axis| config.get(axis)))
    };
    let advice = move || config.get().and_then(Config::advice).map(words::tight);
    view! {
        <BasinPanel
            values=Signal::derive(values)
            locks=supply.locks
            on_change=change
            played=Signal::derive(move || table.play.read(Game::is_begun))
            on_grade=move |grade| supply.search(grade)
            on_random=move || supply.roll()
            code=Signal::derive(move || config.get().map(Config::code).unwrap_or_default())
            on_code=enter_code
            advice=Signal::derive(move || advice().unwrap_or_default())
            problem=supply.problem
        />
    }
}
