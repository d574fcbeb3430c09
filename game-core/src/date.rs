use std::fmt;

/// A calendar date from 1970 to 9999, in no time zone. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    /// Days since 1970-01-01.
    days: u32,
}

/// The Julian day of 1970-01-01.
const EPOCH: i32 = 2_440_588;

const LAST_DAY: u32 = (time::Date::MAX.to_julian_day() - EPOCH) as u32;

impl Date {
    /// The date with this year, month (1 to 12) and day (from 1), if there is one.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Date> {
        let month = u8::try_from(month).ok()?.try_into().ok()?;
        let date =
            time::Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?);
        let days = (date.ok()?.to_julian_day() - EPOCH).try_into().ok()?;
        Some(Date { days })
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = text.split('-').map(|part| part.parse().ok());
        let date = Date::new(parts.next()??, parts.next()??, parts.next()??)?;
        (date.to_string() == text).then_some(date)
    }

    /// The year, the month (1 to 12) and the day (from 1).
    pub fn parts(self) -> (u32, u32, u32) {
        let date = time::Date::from_julian_day(EPOCH + self.days as i32);
        let (year, month, day) = date.unwrap_or(time::Date::MAX).to_calendar_date();
        (year as u32, month as u32, day.into())
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub const fn weekday(self) -> u32 {
        (self.days + 3) % 7
    }

    /// The date `days` later, or earlier if negative, stopping at the ends of the range.
    pub fn plus_days(self, days: i32) -> Date {
        Date::from_days(i64::from(self.days) + i64::from(days))
    }

    /// Days since 1970-01-01.
    pub(crate) const fn days(self) -> u32 {
        self.days
    }

    pub(crate) fn from_days(days: i64) -> Date {
        Date {
            days: days.clamp(0, LAST_DAY.into()) as u32,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_dates() {
        let christmas = Date::parse("2026-12-25").unwrap();
        assert_eq!((christmas.days(), christmas.weekday()), (20_812, 4));
        assert_eq!(christmas.plus_days(7).to_string(), "2027-01-01");
        assert_eq!(Date::from_days(i64::MAX).to_string(), "9999-12-31");
        assert!(Date::new(2000, 2, 29).is_some());
        for bad in [
            "2100-02-29",
            "2026-13-01",
            "2026-1-1",
            "1969-12-31",
            "2026-00-10",
            "",
        ] {
            assert_eq!(Date::parse(bad), None, "{bad}");
        }
    }

    #[test]
    fn every_date_reads_back() {
        for days in (0..LAST_DAY).step_by(97) {
            let date = Date { days };
            assert_eq!(Date::parse(&date.to_string()), Some(date));
        }
    }
}
