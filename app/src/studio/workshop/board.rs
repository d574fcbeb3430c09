//! The cells of a draft, over its map or its landscape.

use game_core::workshop::{Action, Canvas, Kind};
use leptos::ev;
use leptos::prelude::*;

use super::bench::Bench;
use super::verdict::{self, Pointed};
use super::{input, look, words};
use crate::art::Picture;
use crate::i18n::t;
use crate::platform::events;
use crate::widgets::grid::{Drag, Grid};
use art::{Scene, View};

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
    let scene = Signal::derive(move || scene(bench, &pointed.read()));
    view! {
        <div class="draft" class:landscape=is_landscape>
            <Grid
                handle=bench.grid
                label=Signal::derive(label)
                looks=move || looks.get()
                on_input=move |input| input::handle(bench, looks, pointed, input)
                drag=Signal::derive(drag)
                busy=Signal::derive(move || bench.making.is_busy())
                margin=0.4
            >
                <Picture scene />
            </Grid>
        </div>
    }
}

fn scene(bench: Bench, pointed: &Pointed) -> Scene {
    match &*bench.canvas.read() {
        Canvas::Relief(relief) => {
            let view = View {
                arrows: bench.saves.settings().show_downhill,
                ..View::HEIGHTS
            };
            art::relief::scene(relief.terrain(), &look::marks(relief, pointed), view)
        }
        // Water on a network that the last change has outdated would mislead.
        Canvas::Landscape(land) => match bench.judging.is_busy() {
            true => art::landscape::draft(land.tiles(), &[], &[]),
            false => art::landscape::draft(land.tiles(), &pointed.network, &pointed.wet),
        },
    }
}
