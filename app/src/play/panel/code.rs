//! Board codes, to read and to enter.

use leptos::prelude::*;

use super::field::Field;
use super::problem::Problem;
use crate::i18n::t;

/// A code in which I, l, 1, 0 and O differ in any font, on paper too.
#[component]
pub fn Code(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let letter = |letter: char| {
        view! { <span class:digit=letter.is_ascii_digit()>{letter}</span> }
    };
    view! {
        <code class="board-code" translate="no">
            {move || text.read().chars().map(letter).collect_view()}
        </code>
    }
}

/// **Board code**, which acts on Enter or a paste.
#[component]
pub fn CodeField(
    #[prop(into)] code: Signal<String>,
    /// Opens the board that the text names, or says why not.
    #[prop(into)]
    on_code: Callback<String, Result<(), String>>,
) -> impl IntoView {
    let code = Signal::from(Memo::new(move |_| code.get()));
    let problem = RwSignal::new(String::new());
    Effect::watch(
        move || code.track(),
        move |_, _, _| problem.set(String::new()),
        false,
    );
    view! {
        <div class="panel-code">
            <Field label=t!(panel_code) value=code on_enter=on_code problem takes_on_leaving=false />
            <Show when=move || problem.read().is_empty()>
                <span class="panel-code-face" aria-hidden="true">
                    <Code text=code />
                </span>
            </Show>
        </div>
        <Problem text=problem />
    }
}
