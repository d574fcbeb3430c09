//! One sheet of the map. Each is painted apart, so that a tap does not repaint the land.

use game_core::terrain::Terrain;
use leptos::prelude::*;

use crate::art::draw::UNIT;

/// How far the sea and the mountains reach beyond the cells. `style/relief.css` leaves this room.
pub const RIM: i32 = 40;

#[component]
pub fn Layer(terrain: Signal<Terrain>, class: &'static str, children: Children) -> impl IntoView {
    let view_box = move || {
        let side = i32::from(terrain.read().size()) * UNIT + 2 * RIM;
        format!("-{RIM} -{RIM} {side} {side}")
    };
    view! { <svg class=class viewBox=view_box>{children()}</svg> }
}
