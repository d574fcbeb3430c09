use leptos::prelude::*;

use crate::common::MenuLink;

#[component]
pub fn PackScreen() -> impl IntoView {
    view! { <MenuLink /> }
}
