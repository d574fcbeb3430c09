//! The far country behind a landscape's screen.

use leptos::prelude::*;

const FAR: &str = "M0 46Q14 4 32 32T64 30 100 20V100H0z";
const NEAR: &str = "M0 58Q20 44 42 74T100 62V100H0z";

/// Hills along the foot of the window, in the colours of the nearest `data-country`.
#[component]
pub fn Horizon() -> impl IntoView {
    view! {
        <svg class="horizon" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path d=FAR />
            <path d=NEAR />
        </svg>
    }
}
