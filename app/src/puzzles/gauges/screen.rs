use game_core::gauges::{Action, Game};
use leptos::prelude::*;

use super::board::GaugesBoard;
use super::controls::{Figures, MoveControls, RareControls};
use super::finish::GaugesResult;
use super::help::{GaugesKeys, GaugesRules};
use super::origin::Origin;
use super::panel::BoardChoice;
use super::paper::Printout;
use super::supply::Supply;
use super::table::Table;
use super::words;
use crate::i18n::t;
use crate::play::tools::ConfirmGiveUp;
use crate::play::{Controls, Facts, Finish, GameFrame, Keys, More, Panel, Rules};

#[component]
pub fn GaugesScreen(
    origin: Origin,
    /// What a screen that brings its own board shows in place of the board settings.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (title, has_panel) = (origin.title(), matches!(origin, Origin::Address));
    let caption = origin.given().and_then(|given| given.caption.clone());
    let class = if caption.is_some() {
        "gauges taught"
    } else {
        "gauges"
    };
    let table = Table::new(origin);
    let (play, supply) = (table.play, Supply::start(table));
    // The children may follow the game.
    provide_context(play);

    let goal = move || {
        caption
            .clone()
            .unwrap_or_else(|| play.read(words::board::goal))
    };

    let asks_to_give_up = RwSignal::new(false);
    let give_up = move || _ = table.act(Action::GiveUp);
    // With nothing to give up, the refusal says why.
    let offer_answer = move || match play.read(|game| game.is_solved() || game.revealed().is_some())
    {
        true => give_up(),
        false => asks_to_give_up.set(true),
    };
    let is_replay = Signal::derive(move || play.read(Game::stars).is_some());
    let is_making = Signal::derive(move || table.making.is_slow());
    view! {
        <GameFrame frame=table.frame title goal class is_making today=play.todays()>
            <Facts slot><Figures table /></Facts>
            <GaugesBoard table />
            <Printout table />
            <Controls slot><MoveControls table supply /></Controls>
            <More slot><RareControls table on_give_up=offer_answer /></More>
            <Rules slot title=t!(gauges_rules_title)><GaugesRules /></Rules>
            <Keys slot><GaugesKeys /></Keys>
            <Finish slot><GaugesResult table supply /></Finish>
            <Panel slot>
                {has_panel.then(|| view! { <BoardChoice table supply /> })}
                {children.map(|children| children())}
            </Panel>
        </GameFrame>
        <ConfirmGiveUp open=asks_to_give_up is_replay on_agree=give_up />
    }
}
