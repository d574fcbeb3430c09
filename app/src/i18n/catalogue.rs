//! Looks messages up in the player's language.

use std::cell::RefCell;
use std::mem;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::argument::Value;
use super::format;

pub type Bundle = FluentBundle<FluentResource>;

const ENGLISH_WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

thread_local! {
    static ENGLISH: Option<Bundle> = parse("en", ENGLISH_WORDS.to_owned());
    static TRANSLATION: RefCell<Option<Bundle>> = const { RefCell::new(None) };
}

/// `None` unless `source` is a catalogue: a host may send a page of its own for a missing file.
pub fn parse(language: &str, source: String) -> Option<Bundle> {
    let mut bundle = FluentBundle::new(vec![language.parse().ok()?]);
    // Direction marks would end up in shared text, and no language here needs them.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(format::number(number.value)),
        _ => None,
    }));
    bundle.add_resource_overriding(FluentResource::try_new(source).ok()?);
    bundle.has_message("static-locale").then_some(bundle)
}

pub fn translate_with(bundle: Option<Bundle>) {
    TRANSLATION.set(bundle);
    format::set_locale(plain("static-locale"));
}

pub fn plain(id: &str) -> String {
    filled(id, &mut [])
}

pub fn filled(id: &str, values: &mut [(&'static str, Value)]) -> String {
    let arguments: FluentArgs = (values.iter_mut())
        .map(|(name, value)| (*name, mem::replace(value, Value::None)))
        .collect();
    let text = |bundle: &Option<Bundle>| {
        let bundle = bundle.as_ref()?;
        let pattern = bundle.get_message(id)?.value()?;
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        // A long message is wrapped in its file, and is one paragraph all the same.
        Some(text.replace('\n', " "))
    };
    (TRANSLATION.with_borrow(text).or_else(|| ENGLISH.with(text))).unwrap_or_default()
}
