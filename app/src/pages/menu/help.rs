use leptos::prelude::*;

use crate::i18n::t;

#[component]
pub fn Help() -> impl IntoView {
    view! {
        <HelpBox
            title=t!(menu_how_to_play)
            path=vec![t!(menu_how_path_start), t!(menu_how_path_lay), t!(menu_how_path_submit)]
            basin=vec![t!(menu_how_basin_gold), t!(menu_how_basin_climb), t!(menu_how_basin_pour)]
            gauges=vec![t!(menu_how_gauges_pin), t!(menu_how_gauges_place)]
        />
        <HelpBox
            title=t!(menu_important_rules)
            path=vec![t!(menu_rule_path_drops), t!(menu_rule_path_budget), t!(menu_rule_path_lives)]
            basin=vec![t!(menu_rule_basin_flow), t!(menu_rule_basin_shore), t!(menu_rule_basin_stars)]
            gauges=vec![t!(menu_rule_gauges_count), t!(menu_rule_gauges_stars)]
        />
    }
}

#[component]
fn HelpBox(
    title: String,
    path: Vec<String>,
    basin: Vec<String>,
    gauges: Vec<String>,
) -> impl IntoView {
    let items = |lines: Vec<String>| {
        let items = lines.into_iter().map(|line| view! { <li>{line}</li> });
        items.collect_view()
    };
    view! {
        <section class="menu-help prose" aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            <h3>{t!(path_name)}</h3>
            <ul>{items(path)}</ul>
            <h3>{t!(basin_title)}</h3>
            <ul>{items(basin)}</ul>
            <h3>{t!(gauges_title)}</h3>
            <ul>{items(gauges)}</ul>
        </section>
    }
}
