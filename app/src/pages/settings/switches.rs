//! The settings that are on or off.

use game_core::save::Settings;
use leptos::prelude::*;

use crate::i18n::t;
use crate::state::Saves;
use crate::widgets::Switch;

/// A name, what the setting does, and its field.
pub struct Setting(String, String, fn(&mut Settings) -> &mut bool);

pub fn clouds() -> Setting {
    Setting(t!(menu_pause_clouds), t!(settings_clouds_help), |it| {
        &mut it.clouds_paused
    })
}

pub fn of_play() -> Vec<Setting> {
    vec![
        Setting(t!(settings_timer), t!(settings_timer_help), |it| {
            &mut it.timer
        }),
        Setting(t!(basin_two_taps), t!(settings_two_taps_help), |it| {
            &mut it.two_tap_pour
        }),
        Setting(t!(map_heights), t!(settings_heights_help), |it| {
            &mut it.show_heights
        }),
        Setting(t!(map_arrows), t!(settings_arrows_help), |it| {
            &mut it.show_downhill
        }),
        Setting(t!(learn_long_names), t!(learn_long_names_help), |it| {
            &mut it.long_names
        }),
    ]
}

impl Setting {
    pub fn view(self) -> impl IntoView {
        let (Setting(label, help, field), saves) = (self, Saves::get());
        let checked = Signal::derive(move || *field(&mut saves.settings()));
        let change = move |is_on| saves.change_settings(|settings| *field(settings) = is_on);
        view! {
            <div class="setting">
                <Switch label checked on_change=change />
                <p class="aside">{help}</p>
            </div>
        }
    }
}

/// The names of the settings in which two differ.
pub fn differences(mut one: Settings, mut other: Settings) -> Vec<String> {
    let mut names = Vec::from_iter((one.theme != other.theme).then(|| t!(settings_theme)));
    one.theme = other.theme;
    for Setting(name, _, field) in [clouds()].into_iter().chain(of_play()) {
        let value = *field(&mut other);
        names.extend((std::mem::replace(field(&mut one), value) != value).then_some(name));
    }
    names.extend((one != other).then(|| t!(import_board_view)));
    names
}
