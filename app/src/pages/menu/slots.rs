//! Writes into the elements of the menu's markup that are marked `data-live`.

use web_sys::Element;

pub struct Slots {
    root: Element,
    /// A selector of the part of the menu that is meant.
    scope: String,
}

impl Slots {
    pub fn new(root: Element) -> Slots {
        let scope = String::new();
        Slots { root, scope }
    }

    pub fn within(&self, scope: String) -> Slots {
        let root = self.root.clone();
        Slots { root, scope }
    }

    pub fn find(&self, name: &str) -> Option<Element> {
        let selector = format!("{} [data-live={name}]", self.scope);
        self.root.query_selector(&selector).ok()?
    }

    pub fn say(&self, name: &str, text: &str) {
        if let Some(slot) = self.find(name) {
            slot.set_text_content(Some(text));
        }
    }

    pub fn set(&self, name: &str, attribute: &str, value: &str) {
        _ = self
            .find(name)
            .map(|slot| slot.set_attribute(attribute, value));
    }

    pub fn show(&self, name: &str, is_shown: bool) {
        _ = (self.find(name)).map(|slot| slot.toggle_attribute_with_force("hidden", !is_shown));
    }
}
