use crate::Date;

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// The offset of the first time zone to reach each date, in minutes.
const EARLIEST_ZONE: i32 = 14 * 60;

/// No offset from UTC is larger than this, in minutes.
const MAX_OFFSET: i32 = 24 * 60;

/// The largest whole number that every JSON tool keeps exactly.
const MAX_STAMP: u64 = (1 << 53) - 1;

/// An instant, and the player's time zone at that instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub(crate) stamp: u64,
    pub(crate) offset: i32,
}

impl Moment {
    /// The moment `unix_ms` after 1970 began, where clocks are `utc_offset_minutes` ahead of UTC.
    /// That is 60 in Paris in winter: the negative of JavaScript's `getTimezoneOffset`.
    pub fn new(unix_ms: i64, utc_offset_minutes: i32) -> Moment {
        Moment {
            stamp: unix_ms.clamp(0, MAX_STAMP as i64) as u64,
            offset: utc_offset_minutes.clamp(-MAX_OFFSET, MAX_OFFSET),
        }
    }

    /// The date on the player's calendar.
    pub fn date(self) -> Date {
        Date::from_days(self.local_ms() / DAY)
    }

    /// Whether the player's clock has yet to reach noon on the day after `date`.
    pub(crate) fn is_in_grace_of(self, date: Date) -> bool {
        self.local_ms() < i64::from(date.days()) * DAY + DAY * 3 / 2
    }

    fn local_ms(self) -> i64 {
        self.stamp as i64 + i64::from(self.offset) * MINUTE
    }

    /// Whether a save may hold this moment.
    pub(crate) fn is_valid(self) -> bool {
        self.stamp <= MAX_STAMP && (-MAX_OFFSET..=MAX_OFFSET).contains(&self.offset)
    }

    /// Whether `date` has arrived in any time zone, so that a friend may have sent its daily board.
    pub fn has_begun_somewhere(self, date: Date) -> bool {
        let offset = self.offset.max(EARLIEST_ZONE);
        date <= Moment { offset, ..self }.date()
    }

    /// The stamp for a change to a record stamped `previous`: later even if the clock went back.
    pub(crate) fn after(self, previous: u64) -> u64 {
        self.stamp.max(previous.saturating_add(1)).min(MAX_STAMP)
    }
}
