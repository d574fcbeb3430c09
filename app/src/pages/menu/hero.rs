use leptos::prelude::*;

use crate::i18n::t;
use crate::state::Saves;

#[component]
pub fn Hero() -> impl IntoView {
    view! {
        <header class="hero">
            <h1 tabindex="-1">
                <span class="mark" aria-hidden="true"></span>
                <span translate="no">{t!(menu_name)}</span>
            </h1>
            <p>{t!(menu_tagline)}</p>
            <a href="https://www.charitywater.org" target="_blank" rel="noopener">
                {t!(menu_visit)}
            </a>
        </header>
    }
}

#[component]
pub fn Sky() -> impl IntoView {
    let is_paused = Saves::get().setting(|settings| settings.clouds_paused);
    view! {
        <div class="sky" class:still=is_paused aria-hidden="true">
            <span class="sun"></span>
            <span class="cloud"></span>
            <span class="cloud"></span>
            <span class="cloud"></span>
        </div>
    }
}
