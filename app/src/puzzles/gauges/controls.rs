//! What surrounds a Gauges board: its figures, its tools, and the rarer buttons.

use game_core::basin::HintStage;
use game_core::gauges::{Action, Game};
use game_core::puzzle::Puzzle;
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
use crate::widgets::{Announced, Button, Icon, Stars, Text};

const LEGEND: &[Key] = &[
    Key::GaugeShort,
    Key::GaugeMet,
    Key::GaugeOver,
    Key::Catchment,
    Key::Gold,
    Key::Dry,
    Key::Wrong,
    Key::Mist,
    Key::Spring,
    Key::RuledOut,
    Key::Note,
    Key::Height,
    Key::Level,
    Key::Sea,
    Key::Wall,
];

#[component]
pub fn Figures(table: Table) -> impl IntoView {
    let play = table.play;
    let stars = Memo::new(move |_| play.read(Game::stars));
    let is_taught = table
        .origin
        .read_value()
        .given()
        .is_some_and(|given| given.caption.is_some());
    view! {
        <Announced class="lead" heard=Signal::derive(move || play.read(words::board::placed)) />
        <Show when=move || !is_taught>
            <Text text=move || play.board(|board| words::board::grade(board)) />
        </Show>
        <Show when=move || stars.get().is_none() && play.read(Game::hints) != 0>
            <Text text=move || t!(gauges_hints, hints = play.read(Game::hints)) />
        </Show>
        <Show when=move || stars.get().is_some()>
            <Stars count=Signal::derive(move || stars.get().unwrap_or_default()) />
        </Show>
        <Timer play />
    }
}

/// What is used on every move.
#[component]
pub fn MoveControls(table: Table, supply: Supply) -> impl IntoView {
    let Table { play, tools, .. } = table;
    let act = move |action| move || _ = table.act(action);
    let is_solved = Memo::new(move |_| play.read(Game::is_solved) && !table.frame.has_result());
    let picker = move || view! { <ToolPicker tools first=t!(gauges_tool) /> };
    let chore = Memo::new(move |_| play.read(chore));
    let offer = move |action, label: fn() -> String, icon| {
        view! {
            <Show when=move || chore.get() == Some(action)>
                <Button label=label() icon class="quiet" on_press=act(action) />
            </Show>
        }
    };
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
            {offer(Action::FollowHint, || t!(gauges_follow_hint), Icon::DONE)}
            {offer(Action::CrossOutDryLand, || t!(gauges_cross_out_dry_land), Icon::CROSS_OUT)}
            {offer(Action::Unpin, || t!(gauges_unpin), Icon::CLOSE)}
        </MoveRow>
    }
}

/// The one free action that is most use now. A phone has room for no more.
fn chore(game: &Game) -> Option<Action> {
    if game
        .hint()
        .is_some_and(|hint| hint.stage == HintStage::Reveal)
    {
        Some(Action::FollowHint)
    } else if !game.is_solved() && !game.dry_land().is_empty() {
        Some(Action::CrossOutDryLand)
    } else {
        (!game.pins().is_empty()).then_some(Action::Unpin)
    }
}

#[component]
pub fn RareControls(table: Table, #[prop(into)] on_give_up: Callback<()>) -> impl IntoView {
    let has_hint = move || table.play.read(|game| game.hint().is_some());
    let has_pins = move || table.play.read(|game| !game.pins().is_empty());
    view! {
        <Show when=has_hint>
            <Button label=t!(basin_hint_again) icon=Icon::HINT on_press=move || table.repeat_hint() />
        </Show>
        <Show when=has_pins>
            <Button label=t!(gauges_unpin) icon=Icon::CLOSE on_press=move || _ = table.act(Action::Unpin) />
        </Show>
        <Button label=t!(common_restart) icon=Icon::RESTART on_press=move || _ = table.act(Action::Restart) />
        <Button label=t!(common_give_up) icon=Icon::FLAG on_press=on_give_up />
        <ShareButton result=move || table.to_share() />
        <PrintButton frame=table.frame />
        <div class="switches">
            <MapSettings />
        </div>
        <Legend keys=LEGEND />
    }
}
