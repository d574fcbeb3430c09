//! Puts a board, and all that surrounds it, into the frame.

use art::Drawn;
use game_core::link::Link;
use game_core::puzzle::Command;
use game_core::with_puzzle;
use leptos::prelude::*;

use super::choice::SidePanel;
use super::controls::{Desk, Figures, Rarer};
use super::how_to_play::HowToPlay;
use super::layout::{Ending, Guide};
use super::print::Printout;
use super::result::ResultCard;
use super::{
    Controls, Facts, GameFrame, KeyList, Keys, More, Panel, Screen, Sheet, layout, picture, tiny,
    words,
};
use crate::art::Picture;
use crate::i18n::t;
use crate::widgets::Question;
use crate::widgets::grid::{Drag, Grid};

#[component]
pub fn Played(screen: Screen, is_slow: RwSignal<bool>) -> impl IntoView {
    let (frame, field) = (screen.frame, screen.shown().field());
    let game = move || screen.held().game();
    let title = move || {
        let of_run = screen.shown().run_title();
        of_run.unwrap_or_else(|| screen.title())
    };
    let caption = move || match screen.is_tiny() {
        true => Some(tiny::step(screen)),
        false => words::caption(&screen.source(), &*game()),
    };
    let is_taught = caption().is_some();
    let class = layout::class_of(&screen.source(), is_taught);
    let goal = move || {
        let goal = caption().or_else(|| screen.shown().run_end());
        goal.unwrap_or_else(|| game().goal())
    };
    let cost = move || match !is_taught && screen.finish().is_none() {
        true => game().cost(),
        false => String::new(),
    };
    let is_busy = Memo::new(move |_| screen.is_busy());
    let drag = move || screen.tools.ink().map_or(field.drag, |_| Drag::Draws);
    let scene = Memo::new(move |_| screen.scene());
    let is_island = picture::is_island(&screen.source());
    let crop = Memo::new(move |_| scene.read().land().filter(|_| is_island));
    let country = Memo::new(move |_| game().country());
    let horizon = move || country.get().map(art::landscape::horizon);
    view! {
        <div class:isle=is_island>
            <div class="horizon" aria-hidden="true" inner_html=horizon></div>
            <GameFrame
                frame
                title
                goal
                class
                is_new=Signal::derive(move || screen.is_new())
                set=screen.source().set().cloned().map(Link::Set)
                is_making=Signal::derive(move || is_busy.get() && is_slow.get() || screen.searching.is_slow())
            >
                <Facts slot><Figures screen /></Facts>
                <Grid
                    handle=screen.grid
                    label=Signal::derive(move || screen.shown().label())
                    looks={screen.shown().looks()}
                    on_input=move |input| screen.input(input)
                    drag=Signal::derive(drag)
                    busy=is_busy
                    selectable=field.selectable
                    margin=with_puzzle!(screen.kind, P => P::MARGIN)
                    crop
                    points=field.points
                >
                    <Picture scene />
                    {screen.is_tiny().then(|| tiny::ring(screen))}
                </Grid>
                <Printout screen />
                <Controls slot><Desk screen /></Controls>
                <More slot><Rarer screen /></More>
                <Guide slot>
                    <p class="note" dir="auto" prop:textContent=move || words::sets::note(&screen.source()).unwrap_or_default()></p>
                    <p class="cost" prop:textContent=cost></p>
                    {tiny::beside(screen)}
                </Guide>
                <Keys slot><KeyList keys=screen.shown().keys() /></Keys>
                <Ending slot>{untrack(|| view! { <ResultCard screen /> })}</Ending>
                <Panel slot><SidePanel screen /></Panel>
            </GameFrame>
        </div>
        <Show when=move || frame.is_open(Sheet::HowToPlay)>
            <HowToPlay screen />
        </Show>
        <Show when=move || frame.is_open(Sheet::GiveUp)>
            <GiveUp screen />
        </Show>
    }
}

#[component]
fn GiveUp(screen: Screen) -> impl IntoView {
    let text = match screen.is_replay() {
        true => t!(tools_give_up_text_replay),
        false => t!(tools_give_up_text),
    };
    view! {
        <Question
            title=t!(tools_give_up_title)
            text
            agree=t!(tools_give_up_agree)
            on_close=move || screen.frame.close(Sheet::GiveUp)
            on_agree=move || screen.obey(Command::GiveUp)
        />
    }
}
