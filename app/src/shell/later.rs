//! The screens whose code is downloaded when the first of them is opened.

use game_core::link::Link;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::common::MenuLink;
use crate::i18n::t;
use crate::parts::Later;
use crate::widgets::Button;

pub fn page(link: Link) -> AnyView {
    if let Some(Later { page_of, .. }) = Later::loaded() {
        return page_of(link);
    }
    let has_failed = RwSignal::new(false);
    let load = move || {
        has_failed.set(false);
        spawn_local(async move {
            has_failed.try_set(Later::load().await.is_none());
        });
    };
    load();
    let view = move || match (has_failed.get(), Later::loaded()) {
        (_, Some(Later { page_of, .. })) => untrack(|| page_of(link.clone())),
        (false, None) => waiting(t!(shell_page_loading), None),
        (true, None) => {
            let retry = view! { <Button label=t!(shell_page_retry) on_press=load /> };
            waiting(t!(shell_page_failed), Some(retry.into_any()))
        }
    };
    view.into_any()
}

fn waiting(text: String, retry: Option<AnyView>) -> AnyView {
    view! {
        <div class="waiting">
            <h1 tabindex="-1">{text}</h1>
            {retry}
            <MenuLink />
        </div>
    }
    .into_any()
}
