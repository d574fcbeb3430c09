//! The screen on which any Villages board is played, wherever it came from.

use std::sync::Arc;

use game_core::Date;
use game_core::villages::{Action, Board, Game, Refusal};
use leptos::prelude::*;

use super::controls::{Buttons, Tally};
use super::help::{KeysText, Legend, RulesText};
use super::paper::Printout;
use super::picture::plots;
use super::result::{self, Verdict};
use super::table::Table;
use super::{input, look, words};
use crate::art::country;
use crate::art::landscape::{Horizon, Land, Waterways};
use crate::common::ShareButton;
use crate::i18n::t;
use crate::play::tools::PrintButton;
use crate::play::{Controls, Facts, Finish, GameFrame, Keys, More, Panel, Rules};
use crate::widgets::grid::{Drag, Grid};
use crate::widgets::{Button, Confirm, Icon};

#[component]
pub fn BoardScreen(
    /// `None` while the next board is being made.
    #[prop(into)]
    board: Signal<Option<Arc<Board>>>,
    #[prop(into)] title: Signal<String>,
    /// The query of a link to this board.
    #[prop(into)]
    query: Signal<String>,
    /// The way on from a result.
    #[prop(into)]
    onward: ViewFn,
    #[prop(optional)] daily: Option<Date>,
    /// What the board teaches, which stays in view.
    #[prop(optional)]
    caption: Option<String>,
    #[prop(optional, into)] is_making: Signal<bool>,
    /// The choice of another board.
    #[prop(optional, into)]
    panel: ViewFn,
) -> impl IntoView {
    let table = Table::new(Signal::derive(move || board.read().is_none()));
    let Table { play, frame, .. } = table;
    Effect::watch(
        move || board.get(),
        move |board, last, _| open(table, board.clone(), daily, last.is_some()),
        true,
    );

    let country = move || play.board(|board| Some(board.country()));
    let class = if caption.is_some() {
        "villages taught"
    } else {
        "villages"
    };
    let aim = move || Some(t!(villages_goal, country = country::name(country()?)));
    let goal = move || caption.clone().or_else(aim).unwrap_or_default();
    let share = Callback::new(move |()| (result::summary(table, &title.get()), query.get()));
    let onward = StoredValue::new(onward);
    let verdict = move || {
        let game = untrack(|| play.game())?;
        Some(view! { <Verdict table game onward=onward.get_value() share /> })
    };

    let is_asking = RwSignal::new(false);
    let ask_to_give_up = move || match table.game() {
        Some(game) if game.is_at_par() => table.refuse(Refusal::AtPar),
        Some(game) if game.answer().is_some() => table.refuse(Refusal::AnswerShown),
        Some(_) => is_asking.set(true),
        None => {}
    };
    view! {
        <div data-country=move || country().map(country::code)>
            <Horizon />
            <GameFrame frame title=move || title.get() goal class is_making today=play.todays()>
                <Facts slot>
                    <Tally table />
                </Facts>
                <Field table />
                <Printout table />
                <Controls slot>
                    <Buttons table onward=onward.get_value() />
                </Controls>
                <More slot>
                    <Button label=t!(common_restart) icon=Icon::RESTART on_press=move || table.restart() />
                    <Button label=t!(common_give_up) icon=Icon::FLAG on_press=ask_to_give_up />
                    <ShareButton result=share />
                    <PrintButton frame />
                    <Legend />
                </More>
                <Rules slot title=t!(villages_rules_title)>
                    <RulesText />
                </Rules>
                <Keys slot>
                    <KeysText />
                </Keys>
                <Finish slot>{verdict()}</Finish>
                <Panel slot>{panel.run()}</Panel>
            </GameFrame>
        </div>
        <Confirm
            open=is_asking
            title=t!(tools_give_up_title)
            text=t!(villages_give_up_text)
            agree=t!(tools_give_up_agree)
            on_agree=move || table.act(Action::GiveUp)
        />
    }
}

/// Puts `board` on the table, and repeats any help that its save has on display.
fn open(table: Table, board: Option<Arc<Board>>, daily: Option<Date>, follows_another: bool) {
    let Some(board) = board else { return };
    let (count, par) = (board.setup().villages().len(), board.par());
    table.play.open(board, daily);
    if follows_another {
        table.guard.settle();
    }
    let reminder = table.play.game().as_ref().and_then(words::reminder);
    let news = follows_another.then(|| t!(villages_new_board, count, par));
    table.status.say(reminder.or(news).unwrap_or_default());
}

/// The cells, over their landscape.
#[component]
fn Field(table: Table) -> impl IntoView {
    let Table {
        play, frame, grid, ..
    } = table;
    let label = move || play.board(|board| t!(villages_grid, size = board.setup().size()));
    let plots = Memo::new(move |_| play.board(|board| plots(board.setup())));
    let dug = Memo::new(move |_| play.read(Game::dug));
    let wet = Memo::new(move |_| play.read(Game::wet));
    let flowing = Memo::new(move |_| frame.is_celebrating());
    view! {
        <Grid
            handle=grid
            label=Signal::derive(label)
            looks=move || play.read(look::looks)
            on_input=move |input| input::handle(table, input)
            drag=Drag::Draws
            busy=table.is_busy
            class="landscape"
        >
            <Land plots />
            <Waterways plots dug wet flowing />
        </Grid>
    }
}
