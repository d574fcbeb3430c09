//! The picture under the cells, and the player's say in how a map is shown.

use art::{Drawn, Scene, View};
use game_core::source::Source;
use game_core::with_puzzle;
use leptos::prelude::*;

use super::{Screen, Table};
use crate::i18n::t;
use crate::widgets::{Button, Icon, Switch};

/// An island is shown without the sea round it.
pub fn is_island(source: &Source) -> bool {
    matches!(source.alone(), Source::Atlas(_))
}

pub fn is_lesson(source: &Source) -> bool {
    source.lesson().is_some() || source.is_classwork()
}

impl Screen {
    /// The board as it stands.
    pub(super) fn scene(self) -> Scene {
        let view = View {
            running: self.frame.is_celebrating(),
            pointed: self.grid.pointed(),
            armed: self.shown().armed(),
            ..self.view()
        };
        with_puzzle!(self.kind, P => Table::<P>::of(self).game().scene(view))
    }

    /// Lessons and tiny boards show what their words speak of.
    fn view(self) -> View {
        let (settings, is_lesson) = (self.saves.settings(), is_lesson(&self.source()));
        let usual = with_puzzle!(self.kind, P => P::VIEW);
        match settings.flow(self.kind).unwrap_or(usual == View::FLOW) {
            _ if self.is_tiny() => usual,
            true if !is_lesson => View::FLOW,
            _ => View {
                heights: settings.show_heights || is_lesson,
                arrows: settings.show_downhill,
                ..View::HEIGHTS
            },
        }
    }

    /// Leaves Flow for these two switches.
    fn show(self, heights: bool, arrows: bool) {
        self.saves.change_settings(|settings| {
            (settings.show_heights, settings.show_downhill) = (heights, arrows);
            settings.set_flow(self.kind, false);
        });
    }
}

/// Puts downhill marks in place of the heights, and takes them away again.
#[component]
pub fn FlowButton(screen: Screen) -> impl IntoView {
    let flows = Memo::new(move |_| screen.view() == View::FLOW);
    let toggle = move || {
        let (was_on, settings) = (flows.get(), screen.saves.settings());
        match was_on {
            true => screen.show(true, settings.show_heights && settings.show_downhill),
            false => (screen.saves).change_settings(|it| it.set_flow(screen.kind, true)),
        }
    };
    let is_offered = !is_lesson(&screen.source());
    is_offered.then(|| {
        view! { <Button label=t!(map_flow) icon=Icon::FLOW class="flow" pressed=flows on_press=toggle /> }
    })
}

/// The switches for heights and for downhill marks, which are remembered.
#[component]
pub fn MapSettings(screen: Screen) -> impl IntoView {
    let heights = Signal::derive(move || screen.view().heights);
    let arrows = Signal::derive(move || screen.view().arrows);
    view! {
        <Switch label=t!(map_heights) checked=heights on_change=move |on| screen.show(on, arrows.get()) />
        <Switch label=t!(map_arrows) checked=arrows on_change=move |on| screen.show(heights.get(), on) />
    }
}
