//! Water Path on paper.

use game_core::path::Board;
use leptos::prelude::*;

use super::words;
use crate::art::Still;
use crate::i18n::t;
use game_core::villages::Tile;

pub fn answer(board: &Board) -> String {
    let directions = words::directions(&board.cheapest_route());
    t!(pack_answer_route, best = board.best(), directions)
}

pub fn legend() -> AnyView {
    let meanings = vec![
        (Tile::Well, t!(pack_key_well)),
        (Tile::Village, t!(pack_key_village)),
        (Tile::Canal, t!(villages_legend_canal)),
        (Tile::Ground, t!(villages_legend_ground)),
        (Tile::Obstacle, t!(pack_key_obstacle)),
    ];
    let item = |(tile, name): (_, String)| view! { <li><Still class="swatch" svg=art::path::swatch(tile, art::Style::Paper) />{name}</li> };
    view! { <ul class="legend">{meanings.into_iter().map(item).collect_view()}</ul> }.into_any()
}
