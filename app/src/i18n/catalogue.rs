//! Looks messages up in the player's language. Each is parsed when it is first used.

use std::cell::RefCell;
use std::mem;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::argument::Value;
use super::{Language, format};

type Bundle = FluentBundle<FluentResource>;

#[cfg(not(test))]
#[wasm_bindgen::prelude::wasm_bindgen(js_namespace = wellspringWords)]
extern "C" {
    /// What follows the `=` of a message.
    fn source(key: &str) -> Option<String>;
}

#[cfg(test)]
fn source(key: &str) -> Option<String> {
    let english: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/english.rs"));
    let (_, source) = english.iter().find(|&&(other, _)| other == key)?;
    Some((*source).to_owned())
}

thread_local! {
    static BUNDLE: RefCell<Bundle> = RefCell::new(bundle(Language::spoken()));
}

fn bundle(language: Language) -> Bundle {
    let mut bundle = FluentBundle::new(Vec::from_iter(language.tag.parse().ok()));
    // Direction marks would end up in shared text, and no language here needs them.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(format::number(number.value)),
        _ => None,
    }));
    bundle
}

/// Takes up the language whose words the page now holds.
pub fn follow_page() {
    let language = Language::spoken();
    BUNDLE.set(bundle(language));
    format::set_locale(language.locale);
}

// Never inlined, so that each key stands whole in the wasm, where `tools/site` looks for it.
#[inline(never)]
pub fn plain(key: &str) -> String {
    filled(key, &mut [])
}

#[inline(never)]
pub fn filled(key: &str, values: &mut [(&'static str, Value)]) -> String {
    let arguments: FluentArgs = (values.iter_mut())
        .map(|(name, value)| (*name, mem::replace(value, Value::None)))
        .collect();
    let text = |bundle: &mut Bundle| {
        if !bundle.has_message(key) {
            let message = [key, "=", &source(key)?].concat();
            bundle.add_resource_overriding(FluentResource::try_new(message).ok()?);
        }
        let pattern = bundle.get_message(key)?.value()?;
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        // A long message is wrapped in its file, and is one paragraph all the same.
        Some(text.replace('\n', " "))
    };
    BUNDLE.with_borrow_mut(text).unwrap_or_default()
}
