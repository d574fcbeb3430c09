//! The cells of a draft, over its map or its landscape.

use game_core::Cell;
use game_core::workshop::{Action, Kind, Relief};
use leptos::ev;
use leptos::prelude::*;

use super::bench::Bench;
use super::verdict::{self, Pointed};
use super::{input, look, words};
use crate::art::landscape::{Land, Waterways};
use crate::art::relief::ReliefMap;
use crate::i18n::t;
use crate::platform::events;
use crate::puzzles::villages;
use crate::widgets::grid::{Drag, Grid};

#[component]
pub fn DraftBoard(bench: Bench) -> impl IntoView {
    let Bench { canvas, kind, .. } = bench;
    let pointed = Memo::new(move |_| {
        bench
            .verdict
            .read()
            .as_ref()
            .map(verdict::pointed)
            .unwrap_or_default()
    });
    let looks = Memo::new(move |_| look::looks(&canvas.read(), &pointed.read()));
    let label = move || {
        t!(
            workshop_grid,
            puzzle = words::puzzle(kind.get()),
            size = canvas.read().size()
        )
    };
    let drag = move || match bench.brush().spreads() {
        true => Drag::Draws,
        false => Drag::Pans,
    };
    // A digit typed on coming back to a cell begins a new height.
    events::on_window(ev::focusin, move |_| {
        if bench.desk.read_untracked().editor.is_typing() {
            bench.act(Action::End);
        }
    });
    let is_landscape = Memo::new(move |_| kind.get() == Kind::Villages);
    let map = move || view! { <Map bench pointed /> };
    view! {
        <div class="draft" class:landscape=is_landscape data-country=move || is_landscape.get().then_some("UG")>
            <Grid
                handle=bench.grid
                label=Signal::derive(label)
                looks=move || looks.get()
                on_input=move |input| input::handle(bench, looks, pointed, input)
                drag=Signal::derive(drag)
                busy=Signal::derive(move || bench.making.is_busy())
                margin=0.4
            >
                <Show when=move || is_landscape.get() fallback=map>
                    <Fields bench pointed />
                </Show>
            </Grid>
        </div>
    }
}

#[component]
fn Map(bench: Bench, pointed: Memo<Pointed>) -> impl IntoView {
    let first = bench.canvas.read_untracked().relief()?.clone();
    // The draft becomes a landscape a moment before this map goes.
    let relief = Memo::new(move |last: Option<&Relief>| {
        bench
            .canvas
            .read()
            .relief()
            .or(last)
            .unwrap_or(&first)
            .clone()
    });
    let terrain = Memo::new(move |_| relief.read().terrain().clone());
    let marks = Memo::new(move |_| look::marks(&relief.read(), &pointed.read()));
    let arrows = bench.saves.setting(|settings| settings.show_downhill);
    Some(view! { <ReliefMap terrain marks heights=true arrows /> })
}

#[component]
fn Fields(bench: Bench, pointed: Memo<Pointed>) -> impl IntoView {
    let plots = Memo::new(move |_| {
        let canvas = bench.canvas.read();
        let tiles = canvas.landscape().into_iter().flat_map(|land| land.tiles());
        tiles.copied().map(villages::plot).collect::<Vec<_>>()
    });
    // Water on a network that the last change has outdated would mislead.
    let current = move |cells: fn(&Pointed) -> &Vec<Cell>| {
        Memo::new(move |_| match bench.judging.is_busy() {
            true => Vec::new(),
            false => cells(&pointed.read()).clone(),
        })
    };
    view! {
        <Land plots />
        <Waterways plots dug=current(|it| &it.network) wet=current(|it| &it.wet) />
    }
}
