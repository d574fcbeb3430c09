use game_core::terrain::Terrain;
use leptos::prelude::*;

use super::table::Table;
use super::{input, look, marks};
use crate::art::relief::{Marks, ReliefMap};
use crate::i18n::t;
use crate::state::Saves;
use crate::widgets::grid::Grid;

/// The cells, and the map under them.
#[component]
pub fn GaugesBoard(table: Table) -> impl IntoView {
    let (play, saves) = (table.play, Saves::get());
    let terrain = Memo::new(move |_| play.board(|board| Some(board.terrain().clone())));
    let marks = Memo::new(move |_| Marks {
        running: table.frame.is_celebrating(),
        ..play.read(marks::marks)
    });
    let looks = Memo::new(move |_| marks.with(|marks| play.read(|game| look::looks(game, marks))));

    let heights = saves.setting(|settings| settings.show_heights);
    let arrows = saves.setting(|settings| settings.show_downhill);
    let map = move |terrain: Terrain| view! { <ReliefMap terrain marks heights arrows /> };
    let name = move || play.board(|board| t!(gauges_board_name, size = board.terrain().size()));
    view! {
        <Grid
            handle=table.grid
            label=Signal::derive(name)
            looks=move || looks.get()
            on_input=move |input| input::handle(table, looks, input)
            drag=table.tools.drag()
            busy=Signal::derive(move || table.making.is_busy())
            margin=0.4
        >
            {move || terrain.get().map(map)}
        </Grid>
    }
}
