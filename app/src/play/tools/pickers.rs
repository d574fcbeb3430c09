//! What a tap does: the puzzle's own move, ruling out, or a note in one of three colours.

use art::Style;
use art::relief::Key;
use game_core::basin::{Colour, Ink};
use leptos::prelude::*;

use super::words::number;
use crate::art::Still;
use crate::i18n::t;
use crate::widgets::{Segment, Segments};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Play,
    RuleOut,
    Note,
}

#[derive(Clone, Copy)]
pub struct Tools {
    tool: RwSignal<Tool>,
    pub colour: RwSignal<Colour>,
}

impl Tools {
    pub fn new() -> Tools {
        Tools {
            tool: RwSignal::new(Tool::Play),
            colour: RwSignal::new(Colour::First),
        }
    }

    /// What a tap writes, or nothing if it plays.
    pub fn ink(self) -> Option<Ink> {
        match self.tool.get() {
            Tool::Play => None,
            Tool::RuleOut => Some(Ink::RuledOut),
            Tool::Note => Some(self.note()),
        }
    }

    /// A note in the colour that was chosen last.
    pub fn note(self) -> Ink {
        Ink::Note(self.colour.get())
    }

    /// Goes back to the puzzle's own move.
    pub fn put_down(self) {
        self.tool.set(Tool::Play);
    }
}

#[component]
pub fn ToolPicker(
    tools: Tools,
    /// The name of the puzzle's own move.
    first: String,
    /// Whether notes are offered.
    #[prop(default = true)]
    notes: bool,
) -> impl IntoView {
    let segment = move |tool, label| {
        let checked = Signal::derive(move || tools.tool.get() == tool);
        view! { <Segment label checked on_choose=move || tools.tool.set(tool) /> }
    };
    view! {
        <Segments label=t!(tools_label) attr:data-tools="">
            {segment(Tool::Play, first)}
            {segment(Tool::RuleOut, t!(tools_rule_out))}
            {notes.then(|| segment(Tool::Note, t!(tools_maybe)))}
        </Segments>
    }
}

/// The three colours, for as long as notes are being written.
#[component]
pub fn ColourPicker(tools: Tools) -> impl IntoView {
    let swatch = move |colour| {
        view! {
            <Segment
                label=t!(tools_colour, number = number(colour))
                class="icon-only"
                checked=Signal::derive(move || tools.colour.get() == colour)
                on_choose=move || tools.colour.set(colour)
            >
                <Still class="swatch" svg=Key::Note(colour as usize).swatch(Style::Screen) />
            </Segment>
        }
    };
    view! {
        <Show when=move || tools.tool.get() == Tool::Note>
            <Segments label=t!(tools_colours)>{Colour::ALL.map(swatch)}</Segments>
        </Show>
    }
}
