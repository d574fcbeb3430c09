//! Dates, numbers and lists, as the browser's `Intl` writes them.

use std::cell::{Cell, RefCell};

use game_core::Date;
use js_sys::{Array, Intl, Object, Reflect};
use wasm_bindgen::JsValue;

thread_local! {
    static LOCALE: Cell<&'static str> = const { Cell::new("en-GB") };
    /// Kept, because it is slow to make and most cells of a Gauges board have a list in their name.
    static CONJUNCTION: RefCell<Option<Intl::ListFormat>> = const { RefCell::new(None) };
}

/// Sets the conventions that go with the catalogue's language.
pub(super) fn set_locale(tag: &'static str) {
    LOCALE.set(tag);
    CONJUNCTION.take();
}

fn locales() -> Array {
    Array::of1(&LOCALE.get().into())
}

/// Regions of one language group digits differently: Mexico writes 12,400 and Spain 12.400.
fn number_locales(preferred: Array) -> Array {
    let language = |tag: &str| tag.split('-').next().map(str::to_owned);
    let is_spoken =
        |tag: &JsValue| tag.as_string().and_then(|tag| language(&tag)) == language(LOCALE.get());
    let regions = preferred.iter().filter(is_spoken);
    regions.chain([LOCALE.get().into()]).collect()
}

fn options(pairs: &[(&str, &str)]) -> Object {
    let options = Object::new();
    for &(name, value) in pairs {
        _ = Reflect::set(&options, &name.into(), &value.into());
    }
    options
}

fn apply(format: js_sys::Function, value: f64) -> String {
    let text = format.call1(&JsValue::NULL, &value.into());
    text.ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}

/// "12,400".
pub fn number(number: f64) -> String {
    // Every cell's name has a number. One of three digits has nothing to group, in any language.
    if number.fract() == 0.0 && number.abs() < 1000.0 {
        return (number as i32).to_string();
    }
    let preferred = web_sys::window().map(|window| window.navigator().languages());
    grouped(number, preferred.unwrap_or_default())
}

fn grouped(number: f64, preferred: Array) -> String {
    let format = Intl::NumberFormat::new(&number_locales(preferred), &Object::new());
    apply(format.format(), number)
}

/// "A, B and C".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let make = || list_format("conjunction");
    let format = CONJUNCTION.with_borrow_mut(|kept| kept.get_or_insert_with(make).clone());
    joined(items, &format)
}

/// "A, B or C".
pub fn alternatives(items: impl IntoIterator<Item = String>) -> String {
    joined(items, &list_format("disjunction"))
}

fn list_format(kind: &str) -> Intl::ListFormat {
    Intl::ListFormat::new(&locales(), &options(&[("type", kind)]))
}

fn joined(items: impl IntoIterator<Item = String>, format: &Intl::ListFormat) -> String {
    let items: Array = items.into_iter().map(JsValue::from).collect();
    format.format(&items).into()
}

/// `date` with the given options of `Intl.DateTimeFormat`, such as `("month", "long")`.
pub fn date(date: Date, parts: &[(&str, &str)]) -> String {
    let options = options(&[parts, &[("timeZone", "UTC")]].concat());
    let format = Intl::DateTimeFormat::new(&locales(), &options).format();
    apply(format, js_sys::Date::parse(&date.to_string()))
}

const DAY: [(&str, &str); 3] = [("weekday", "short"), ("day", "numeric"), ("month", "short")];

/// "Fri 25 Dec".
pub fn short_date(day: Date) -> String {
    date(day, &DAY)
}

/// "Fri, 25 Dec 2026".
pub fn long_date(day: Date) -> String {
    date(day, &[&DAY[..], &[("year", "numeric")]].concat())
}

/// "4:07", or "1:04:07".
pub fn duration(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn a_date_is_the_same_day_in_every_time_zone() {
        let day = Date::new(2026, 12, 25).unwrap();
        assert_eq!(long_date(day).replace(',', ""), "Fri 25 Dec 2026");
    }

    #[wasm_bindgen_test]
    fn large_numbers_are_grouped() {
        assert_eq!([999.0, 12_400.0].map(number), ["999", "12,400"]);
    }

    #[wasm_bindgen_test]
    fn numbers_follow_the_region_of_the_language_in_use() {
        set_locale("es");
        let in_region = |tag: &str| grouped(12_400.0, Array::of1(&tag.into()));
        let numbers = ["es-MX", "es-ES", "en-US"].map(in_region);
        set_locale("en-GB");
        assert_eq!(numbers, ["12,400", "12.400", "12.400"]);
    }

    #[wasm_bindgen_test]
    fn lists_follow_a_change_of_language() {
        let in_locale = |tag| {
            set_locale(tag);
            list(["A1", "B2"].map(String::from))
        };
        assert_eq!(["fr", "en-GB"].map(in_locale), ["A1 et B2", "A1 and B2"]);
    }

    #[wasm_bindgen_test]
    fn hours_appear_only_when_needed() {
        assert_eq!([7, 247, 3847].map(duration), ["0:07", "4:07", "1:04:07"]);
    }
}
