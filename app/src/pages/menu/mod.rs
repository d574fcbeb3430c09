//! The main menu: today's boards, then the games, then all that is needed less often.
//!
//! An element marked `data-live` depends on the saves or the date. It is blank in the copy of the
//! menu that paints before the app has loaded, so its size must not depend on what it says.

mod basin;
mod card;
mod covers;
mod help;
mod hero;
mod path;

use game_core::link::Link;
use leptos::prelude::*;

use super::today::TodaysBoards;
use crate::common::{LanguagePicker, ScreenLink};
use crate::i18n::{format, t};
use crate::state::Saves;
use crate::widgets::{Button, Icon};
use basin::BasinCard;
use help::Help;
use hero::{Hero, Sky};
use path::PathCard;

#[component]
pub fn MainMenu() -> impl IntoView {
    Effect::new(|| document().set_title(&t!(menu_name)));
    view! {
        <Sky />
        <div class="menu">
            <Hero />
            <Today />
            <PathCard />
            <BasinCard />
            <Elsewhere />
            <Help />
        </div>
    }
}

#[component]
fn Today() -> impl IntoView {
    let saves = Saves::get();
    view! {
        <section class="card today" aria-label=t!(menu_today)>
            <header>
                <h2>{t!(menu_today)}</h2>
                <p data-live class="aside" prop:textContent=move || format::short_date(saves.today())></p>
                <ScreenLink to=Link::Calendar icon=Icon::CALENDAR class="button quiet">
                    {t!(calendar_title)}
                </ScreenLink>
            </header>
            <TodaysBoards />
        </section>
    }
}

/// The quiet links. The row wraps, so it takes any number.
#[component]
fn Elsewhere() -> impl IntoView {
    let saves = Saves::get();
    let is_paused = saves.setting(|settings| settings.clouds_paused);
    let toggle = move || saves.change_settings(|settings| settings.clouds_paused ^= true);
    view! {
        <div class="menu-links">
            <ScreenLink to=Link::Stats icon=Icon::STATS class="button">{t!(stats_title)}</ScreenLink>
            <ScreenLink to=Link::Settings icon=Icon::SETTINGS class="button">
                {t!(settings_title)}
            </ScreenLink>
            <ScreenLink to=Link::Workshop icon=Icon::TOOLS class="button">{t!(workshop_name)}</ScreenLink>
            <ScreenLink to=Link::Pack icon=Icon::PRINT class="button">{t!(pack_title)}</ScreenLink>
            <Button label=t!(menu_pause_clouds) icon=Icon::PAUSE pressed=is_paused on_press=toggle />
            <LanguagePicker />
        </div>
    }
}
