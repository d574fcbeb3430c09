//! The control that leads on from a won board or a lost run.

use game_core::path::Action;
use leptos::prelude::*;

use super::play::PathPlay;
use crate::common::ScreenLink;
use crate::widgets::Button;

#[component]
pub fn WayOn(play: PathPlay) -> impl IntoView {
    let next_level = move || play.act(Action::NextLevel);
    untrack(|| play.way_on()).map(|(label, link)| match link {
        Some(to) => view! { <ScreenLink to class="button primary">{label}</ScreenLink> }.into_any(),
        None => view! { <Button label class="primary" on_press=next_level /> }.into_any(),
    })
}
