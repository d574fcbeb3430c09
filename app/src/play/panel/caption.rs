use leptos::prelude::*;

use super::code::Code;
use crate::i18n::t;

/// What stands under a board on paper, and nowhere else.
#[component]
pub fn PrintCaption(
    /// The puzzle in a few sentences, for someone who has never seen the screen.
    #[prop(into)]
    goal: Signal<String>,
    /// Empty for a board that has none.
    #[prop(into)]
    code: Signal<String>,
    /// A legend.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="print-caption">
            <p prop:textContent=goal></p>
            {children.map(|legend| legend())}
            <Show when=move || !code.read().is_empty()>
                <p>{t!(panel_printed_code)} " " <Code text=code /></p>
            </Show>
        </div>
    }
}
