//! What surrounds a Basin board: its figures, its tools, and the rarer buttons.

use game_core::basin::{Action, Game};
use leptos::prelude::*;

use super::finish::WayOn;
use super::supply::Supply;
use super::table::Table;
use super::words;
use crate::art::relief::{Key, Legend};
use crate::common::ShareButton;
use crate::i18n::t;
use crate::play::Timer;
use crate::play::tools::{ColourPicker, MapSettings, MoveRow, PrintButton, ToolPicker};
use crate::state::Saves;
use crate::widgets::{Announced, Button, Icon, Stars, Switch, Text};

/// The player's own marks come last, so that a lesson can leave them out.
const LEGEND: &[Key] = &[
    Key::Height,
    Key::Level,
    Key::Gold,
    Key::Dry,
    Key::Sea,
    Key::Wall,
    Key::Spring,
    Key::Wrong,
    Key::Catchment,
    Key::RuledOut,
    Key::Note,
];

#[component]
pub fn Figures(table: Table) -> impl IntoView {
    let play = table.play;
    let counts_stars = table.has_notes_and_stars();
    let stars = Memo::new(move |_| play.read(Game::stars));
    let took_help = move || play.read(|game| game.wrong_taps() + game.hints() > 0);
    let grade = move || play.board(|board| words::board::grade(board));
    view! {
        <Announced class="lead" heard=Signal::derive(move || play.read(words::board::springs_left)) />
        <Show when=move || table.lesson().is_none()>
            <Text text=grade />
        </Show>
        <Show when=move || counts_stars && stars.get().is_none() && took_help()>
            <Text text=move || play.read(words::board::tally) />
        </Show>
        <Show when=move || counts_stars && stars.get().is_some()>
            <Stars count=Signal::derive(move || stars.get().unwrap_or_default()) />
        </Show>
        <Timer play />
    }
}

/// What is used on every move. A lesson offers only the tools that it has introduced.
#[component]
pub fn MoveControls(table: Table, supply: Supply) -> impl IntoView {
    let Table { play, tools, .. } = table;
    let act = move |action| move || _ = table.act(action);
    let is_solved = Memo::new(move |_| play.read(Game::is_solved) && !table.frame.has_result());
    let shows_preview =
        move || play.read(|game| game.preview().is_some() || game.asked().is_some());
    let has_marks = table.has_marks();
    let notes = table.has_notes_and_stars();
    let picker =
        move || has_marks.then(|| view! { <ToolPicker tools first=t!(basin_pour) notes /> });
    view! {
        <Show when=move || is_solved.get() fallback=picker>
            <WayOn table supply />
        </Show>
        <MoveRow
            can_undo=Signal::derive(move || play.read(Game::can_undo))
            can_redo=Signal::derive(move || play.read(Game::can_redo))
            on_undo=act(Action::Undo)
            on_redo=act(Action::Redo)
            on_hint=act(Action::Hint)
        >
            <ColourPicker tools />
            <Show when=shows_preview>
                <Button label=t!(basin_dismiss_preview) icon=Icon::CLOSE class="quiet" on_press=act(Action::Dismiss) />
            </Show>
        </MoveRow>
    }
}

#[component]
pub fn RareControls(table: Table, #[prop(into)] on_give_up: Callback<()>) -> impl IntoView {
    let saves = Saves::get();
    let has_hint = move || table.play.read(|game| game.hint().is_some());
    let unknown = usize::from(!table.has_marks()) + usize::from(!table.has_notes_and_stars());
    let set_two_taps = move |on| saves.change_settings(|settings| settings.two_tap_pour = on);
    view! {
        <Show when=has_hint>
            <Button label=t!(basin_hint_again) icon=Icon::HINT on_press=move || table.repeat_hint() />
        </Show>
        <Button label=t!(common_restart) icon=Icon::RESTART on_press=move || _ = table.act(Action::Restart) />
        <Show when=move || table.lesson().is_none()>
            <Button label=t!(common_give_up) icon=Icon::FLAG on_press=on_give_up />
            <ShareButton result=move || table.to_share() />
            <PrintButton frame=table.frame />
            <div class="switches">
                <MapSettings />
                <Switch label=t!(basin_two_taps) checked=table.takes_two_taps on_change=set_two_taps />
            </div>
        </Show>
        <Legend keys=&LEGEND[..LEGEND.len() - unknown] />
    }
}
