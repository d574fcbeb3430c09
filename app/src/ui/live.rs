//! Reactive closures with their types erased.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::browser::focus;

/// A value that is computed afresh when the signals that it reads change.
pub type Live<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// Text for a view, as a child or as an attribute.
pub type Text = Box<dyn FnMut() -> String + Send>;

pub fn text(read: impl FnMut() -> String + Send + 'static) -> Text {
    Box::new(read)
}

/// A part of a view that is updated as a whole. If that removes what has focus, focus moves on.
pub fn part(build: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    fn erased(mut build: Box<dyn FnMut() -> AnyView + Send>) -> AnyView {
        let update = move || {
            // Focus that is on the body already is left to the browser, as on arrival.
            if !focus::is_on("body") {
                focus::keep();
            }
            build()
        };
        update.into_any()
    }
    erased(Box::new(build))
}

/// A part of a view that is there only while `shown` holds.
pub fn when(
    shown: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn erased(shown: Live<bool>, build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let is_shown = RwSignal::new(untrack(|| shown()));
        effect(move || put(is_shown, shown()));
        part(move || match is_shown.get() {
            true => untrack(&build),
            false => nothing(),
        })
    }
    erased(Arc::new(shown), Box::new(build))
}

/// Sets `signal`, and notifies only if that changes it.
pub fn put<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|held| std::mem::replace(held, value) != value);
}

/// Connects an element to signals and events.
pub type Wiring = Rc<dyn Fn(Element)>;

/// For `use:wire`. It does the work of `on:`, `prop:` and `node_ref`, each of which would add
/// code of its own to the download.
pub fn wire(element: Element, wiring: Wiring) {
    wiring(element);
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Runs `work` once the view is on the page, and again when the signals that it reads change.
pub fn effect(work: impl FnMut() + 'static) {
    fn erased(mut work: Box<dyn FnMut()>) {
        Effect::new(move |_| work());
    }
    erased(Box::new(work));
}

/// Holds one view at a time, each built from nothing, so that no element passes from one to the
/// next with its focus, scroll position or listeners.
pub struct Stage {
    owner: Owner,
    mounted: Option<Box<dyn Any>>,
}

impl Stage {
    pub fn new() -> Stage {
        Stage {
            owner: Owner::new(),
            mounted: None,
        }
    }

    pub fn clear(&mut self) {
        self.mounted = None;
        self.owner.cleanup();
    }

    pub fn show(&mut self, host: HtmlElement, build: Box<dyn FnOnce() -> AnyView>) {
        self.clear();
        let mounted = (self.owner).with(|| untrack(|| leptos::mount::mount_to(host, build)));
        self.mounted = Some(Box::new(mounted));
    }
}
