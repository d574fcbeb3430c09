//! Where dates stand in a calendar whose weeks start on Monday, as the dailies' do.

use game_core::link::Link;
use game_core::{Date, Month};

pub const WEEK: u32 = 7;

/// Enough for any month. Showing them all keeps the page still from month to month.
pub const WEEKS: u32 = 6;

/// The day that an address asks for, if it is not simply today.
pub fn linked(link: Link) -> Option<Date> {
    if let Link::CalendarDay(date) = link {
        Some(date)
    } else if let Link::Month(month) = link {
        Some(month.first())
    } else {
        None
    }
}

/// The date at a place on the page of `month`. There is none before dates begin.
pub fn at(month: Month, week: u32, weekday: u32) -> Option<Date> {
    let first = month.first();
    let date = first.plus_days((week * WEEK + weekday) as i32 - first.weekday() as i32);
    (date.weekday() == weekday).then_some(date)
}

/// The same day of another month, or that month's last.
pub fn months_on(date: Date, months: i32) -> Date {
    let (.., day) = date.parts();
    let days = Month::of(date).plus_months(months).days();
    days.take(day as usize).last().unwrap_or(date)
}

/// Where a key leads from `date`.
pub fn after_key(date: Date, key: &str, has_shift: bool) -> Option<Date> {
    let (weekday, months) = (date.weekday() as i32, if has_shift { 12 } else { 1 });
    Some(match key {
        "ArrowLeft" => date.plus_days(-1),
        "ArrowRight" => date.plus_days(1),
        "ArrowUp" => date.plus_days(-7),
        "ArrowDown" => date.plus_days(7),
        "Home" => date.plus_days(-weekday),
        "End" => date.plus_days(6 - weekday),
        "PageUp" => months_on(date, -months),
        "PageDown" => months_on(date, months),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    fn date(text: &str) -> Date {
        Date::parse(text).unwrap()
    }

    #[wasm_bindgen_test]
    fn every_day_of_a_month_has_one_place() {
        let first = Month::of(date("1970-01-01"));
        for month in (0..400).map(|months| first.plus_months(months)) {
            let page = (0..WEEKS * WEEK).filter_map(|place| at(month, place / WEEK, place % WEEK));
            let days = page.filter(|&day| Month::of(day) == month);
            assert!(days.eq(month.days()), "{month}");
        }
    }

    #[wasm_bindgen_test]
    fn a_shorter_month_gives_its_last_day() {
        assert_eq!(months_on(date("2028-03-31"), -1), date("2028-02-29"));
        assert_eq!(months_on(date("2028-02-29"), 12), date("2029-02-28"));
    }
}
