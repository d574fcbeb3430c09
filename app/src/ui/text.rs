//! Boxes and text.

use game_core::path::Country;
use leptos::prelude::*;

use super::live::Text;
use crate::words::common as words;

pub fn boxed(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// A box with an ARIA role and a name.
pub fn region(
    role: &'static str,
    class: &'static str,
    name: &'static str,
    children: Vec<AnyView>,
) -> AnyView {
    view! { <div role=role class=class aria-label=name>{children}</div> }.into_any()
}

pub fn list(class: &'static str, items: Vec<AnyView>) -> AnyView {
    let item = |item| view! { <li>{item}</li> }.into_any();
    let items: Vec<AnyView> = items.into_iter().map(item).collect();
    view! { <ul class=class>{items}</ul> }.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    let text = text.into();
    changing(class, Box::new(move || text.clone()))
}

/// A paragraph that follows signals. It is not announced.
pub fn changing(class: &'static str, text: Text) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// The screen's heading, which also names the page.
pub fn title(mut text: Text) -> AnyView {
    let text = super::live::text(move || {
        let text = text();
        document().set_title(&words::page_title(&text));
        text
    });
    view! { <h1 tabindex="-1">{text}</h1> }.into_any()
}

pub fn heading(text: &'static str) -> AnyView {
    view! { <h2>{text}</h2> }.into_any()
}

/// Shows markup, which must be our own and never hold text from a link or a file.
pub fn markup(class: &'static str, markup: impl Into<String>) -> AnyView {
    let markup = markup.into();
    changing_markup(class, Box::new(move || markup.clone()))
}

/// Like [`markup`], following signals.
pub fn changing_markup(class: &'static str, markup: Text) -> AnyView {
    view! { <div class=class inner_html=markup></div> }.into_any()
}

/// A figure that is announced, whole, whenever it changes.
pub fn stat(class: &'static str, content: Text) -> AnyView {
    view! { <div class=class aria-live="polite" aria-atomic="true" inner_html=content></div> }
        .into_any()
}

/// Markup that shows `seen` and is read out as `heard`.
pub fn seen_and_heard(seen: &str, heard: &str) -> String {
    format!("<span aria-hidden=\"true\">{seen}</span><span class=\"unseen\">{heard}</span>")
}

/// Markup for a country's flag, which is decoration beside its name.
pub fn flag(country: Country) -> String {
    let iso = country.iso().to_ascii_lowercase();
    format!("<img class=\"flag\" src=\"flags/{iso}.svg\" alt=\"\" width=\"36\" height=\"24\">")
}

/// Markup for a bar that is `percent` full, with no style attribute for the policy to block.
pub fn bar(percent: u32) -> String {
    format!(
        "<svg class=\"bar\" aria-hidden=\"true\"><rect width=\"{percent}%\" height=\"100%\" rx=\"4\"/></svg>"
    )
}

/// Markup for a row of large numbers, each with its label.
pub fn figures(figures: &[(String, u64)]) -> String {
    let mut markup = "<ul class=\"numbers\">".to_owned();
    for (label, value) in figures {
        markup += &format!("<li><small>{label}</small> <b>{value}</b> ");
    }
    markup + "</ul>"
}

/// Markup for one of the icons in `web/icons.html`.
pub fn icon(name: &str) -> String {
    format!(
        "<svg class=\"icon\" viewBox=\"0 0 24 24\" aria-hidden=\"true\"><use href=\"#i-{name}\"/></svg>"
    )
}
