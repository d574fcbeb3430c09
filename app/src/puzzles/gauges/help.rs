//! The rules and keys of Gauges.

use leptos::prelude::*;

use crate::i18n::t;

#[component]
pub fn GaugesRules() -> impl IntoView {
    view! {
        <p class="gist">{t!(gauges_rules_intro)}</p>
        <ul>
            <li>{t!(basin_rules_flow)}</li>
            <li>{t!(gauges_rules_gauge)}</li>
            <li>{t!(gauges_rules_coast)}</li>
            <li>{t!(gauges_rules_springs)}</li>
        </ul>
        <h3>{t!(gauges_rules_tools_title)}</h3>
        <p>{t!(gauges_rules_place)}</p>
        <p>{t!(gauges_rules_pin)}</p>
        <p>{t!(gauges_rules_marks)}</p>
        <h3>{t!(gauges_rules_reason_title)}</h3>
        <ol>
            <li>{t!(gauges_rules_one_clue)}</li>
            <li>{t!(gauges_rules_nested)}</li>
            <li>{t!(gauges_rules_overlap)}</li>
        </ol>
        <p>{t!(gauges_rules_stars)}</p>
    }
}

pub fn keys() -> Vec<(String, String)> {
    vec![
        (t!(frame_key_enter), t!(gauges_key_enter)),
        ("X, M".into(), t!(basin_key_marks)),
        ("1, 2, 3".into(), t!(basin_key_colours)),
        (t!(frame_key_shift_arrow), t!(basin_key_stroke)),
        (t!(basin_key_delete), t!(gauges_key_delete)),
        ("E".into(), t!(gauges_key_dry_land)),
        (t!(basin_key_escape), t!(gauges_key_escape)),
        ("G, Q, K".into(), t!(gauges_key_clues)),
        ("O, B".into(), t!(gauges_key_open)),
        ("V".into(), t!(gauges_key_compare)),
        ("I".into(), t!(learn_key_long_name)),
        ("F".into(), t!(gauges_key_feeds)),
        ("S, J".into(), t!(gauges_key_jump)),
        ("U, D".into(), t!(basin_key_slope)),
        ("L, P, T".into(), t!(gauges_key_lists)),
        ("W".into(), t!(basin_key_summary)),
        (t!(basin_key_hint_again), t!(basin_key_hint_again_do)),
        ("A".into(), t!(gauges_key_follow)),
    ]
}
