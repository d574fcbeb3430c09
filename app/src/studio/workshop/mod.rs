use leptos::prelude::*;

use crate::common::MenuLink;

#[component]
pub fn WorkshopScreen() -> impl IntoView {
    view! { <MenuLink /> }
}
