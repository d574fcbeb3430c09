//! The screens for making and printing boards. Only the second program calls them.

mod pack;
mod workshop;

use game_core::link::Link;
use leptos::prelude::*;

use pack::PackScreen;
use workshop::WorkshopScreen;

pub fn views(link: Link) -> Option<AnyView> {
    match link {
        Link::Workshop => Some(view! { <WorkshopScreen /> }.into_any()),
        Link::Pack => Some(view! { <PackScreen /> }.into_any()),
        // The game's own list names every link.
        _ => None,
    }
}
