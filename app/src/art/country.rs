//! Each country's name, flag, obstacles and fact.

use game_core::Cell;
use game_core::path::Country;
use leptos::prelude::*;

use crate::i18n::t;

struct Words {
    name: fn() -> String,
    /// From the percentages of 2000 and 2024.
    fact: fn(u8, u8) -> String,
    /// In the order of their emoji in `art`.
    obstacles: [fn() -> String; 3],
}

/// In the order of [`Country::index`].
static WORDS: [Words; 10] = [
    Words {
        name: || t!(country_ethiopia),
        fact: |then, now| t!(country_ethiopia_fact, then, now),
        obstacles: [
            || t!(country_lion),
            || t!(country_elephant),
            || t!(country_teff),
        ],
    },
    Words {
        name: || t!(country_uganda),
        fact: |then, now| t!(country_uganda_fact, then, now),
        obstacles: [
            || t!(country_gorilla),
            || t!(country_bananas),
            || t!(country_tree),
        ],
    },
    Words {
        name: || t!(country_rwanda),
        fact: |then, now| t!(country_rwanda_fact, then, now),
        obstacles: [
            || t!(country_volcano),
            || t!(country_monkey),
            || t!(country_tea_bush),
        ],
    },
    Words {
        name: || t!(country_malawi),
        fact: |then, now| t!(country_malawi_fact, then, now),
        obstacles: [
            || t!(country_hippo),
            || t!(country_maize),
            || t!(country_crocodile),
        ],
    },
    Words {
        name: || t!(country_mali),
        fact: |then, now| t!(country_mali_fact, then, now),
        obstacles: [
            || t!(country_camel),
            || t!(country_palm),
            || t!(country_goat),
        ],
    },
    Words {
        name: || t!(country_niger),
        fact: |then, now| t!(country_niger_fact, then, now),
        obstacles: [
            || t!(country_giraffe),
            || t!(country_scorpion),
            || t!(country_camel),
        ],
    },
    Words {
        name: || t!(country_mozambique),
        fact: |then, now| t!(country_mozambique_fact, then, now),
        obstacles: [
            || t!(country_palm),
            || t!(country_flamingo),
            || t!(country_buffalo),
        ],
    },
    Words {
        name: || t!(country_kenya),
        fact: |then, now| t!(country_kenya_fact, then, now),
        obstacles: [
            || t!(country_zebra),
            || t!(country_rhino),
            || t!(country_leopard),
        ],
    },
    Words {
        name: || t!(country_cambodia),
        fact: |then, now| t!(country_cambodia_fact, then, now),
        obstacles: [
            || t!(country_temple),
            || t!(country_bamboo),
            || t!(country_snake),
        ],
    },
    Words {
        name: || t!(country_nepal),
        fact: |then, now| t!(country_nepal_fact, then, now),
        obstacles: [|| t!(country_peak), || t!(country_yak), || t!(country_pine)],
    },
];

pub fn name(country: Country) -> String {
    (WORDS[country.index()].name)()
}

/// The name of an obstacle on `cell`.
pub fn obstacle(country: Country, cell: Cell) -> String {
    WORDS[country.index()].obstacles[art::landscape::obstacle(cell)]()
}

/// A flag for decoration: the country is named beside it.
#[component]
pub fn Flag(#[prop(into)] country: Signal<Country>) -> impl IntoView {
    view! { <span class="flag" aria-hidden="true" inner_html=move || art::landscape::flag(country.get())></span> }
}

/// How access to water has grown in a country, with its source and a way to help.
#[component]
pub fn FactCard(country: Country) -> impl IntoView {
    let (then, now) = (country.percent_2000(), country.percent_2024());
    view! {
        <div class="fact">
            <p>{(WORDS[country.index()].fact)(then, now)}</p>
            <div class="fact-bars" aria-hidden="true">
                <Share year="2000" percent=then />
                <Share year="2024" percent=now />
            </div>
            <p class="fact-credit">{t!(country_credit)}</p>
            <a href="https://www.charitywater.org/donate" target="_blank" rel="noopener">
                {t!(country_donate)}
            </a>
        </div>
    }
}

#[component]
fn Share(year: &'static str, percent: u8) -> impl IntoView {
    view! {
        <span>{year}</span>
        <span class="fact-bar">
            <span style:width=format!("{percent}%")></span>
        </span>
        <span>{t!(country_percent, percent)}</span>
    }
}
