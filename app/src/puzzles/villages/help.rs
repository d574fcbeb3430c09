//! The rules, the legend and the keys.

use art::Style;
use art::landscape::swatch;
use game_core::villages::Tile;
use leptos::prelude::*;

use crate::art::Swatches;
use crate::i18n::t;

#[component]
pub fn RulesText() -> impl IntoView {
    view! {
        <p>{t!(villages_rules_aim)}</p>
        <p>{t!(villages_rules_water)}</p>
        <p>{t!(villages_rules_stars)}</p>
        <p>{t!(villages_rules_fork)}</p>
    }
}

pub fn meaning(tile: Tile) -> String {
    match tile {
        Tile::Well => t!(villages_legend_well),
        Tile::Village => t!(villages_legend_village),
        Tile::Canal => t!(villages_legend_canal),
        Tile::Ground => t!(villages_legend_ground),
        Tile::Rock => t!(villages_legend_rock),
        Tile::Obstacle => t!(villages_legend_obstacle),
    }
}

#[component]
pub fn Legend() -> impl IntoView {
    let entry = |tile| (swatch(tile, Style::Screen), meaning(tile));
    view! { <Swatches entries=Tile::ALL.map(entry).into() /> }
}

pub fn keys() -> Vec<(String, String)> {
    vec![
        (t!(frame_key_enter), t!(villages_key_toggle)),
        (t!(frame_key_shift_arrow), t!(villages_key_stroke)),
        (t!(villages_key_delete), t!(villages_key_delete_do)),
        ("V".to_owned(), t!(villages_key_village)),
        ("O".to_owned(), t!(villages_key_well)),
        ("D".to_owned(), t!(villages_key_dug)),
        ("J".to_owned(), t!(villages_key_canal)),
        ("A".to_owned(), t!(villages_key_mark)),
        ("W".to_owned(), t!(villages_key_sum)),
        ("L".to_owned(), t!(villages_key_places)),
        ("K, B".to_owned(), t!(villages_key_keep)),
        ("S".to_owned(), t!(villages_key_finish)),
    ]
}
