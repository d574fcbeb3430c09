//! The screens whose code is downloaded when the first of them is opened.

use game_core::link::Link;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::common::MenuLink;
use crate::i18n::t;
use crate::parts::{self, PageOf};
use crate::widgets::Button;

thread_local! {
    static LOADED: std::cell::Cell<Option<PageOf>> = const { std::cell::Cell::new(None) };
}

pub fn page(link: Link) -> AnyView {
    if let Some(page_of) = LOADED.get() {
        return page_of(link);
    }
    let has_failed = RwSignal::new(false);
    let load = move || {
        has_failed.set(false);
        spawn_local(async move {
            LOADED.set(parts::pages().await.ok().or(LOADED.get()));
            has_failed.try_set(LOADED.get().is_none());
        });
    };
    load();
    let view = move || match (has_failed.get(), LOADED.get()) {
        (_, Some(page_of)) => untrack(|| page_of(link.clone())),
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
