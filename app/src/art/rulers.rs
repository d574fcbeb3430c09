//! The letters and numbers that name the cells of a picture.

use game_core::Cell;
use leptos::prelude::*;

/// It stands inside a `.relief-picture.ruled`.
#[component]
pub fn Rulers(size: u8) -> impl IntoView {
    let ruler = move |class: &'static str, label: fn(u8) -> String| {
        let labels = (0..size).map(|index| view! { <span>{label(index)}</span> });
        view! { <div class=class>{labels.collect_view()}</div> }
    };
    view! {
        {ruler("letters", |col| Cell::new(0, col).column_name())}
        {ruler("numbers", |row| (row + 1).to_string())}
    }
}
