//! The player's choices, and their progress as a file.

mod transfer;

use game_core::save::{Settings as Choices, Theme};
use leptos::prelude::*;

use crate::common::LanguagePicker;
use crate::common::{Page, Section};
use crate::i18n::t;
use crate::state::Saves;
use crate::widgets::{Segment, Segments, Switch};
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
                <Setting
                    label=t!(menu_pause_clouds)
                    help=t!(settings_clouds_help)
                    field=|choices| &mut choices.clouds_paused
                />
            </Section>
            <Section title=t!(settings_play)>
                <Setting
                    label=t!(settings_timer)
                    help=t!(settings_timer_help)
                    field=|choices| &mut choices.timer
                />
                <Setting
                    label=t!(basin_two_taps)
                    help=t!(settings_two_taps_help)
                    field=|choices| &mut choices.two_tap_pour
                />
                <Setting
                    label=t!(map_heights)
                    help=t!(settings_heights_help)
                    field=|choices| &mut choices.show_heights
                />
                <Setting
                    label=t!(map_arrows)
                    help=t!(settings_arrows_help)
                    field=|choices| &mut choices.show_downhill
                />
                <Setting
                    label=t!(learn_long_names)
                    help=t!(learn_long_names_help)
                    field=|choices| &mut choices.long_names
                />
            </Section>
            <Section title=t!(settings_progress)>
                <p>{t!(settings_progress_intro)}</p>
                <Transfer />
                <h3>{t!(settings_safari)}</h3>
                <p class="aside">{t!(settings_safari_deletes)}</p>
                <p class="aside">{t!(settings_safari_home_screen)}</p>
            </Section>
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

/// A switch for one field of the settings, and what it does.
#[component]
fn Setting(label: String, help: String, field: fn(&mut Choices) -> &mut bool) -> impl IntoView {
    let saves = Saves::get();
    let checked = Signal::derive(move || *field(&mut saves.settings()));
    let change = move |is_on| saves.change_settings(|choices| *field(choices) = is_on);
    view! {
        <div class="setting">
            <Switch label checked on_change=change />
            <p class="aside">{help}</p>
        </div>
    }
}
