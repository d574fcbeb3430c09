use leptos::prelude::*;

use crate::i18n::t;

/// A puzzle's keys, between those that every board has.
#[component]
pub fn KeyList(
    /// The keys, and what they do.
    keys: Vec<(String, String)>,
    #[prop(default = true)] has_hints: bool,
) -> impl IntoView {
    let moving = [
        (t!(frame_key_arrows), t!(frame_key_arrows_do)),
        (t!(frame_key_home), t!(frame_key_home_do)),
        (t!(frame_key_page), t!(frame_key_page_do)),
    ];
    let shared = [
        ("Z, Y", t!(frame_key_undo_do)),
        ("H", t!(common_hint)),
        ("N", t!(frame_key_neighbours_do)),
        ("R, C", t!(frame_key_line_do)),
        ("?", t!(frame_key_list_do)),
    ];
    let shared = shared
        .into_iter()
        .filter(|&(key, _)| has_hints || key != "H");
    let shared = shared.map(|(key, does)| (key.to_owned(), does));
    let row = |(key, does)| view! { <dt>{key}</dt> <dd>{does}</dd> };
    view! {
        <p>{t!(frame_keys_intro)}</p>
        <dl>{moving.into_iter().chain(keys).chain(shared).map(row).collect_view()}</dl>
    }
}
