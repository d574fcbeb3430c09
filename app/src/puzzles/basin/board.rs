use std::sync::Arc;

use game_core::terrain::Terrain;
use leptos::prelude::*;

use super::table::Table;
use super::{input, look};
use crate::art::relief::{Marks, ReliefMap};
use crate::i18n::t;
use crate::state::Saves;
use crate::widgets::grid::Grid;

/// The cells, and the map under them.
#[component]
pub fn BasinBoard(table: Table) -> impl IntoView {
    let (play, saves) = (table.play, Saves::get());
    let terrain = Memo::new(move |_| play.board(|board| Some(Arc::new(board.terrain().clone()))));
    let marks = Memo::new(move |_| Marks {
        armed: table.armed.get(),
        running: table.frame.is_celebrating(),
        ..play.read(look::marks)
    });
    let looks = Memo::new(move |_| match terrain.get() {
        Some(terrain) => marks.with(|marks| play.read(|game| look::looks(game, &terrain, marks))),
        None => Vec::new(),
    });

    // Lessons speak of the heights, so they always show them.
    let shows_heights = saves.setting(|settings| settings.show_heights);
    let heights = Signal::derive(move || table.lesson().is_some() || shows_heights.get());
    let arrows = saves.setting(|settings| settings.show_downhill);
    let map = move |terrain: Arc<Terrain>| {
        view! { <ReliefMap terrain=Terrain::clone(&terrain) marks heights arrows /> }
    };
    let name = move || play.board(|board| t!(basin_board_name, size = board.size()));
    view! {
        <Grid
            handle=table.grid
            label=Signal::derive(name)
            looks=move || looks.get()
            on_input=move |input| input::handle(table, looks, input)
            drag=table.tools.drag()
            busy=Signal::derive(move || table.is_busy())
            margin=0.4
        >
            {move || terrain.get().map(map)}
        </Grid>
    }
}
