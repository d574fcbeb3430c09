//! Puts the pictures of the `art` crate on the page.

use art::{Layer, Scene};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

/// A picture that never changes, as wide as its parent.
#[component]
pub fn Still(svg: String, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <div class=class aria-hidden="true" translate="no" inner_html=svg></div> }
}

/// A picture under the cells of a `Grid`. Only the layers that change are drawn again.
#[component]
pub fn Picture(#[prop(into)] scene: Signal<Scene>) -> impl IntoView {
    let root = NodeRef::<Div>::new();
    Effect::new(move |shown: Option<Scene>| {
        let shown = shown.unwrap_or_default();
        let Some(root) = root.get() else { return shown };
        let scene = scene.get().after(&shown);
        root.set_class_name(&format!("scene {}", scene.class));
        _ = redraw(&root, shown.layers(), scene.layers());
        scene
    });
    view! { <div node_ref=root></div> }
}

/// A layer that stays is never moved, which would start its animation again.
fn redraw(root: &Element, mut old: &[Layer], new: &[Layer]) -> Result<(), JsValue> {
    let mut next = root.first_element_child();
    let remove = |next: &mut Option<Element>, count: usize| {
        for _ in 0..count {
            if let Some(gone) = next.take() {
                *next = gone.next_element_sibling();
                gone.remove();
            }
        }
    };
    for layer in new {
        if let Some(at) = old.iter().position(|it| it == layer) {
            remove(&mut next, at);
            (old, next) = (
                &old[at + 1..],
                next.and_then(|it| it.next_element_sibling()),
            );
            continue;
        }
        let added = match &next {
            Some(next) => {
                next.insert_adjacent_html("beforebegin", &layer.svg())?;
                next.previous_element_sibling()
            }
            None => {
                root.insert_adjacent_html("beforeend", &layer.svg())?;
                root.last_element_child()
            }
        };
        if let (Some(added), Some(origin)) = (added, layer.origin()) {
            let style = HtmlElement::style(added.unchecked_ref());
            style.set_property("--origin", &origin)?;
        }
    }
    remove(&mut next, old.len());
    Ok(())
}
