use leptos::prelude::*;

use crate::i18n::t;
use crate::platform::guest;
use crate::widgets::{Button, Question};

/// Says on every screen that a guest is playing, and offers the way out.
#[component]
pub fn GuestBanner() -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let question = move || {
        let close = move || is_asking.set(false);
        is_asking.get().then(|| {
            view! {
                <Question
                    title=t!(guest_leave_title)
                    text=t!(guest_leave_text)
                    agree=t!(guest_leave_agree)
                    on_close=close
                    on_agree=guest::leave
                />
            }
        })
    };
    view! {
        <aside class="guest" aria-label=t!(guest_on)>
            <b>{t!(guest_on)}</b>
            <Button label=t!(guest_leave) on_press=move || is_asking.set(true) />
        </aside>
        {question}
    }
}
