//! The player's choices, and their progress as a file.

mod switches;
mod transfer;

use game_core::save::Theme;
use leptos::prelude::*;

use crate::common::LanguagePicker;
use crate::common::{Page, Section};
use crate::i18n::t;
use crate::platform::guest;
use crate::state::Saves;
use crate::widgets::{Button, Segment, Segments};
use switches::{Setting, clouds, of_play};
use transfer::Transfer;

#[component]
pub fn Settings() -> impl IntoView {
    view! {
        <Page title=t!(settings_title) class="settings">
            <Section title=t!(settings_appearance)>
                <LanguagePicker shows_help=true />
                <Segments label=t!(settings_theme)>
                    <ThemeChoice label=t!(settings_system) theme=Theme::System />
                    <ThemeChoice label=t!(settings_light) theme=Theme::Light />
                    <ThemeChoice label=t!(settings_dark) theme=Theme::Dark />
                </Segments>
                {clouds().view()}
            </Section>
            <Section title=t!(settings_play)>
                {of_play().into_iter().map(Setting::view).collect_view()}
            </Section>
            <Section title=t!(settings_progress)>
                <p>{t!(settings_progress_intro)}</p>
                <Transfer />
                <h3>{t!(settings_safari)}</h3>
                <p class="aside">{t!(settings_safari_deletes)}</p>
                <p class="aside">{t!(settings_safari_home_screen)}</p>
            </Section>
            {(!guest::is_on()).then(SharedComputer)}
        </Page>
    }
}

#[component]
fn ThemeChoice(label: String, theme: Theme) -> impl IntoView {
    let saves = Saves::get();
    let checked = Signal::derive(move || saves.settings().theme == theme);
    let choose = move || saves.change_settings(|choices| choices.theme = theme);
    view! { <Segment label checked on_choose=choose /> }
}

#[component]
fn SharedComputer() -> impl IntoView {
    let enter = move || guest::enter(&game_core::link::with_guest(String::new(), true));
    view! {
        <Section title=t!(guest_section)>
            <p>{t!(guest_help)}</p>
            <div class="transfer"><Button label=t!(guest_play) on_press=enter /></div>
        </Section>
    }
}
