//! Water Path's rules and keys.

use art::Style;
use game_core::villages::Tile;
use leptos::prelude::*;

use crate::art::Swatches;
use crate::i18n::t;

#[component]
pub fn Logic() -> impl IntoView {
    view! {
        <h3>{t!(path_logic_path_title)}</h3>
        <p>{t!(path_logic_path)}</p>
        <h3>{t!(path_water)}</h3>
        <p>{t!(path_logic_water)}</p>
        <h3>{t!(path_points)}</h3>
        <p>{t!(path_logic_points)}</p>
        <h3>{t!(path_lives)}</h3>
        <p>{t!(path_logic_lives)}</p>
    }
}

pub fn legend() -> impl IntoView {
    let entry = |(tile, meaning)| (art::path::swatch(tile, Style::Screen), meaning);
    let meanings = [
        (Tile::Well, t!(villages_legend_well)),
        (Tile::Village, t!(guide_legend_village)),
        (Tile::Canal, t!(villages_legend_canal)),
        (Tile::Ground, t!(villages_legend_ground)),
        (Tile::Obstacle, t!(guide_legend_obstacle)),
    ];
    view! { <Swatches entries=meanings.map(entry).into() /> }
}

pub fn keys() -> Vec<(String, String)> {
    vec![
        (t!(frame_key_enter), t!(path_key_choose)),
        (t!(frame_key_shift_arrow), t!(path_key_stroke)),
        ("S".to_owned(), t!(path_key_submit)),
        ("W".to_owned(), t!(path_key_where)),
        ("E".to_owned(), t!(path_key_end)),
        ("J".to_owned(), t!(path_key_canal)),
    ]
}
