//! The board, with what is used on every move beside it, and all else one press away.

use game_core::link::Link;
use game_core::source::Source;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::frame::{Frame, Sheet};
use crate::common::{ScreenLink, StatusLine};
use crate::i18n::t;
use crate::platform::events;
use crate::widgets::{Button, Heading, Icon, Popup, Tone};

/// A line of figures, such as the springs left. Its height is fixed, so it never moves the board.
#[slot]
pub struct Facts {
    children: Children,
}

/// What is used on every move.
#[slot]
pub struct Controls {
    children: Children,
}

/// The rarer buttons, then any switches and the legend. Pressing a button closes the sheet.
#[slot]
pub struct More {
    children: ChildrenFn,
}

/// What follows the goal on a screen that has **How to Play**.
#[slot]
pub struct Guide {
    children: Children,
}

/// The instructions of a screen that has none, behind **More**.
#[slot]
pub struct Rules {
    title: String,
    /// The name of its button.
    label: String,
    children: ChildrenFn,
}

/// A [`KeyList`](super::KeyList).
#[slot]
pub struct Keys {
    children: ChildrenFn,
}

/// The result, which takes the place of the controls after a win.
#[slot]
pub struct Ending {
    children: ChildrenFn,
}

/// The choice of another board: beside the board on a desktop, and further down on a phone.
#[slot]
pub struct Panel {
    children: Children,
}

/// The classes by which `style/frame.css` gives the board of `source` its size and place.
pub fn class_of(source: &Source, is_taught: bool) -> String {
    let taught = if is_taught { " taught" } else { "" };
    let free = source.code().map_or("", |_| " free");
    let noted = super::words::sets::note(source).map_or("", |_| " noted");
    [source.kind().name(), taught, free, noted].concat()
}

#[component]
pub fn GameFrame(
    frame: Frame,
    #[prop(into)] title: TextProp,
    /// The goal in one line. It gives way to the status, unless the class has `taught`.
    #[prop(optional, into)]
    goal: Option<TextProp>,
    #[prop(optional, into)] class: String,
    /// Whether the status only greets the board, and so is heard but not seen.
    #[prop(optional, into)]
    is_new: Signal<bool>,
    /// Whether a board is taking a noticeable time to make.
    #[prop(optional, into)]
    is_making: Signal<bool>,
    /// The overview of the set that the board is in, which takes the place of the menu.
    #[prop(optional_no_strip)]
    set: Option<Link>,
    facts: Facts,
    controls: Controls,
    more: More,
    #[prop(optional)] guide: Option<Guide>,
    #[prop(optional)] rules: Option<Rules>,
    keys: Keys,
    #[prop(optional)] ending: Option<Ending>,
    #[prop(optional)] panel: Option<Panel>,
    /// The board.
    children: Children,
) -> impl IntoView {
    let goal = goal
        .map(|goal| view! { <p class="goal" prop:textContent=move || goal.get().to_string()></p> });
    let how_to_play = guide.is_some().then(|| {
        let open = move || frame.open(Sheet::HowToPlay);
        view! { <Button label=t!(guide_how_to_play) class="how-to-play" on_press=open attr:aria-haspopup="dialog" /> }
    });
    let (up, icon, up_name) = match set {
        Some(overview) => (overview, Icon::BACK, t!(sets_overview)),
        None => (Link::Menu, Icon::HOME, t!(common_main_menu)),
    };
    view! {
        <div class=["play ", &class].concat() class:finished=move || frame.shows_result()>
            <header class="play-header">
                <ScreenLink to=up icon class="button icon-only">{up_name}</ScreenLink>
                <Heading text=title />
                {how_to_play}
                <Button
                    label=t!(frame_more)
                    icon=Icon::MORE
                    class="icon-only"
                    on_press=move || frame.open(Sheet::More)
                    attr:aria-haspopup="dialog"
                />
            </header>
            <div class="facts">{(facts.children)()}</div>
            <div class="stage">
                {children()}
                <Show when=move || is_making.get()>
                    <p role="progressbar" class="making" aria-label=t!(frame_making)>
                        {t!(frame_making)}
                    </p>
                </Show>
            </div>
            <div class="desk">
                <div class="says" class:new=is_new>
                    <StatusLine />
                    {goal}
                    {guide.map(|guide| (guide.children)())}
                </div>
                <div class="controls">{(controls.children)()}</div>
                <Show when=move || frame.shows_result()>{ending.as_ref().map(|ending| (ending.children)())}</Show>
                <p class="below" aria-hidden="true">{t!(guide_below)}</p>
            </div>
            {panel.map(|panel| view! { <div class="side-panel">{(panel.children)()}</div> })}
        </div>
        <Sheets frame more rules keys />
    }
}

#[component]
fn Sheets(frame: Frame, more: More, rules: Option<Rules>, keys: Keys) -> impl IntoView {
    let [more, keys] = [more.children, keys.children].map(StoredValue::new);
    let label = StoredValue::new(rules.as_ref().map(|rules| rules.label.clone()));
    let closer = move |sheet| move || frame.close(sheet);
    let opener = move |sheet| move || frame.open(sheet);
    let prose = move |Rules {
                          title, children, ..
                      }| {
        let (title, prose) = (StoredValue::new(title), StoredValue::new(children));
        view! {
            <Show when=move || frame.is_open(Sheet::Rules)>
                <Popup title=title.get_value() tone=Tone::Reference on_close=closer(Sheet::Rules)>
                    <div class="prose">{prose.get_value()()}</div>
                </Popup>
            </Show>
        }
    };
    let close_after_press = move |click: MouseEvent| {
        if events::source(&click, "button").is_some() {
            frame.close(Sheet::More);
        }
    };
    view! {
        <Show when=move || frame.is_open(Sheet::More)>
            <Popup title=t!(frame_more) tone=Tone::Reference on_close=closer(Sheet::More)>
                <div class="more" on:click=close_after_press>
                    {label.get_value().map(|label| view! { <Button label icon=Icon::RULES on_press=opener(Sheet::Rules) /> })}
                    <Button label=t!(frame_keys) icon=Icon::KEYS on_press=opener(Sheet::Keys) />
                    {more.get_value()()}
                </div>
            </Popup>
        </Show>
        {rules.map(prose)}
        <Show when=move || frame.is_open(Sheet::Keys)>
            <Popup title=t!(frame_keys) tone=Tone::Reference on_close=closer(Sheet::Keys)>
                <div class="prose">{keys.get_value()()}</div>
            </Popup>
        </Show>
    }
}
