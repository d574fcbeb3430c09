//! Basin's rules and keys.

use leptos::prelude::*;

use crate::i18n::t;

#[component]
pub fn BasinRules() -> impl IntoView {
    view! {
        <p>{t!(basin_rules_intro)}</p>
        <ul>
            <li>{t!(basin_rules_flow)}</li>
            <li>{t!(basin_rules_target)}</li>
            <li>{t!(basin_rules_inland)}</li>
            <li>{t!(basin_rules_pour)}</li>
        </ul>
        <h3>{t!(basin_rules_start_title)}</h3>
        <p>{t!(basin_rules_start)}</p>
        <h3>{t!(basin_rules_stars_title)}</h3>
        <p>{t!(basin_rules_stars)}</p>
        <p>{t!(basin_rules_marks)}</p>
    }
}

pub fn keys() -> Vec<(String, String)> {
    vec![
        (t!(frame_key_enter), t!(basin_key_enter)),
        ("X, M".into(), t!(basin_key_marks)),
        ("1, 2, 3".into(), t!(basin_key_colours)),
        (t!(frame_key_shift_arrow), t!(basin_key_stroke)),
        (t!(basin_key_delete), t!(basin_key_delete_do)),
        (t!(basin_key_escape), t!(basin_key_escape_do)),
        ("L".into(), t!(basin_key_gold)),
        ("G, S, J".into(), t!(basin_key_jump)),
        ("U, D".into(), t!(basin_key_slope)),
        ("P".into(), t!(basin_key_preview)),
        ("W".into(), t!(basin_key_summary)),
        (t!(basin_key_hint_again), t!(basin_key_hint_again_do)),
    ]
}
