use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::i18n::t;
use crate::platform::files;
use crate::state::{Remedy, Saves, Status};
use crate::widgets::{Button, Guard, Icon};

/// Trouble with a link or the saves. It floats, so that it never moves the board.
#[component]
pub fn Notices() -> impl IntoView {
    let status = Status::get();
    let remedy = move || status.remedy.get().map(remedy_button);
    view! {
        <div role="alert" class="notices">
            <Notice text=status.link_notice on_dismiss=move || status.link_notice.set(String::new()) />
            <Notice text=status.notice on_dismiss=move || status.dismiss() extra=remedy />
        </div>
    }
}

#[component]
fn Notice(
    text: RwSignal<String>,
    #[prop(into)] on_dismiss: Callback<()>,
    #[prop(optional, into)] extra: ViewFn,
) -> impl IntoView {
    let guard = Guard::get();
    let dismiss = move || {
        on_dismiss.run(());
        guard.settle();
    };
    view! {
        <Show when=move || !text.read().is_empty()>
            <div class="notice">
                <div><p prop:textContent=text></p> {extra.run()}</div>
                <Button label=t!(common_dismiss) icon=Icon::CLOSE class="icon-only" on_press=dismiss />
            </div>
        </Show>
    }
}

fn remedy_button(remedy: Remedy) -> impl IntoView {
    let (saves, status) = (Saves::get(), Status::get());
    let hand_over = move || {
        let (name, json) = saves.file();
        spawn_local(async move {
            let is_shared = remedy == Remedy::Share && files::share(&name, &json).await;
            if !is_shared && files::download(&name, &json).is_err() {
                status.notify(&t!(saves_export_failed));
            }
        });
    };
    let label = match remedy {
        Remedy::Export => t!(saves_export),
        Remedy::Share => t!(saves_share_file),
    };
    view! { <Button label class="notice-remedy" on_press=hand_over /> }
}
