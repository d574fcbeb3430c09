//! The frame around every screen: notices, the status region, the footer and the dialog.

use game_core::link::Link;
use game_core::save::{PathSlot, Theme};
use leptos::prelude::*;

use crate::browser::{dom, focus};
use crate::state::{App, State, Voice};
use crate::ui::live::{Stage, effect, text, when};
use crate::ui::{self, Button, Popup};
use crate::words::{common as words, help};
use crate::{basin, pages, path};

#[component]
pub fn Shell() -> AnyView {
    let app = State::start();
    let voice = app.voice;
    follow_settings(app);
    follow_link(app);
    let status_class = text(move || match voice.is_refusal.get() {
        true => "status refusal".to_owned(),
        false => "status".to_owned(),
    });
    view! {
        {notices(voice)}
        <div id="screen"></div>
        <p role="status" class=status_class>{text(move || voice.status.get())}</p>
        {ui::markup("footer", help::FOOTER)}
        <Popup dialogs=app.dialogs />
    }
    .into_any()
}

fn follow_settings(app: App) {
    effect(move || {
        let settings = app.saves.settings();
        let theme = match settings.theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        let shown = |is_on| if is_on { "on" } else { "off" };
        dom::set_on_page("data-theme", theme);
        dom::set_on_page("data-clouds", shown(!settings.clouds_paused));
        dom::set_on_page("data-heights", shown(settings.show_heights));
        dom::set_on_page("data-downhill", shown(settings.show_downhill));
    });
}

fn follow_link(app: App) {
    let mut stage = Stage::new();
    let mut showing = None;
    effect(move || {
        // One screen serves all Basin codes, so that its controls keep focus from board to board.
        let link = match app.nav.link() {
            Link::Basin(_) => Link::BasinHome,
            link => link,
        };
        let previous = showing.replace(link);
        let Some(host) = dom::find("#screen").filter(|_| previous != Some(link)) else {
            return;
        };
        app.voice.clear();
        // The hero is part of the page itself, so that it paints before the app has loaded.
        if let Some(hero) = dom::find("#hero") {
            hero.set_hidden(link != Link::Menu);
        }
        // On arrival focus is left to the browser, so that a screen reader starts at the top.
        if previous.is_some() {
            focus::hand_over();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        stage.show(host, Box::new(move || screen(app, link)));
    });
}

fn screen(app: App, link: Link) -> AnyView {
    let (layout, view) = match link {
        Link::Run => ("path", path::run_screen(app)),
        Link::Practice(level) => ("path", path::slot_screen(app, PathSlot::Practice(level))),
        Link::DailyPath(Some(date)) => ("path", path::slot_screen(app, PathSlot::Daily(date))),
        Link::BasinHome => ("basin", basin::screen(app, basin::Mode::Free)),
        Link::DailyBasin(Some(date)) => ("basin", basin::screen(app, basin::Mode::Daily(date))),
        Link::Lesson(lesson) => ("basin", basin::screen(app, basin::Mode::Lesson(lesson))),
        Link::Levels => ("page", pages::levels(app)),
        Link::Stats => ("page", pages::stats(app)),
        Link::Settings => ("page", pages::settings(app)),
        Link::Calendar => ("page", pages::calendar(app)),
        _ => ("menu", view! { <pages::MainMenu app /> }.into_any()),
    };
    dom::set_on_page("data-screen", layout);
    view
}

fn notices(voice: &'static Voice) -> AnyView {
    let notice = |message: RwSignal<String>| {
        when(
            move || !message.read().is_empty(),
            move || {
                let dismiss = Button::new(words::DISMISS, move || message.set(String::new()));
                let dismiss = dismiss.icon("close").class("icon-only").view();
                ui::boxed(
                    "notice",
                    vec![ui::changing("", text(move || message.get())), dismiss],
                )
            },
        )
    };
    view! {
        <div role="alert" class="notices">
            {vec![notice(voice.link_notice), notice(voice.save_notice)]}
        </div>
    }
    .into_any()
}
