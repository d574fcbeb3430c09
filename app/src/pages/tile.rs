//! The tiles that lead to a puzzle or a board.

use game_core::link::Link;
use game_core::puzzle::Kind;
use leptos::prelude::*;

use crate::common::ScreenLink;

/// The small picture that stands for a puzzle, beside its name.
#[component]
pub fn Emblem(kind: Kind) -> impl IntoView {
    view! { <span class="emblem" data-puzzle=kind.name() aria-hidden="true"></span> }
}

#[slot]
pub struct Picture {
    children: Children,
}

/// An item of a `<ul class="tiles">`. All of it is one link, which its children describe.
#[component]
pub fn Tile(
    /// Tells it from the screen's other tiles.
    key: String,
    #[prop(into)] to: Signal<Link>,
    title: String,
    /// What is heard in place of the title.
    #[prop(optional, into)]
    name: Option<Signal<String>>,
    picture: Picture,
    children: Children,
) -> impl IntoView {
    let id = format!("tile-{key}");
    view! {
        <li class="tile">
            {(picture.children)()}
            <div>
                <ScreenLink to class="tile-link" attr:aria-label=name attr:aria-describedby=id.clone()>
                    {title}
                </ScreenLink>
                <div id=id.clone() class="tile-text">{children()}</div>
            </div>
        </li>
    }
}
