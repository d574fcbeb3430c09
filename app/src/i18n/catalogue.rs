//! Looks messages up in the player's language.

use std::mem;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::argument::Value;
use super::format;

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle("en", ENGLISH.to_owned());
}

fn bundle(language: &str, source: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
    // Direction marks would end up in shared text, and no language here needs them.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        fluent_bundle::FluentValue::Number(number) => Some(format::number(number.value)),
        _ => None,
    }));
    // The build has parsed the same text, and found no error.
    let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, _)| resource);
    bundle.add_resource_overriding(resource);
    bundle
}

pub fn plain(id: &str) -> String {
    filled(id, &mut [])
}

pub fn filled(id: &str, values: &mut [(&'static str, Value)]) -> String {
    let arguments: FluentArgs = (values.iter_mut())
        .map(|(name, value)| (*name, mem::replace(value, Value::None)))
        .collect();
    BUNDLE.with(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        // A long message is wrapped in its file, and is one paragraph all the same.
        pattern.map_or_else(|| id.to_owned(), |pattern| text(pattern).replace('\n', " "))
    })
}
