//! The Workshop's guide and keys.

use game_core::workshop::Kind;
use leptos::prelude::*;

use crate::i18n::t;
use crate::play::KeyList;

#[component]
pub fn Guide(kind: Kind) -> impl IntoView {
    let paragraphs = match kind {
        Kind::Basin => vec![t!(workshop_guide_relief), t!(workshop_guide_basin)],
        Kind::Gauges => vec![t!(workshop_guide_relief), t!(workshop_guide_gauges)],
        Kind::Villages => vec![t!(workshop_guide_villages)],
    };
    view! {
        {paragraphs.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
        <p>{t!(workshop_guide_verdict)}</p>
    }
}

#[component]
pub fn WorkshopKeys(kind: Kind) -> impl IntoView {
    let mut keys = vec![
        (t!(frame_key_enter), t!(workshop_key_use)),
        (t!(frame_key_shift_arrow), t!(workshop_key_stroke)),
        ("T".into(), t!(workshop_key_tool)),
        (t!(basin_key_delete), t!(workshop_key_erase)),
    ];
    match kind {
        Kind::Villages => keys.push(("1–6".into(), t!(workshop_key_tiles))),
        Kind::Basin | Kind::Gauges => keys.extend([
            ("S".into(), t!(workshop_key_spring)),
            ("+, -".into(), t!(workshop_key_raise)),
            ("0–9".into(), t!(workshop_key_type)),
            ("O".into(), t!(workshop_key_sea)),
            ("F".into(), t!(workshop_key_fill)),
            ("U, D".into(), t!(basin_key_slope)),
            ("P".into(), t!(workshop_key_river)),
        ]),
    }
    keys.extend((kind == Kind::Gauges).then(|| ("G".into(), t!(workshop_key_gauge))));
    keys.extend([
        ("W".into(), t!(workshop_key_verdict)),
        ("A".into(), t!(workshop_key_mark)),
        ("J".into(), t!(workshop_key_place)),
        ("L".into(), t!(workshop_key_list)),
    ]);
    view! { <KeyList keys has_hints=false /> }
}
