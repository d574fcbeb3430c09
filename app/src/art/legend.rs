//! The key to a picture.

use art::Style;
use art::relief::Key;
use leptos::prelude::*;

use super::Still;
use crate::i18n::t;

pub fn key_name(key: Key) -> String {
    match key {
        Key::Height => t!(map_key_height),
        Key::Level => t!(map_key_level),
        Key::Flow => t!(map_key_flow),
        Key::Gold | Key::GoldAmongGauges => t!(map_key_gold),
        Key::Dry => t!(map_key_dry),
        Key::Mist => t!(map_key_mist),
        Key::Spring => t!(map_key_spring),
        Key::Struck => t!(map_key_struck),
        Key::Wrong => t!(map_key_wrong),
        Key::RuledOut => t!(map_key_ruled_out),
        Key::Note(_) => t!(map_key_note),
        Key::Catchment => t!(map_key_catchment),
        Key::Lit(slots) => t!(map_key_lit, clues = slots.count_ones()),
        Key::Fed => t!(map_key_fed),
        Key::Gauge => t!(pack_key_gauge),
        Key::GaugeShort => t!(map_key_gauge_short),
        Key::GaugeMet => t!(map_key_gauge_met),
        Key::GaugeOver => t!(map_key_gauge_over),
        Key::Sea => t!(map_key_sea),
        Key::Wall => t!(map_key_wall),
    }
}

#[component]
pub fn Legend(keys: &'static [Key]) -> impl IntoView {
    let entry = |&key: &Key| (key.swatch(Style::Screen), key_name(key));
    view! { <Swatches label=t!(map_legend) entries=keys.iter().map(entry).collect() /> }
}

/// Small pictures, as SVG, each with its meaning.
#[component]
pub fn Swatches(
    entries: Vec<(String, String)>,
    #[prop(optional)] label: Option<String>,
) -> impl IntoView {
    let entry = |(svg, meaning)| view! { <li><Still class="swatch" svg /> {meaning}</li> };
    view! { <ul class="legend" aria-label=label>{entries.into_iter().map(entry).collect_view()}</ul> }
}
