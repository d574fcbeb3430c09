use game_core::basin::{Action, Game};
use leptos::prelude::*;

use super::board::BasinBoard;
use super::controls::{Figures, MoveControls, RareControls};
use super::finish::BasinResult;
use super::help::{BasinKeys, BasinRules};
use super::panel::BoardChoice;
use super::paper::Printout;
use super::supply::Supply;
use super::table::{Origin, Table};
use super::words;
use crate::i18n::t;
use crate::play::tools::ConfirmGiveUp;
use crate::play::{Controls, Facts, Finish, GameFrame, Keys, More, Panel, Rules};

#[component]
pub fn BasinScreen(
    origin: Origin,
    /// What a screen that brings its own board shows in place of the board settings.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let table = Table::new(origin);
    let (play, supply) = (table.play, Supply::start(table));

    let goal = move || match table.lesson() {
        Some(lesson) => words::lesson::words(lesson).task,
        None => play.read(words::board::goal),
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
    view! {
        <GameFrame
            frame=table.frame
            title=table.title()
            goal=goal
            today=play.todays()
            class=if table.lesson().is_some() { "basin taught" } else { "basin" }
            is_making=Signal::derive(move || table.making.is_slow() || table.searching.is_slow())
        >
            <Facts slot><Figures table /></Facts>
            <BasinBoard table />
            <Printout table />
            <Controls slot><MoveControls table supply /></Controls>
            <More slot><RareControls table on_give_up=offer_answer /></More>
            <Rules slot title=t!(basin_rules_title)>
                <BasinRules has_notes_and_stars=table.has_notes_and_stars() />
            </Rules>
            <Keys slot><BasinKeys /></Keys>
            <Finish slot><BasinResult table supply /></Finish>
            <Panel slot>
                {matches!(origin, Origin::Address).then(|| view! { <BoardChoice table supply /> })}
                {children.map(|children| children())}
            </Panel>
        </GameFrame>
        <ConfirmGiveUp open=asks_to_give_up is_replay on_agree=give_up />
    }
}
