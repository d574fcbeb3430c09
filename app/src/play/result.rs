//! The result of a board, beside or below it.

use leptos::prelude::*;

use super::handle::Frame;
use crate::i18n::t;
use crate::widgets::{Actions, Button, Card, Icon, Stars, Tone};

#[component]
pub fn ResultCard(
    frame: Frame,
    title: String,
    #[prop(optional_no_strip)] stars: Option<u8>,
    /// The way on, then Share.
    actions: Actions,
    children: Children,
) -> impl IntoView {
    let close = move || frame.close_result();
    view! {
        <Card title tone=Tone::Success on_close=close>
            {stars.map(|count| view! { <Stars count /> })}
            {children()}
            <Actions slot>
                {actions.view()}
                <Button label=t!(common_close) icon=Icon::CLOSE class="icon-only" on_press=close />
            </Actions>
        </Card>
    }
}
