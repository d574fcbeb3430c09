use std::fmt;

use crate::Date;

/// A calendar month, in the range of [`Date`]. It displays as `2026-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Month {
    first: Date,
}

impl Month {
    /// The month that `date` is in.
    pub fn of(date: Date) -> Month {
        let (.., day) = date.parts();
        Month {
            first: date.plus_days(1 - day as i32),
        }
    }

    /// Reads `YYYY-MM`.
    pub fn parse(text: &str) -> Option<Month> {
        Date::parse(&format!("{text}-01")).map(Month::of)
    }

    /// Its first day.
    pub fn first(self) -> Date {
        self.first
    }

    /// Its days, in order.
    pub fn days(self) -> impl Iterator<Item = Date> {
        let (year, month, _) = self.first.parts();
        (1..).map_while(move |day| Date::new(year, month, day))
    }

    /// The month `months` later, or earlier if negative, stopping at the ends of the range.
    pub fn plus_months(self, months: i32) -> Month {
        let (year, month, _) = self.first.parts();
        let count = (year * 12 + month - 1).saturating_add_signed(months);
        let end = self.first.plus_days(months.signum() * i32::MAX);
        Month::of(Date::new(count / 12, count % 12 + 1, 1).unwrap_or(end))
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, _) = self.first.parts();
        write!(f, "{year}-{month:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn months_have_their_days_and_stop_at_the_ends() {
        let february = Month::of(Date::new(2028, 2, 29).unwrap());
        assert_eq!(
            (Month::parse("2028-02"), february.days().count()),
            (Some(february), 29)
        );
        let moved = [-2, 11, i32::MIN, i32::MAX].map(|n| february.plus_months(n).to_string());
        assert_eq!(moved, ["2027-12", "2029-01", "1970-01", "9999-12"]);
        for bad in ["2028-2", "2028-13", "2028-02-01", ""] {
            assert_eq!(Month::parse(bad), None, "{bad}");
        }
    }
}
