use leptos::html;
use leptos::prelude::*;

use crate::i18n::t;
use crate::state::Sharing;
use crate::widgets::{Button, Icon, Popup, Tone};

#[component]
pub fn ShareButton(
    /// A line with no spoiler, and the query at which someone else can play the board.
    #[prop(into)]
    result: Callback<(), (String, String)>,
) -> impl IntoView {
    let sharing = Sharing::get();
    let share = move || {
        let (summary, query) = result.run(());
        sharing.share(&summary, &query);
    };
    // The status line may be behind a dialog, or below a long result.
    let label = move || match sharing.has_copied.get() {
        true => t!(common_copied),
        false => t!(common_share),
    };
    view! { <Button label icon=Icon::SHARE on_press=share /> }
}

/// Shows the text that could be neither shared nor copied.
#[component]
pub fn CopyDialog() -> impl IntoView {
    let uncopied = Sharing::get().uncopied;
    let area = NodeRef::<html::Textarea>::new();
    let select = move |_| _ = area.get().map(|area| area.select());
    view! {
        <Show when=move || uncopied.read().is_some()>
            <Popup title=t!(shell_copy_this) tone=Tone::Reference on_close=move || uncopied.set(None)>
                <textarea
                    node_ref=area
                    readonly
                    autofocus
                    rows="6"
                    aria-label=t!(shell_text_to_copy)
                    on:focus=select
                >
                    {uncopied.get_untracked().unwrap_or_default()}
                </textarea>
            </Popup>
        </Show>
    }
}
