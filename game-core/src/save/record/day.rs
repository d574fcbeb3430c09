use super::{first, read_offset, read_stamp};
use crate::save::json::{Json, Parsed};
use crate::save::key::Daily;

/// No budget is larger.
const MOST_DROPS: i128 = 15;

/// How one daily board went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SavedDay {
    /// The stamp of the first finish, and its stars or drops.
    pub finish: Option<(u64, u8)>,
    /// The player's offset from UTC, if the board was played in time for a streak.
    pub on_time: Option<i32>,
}

impl SavedDay {
    pub(super) fn read(daily: Daily, json: &Json) -> Parsed<SavedDay> {
        let mut day = SavedDay::default();
        if json.has("result") || json.has("finished") {
            let results = match daily {
                Daily::Basin => 1..=3,
                Daily::Path => 0..=MOST_DROPS,
            };
            let result = json.number("result", results)? as u8;
            day.finish = Some((read_stamp(json, "finished")?, result));
        }
        if json.flag("on_time")? {
            day.on_time = Some(read_offset(json, "offset")?);
        }
        Ok(day)
    }

    pub(super) fn write(&self, out: &mut Json) {
        out.put_flag("on_time", self.on_time.is_some());
        if let Some(offset) = self.on_time {
            out.put_number("offset", offset);
        }
        if let Some((stamp, result)) = self.finish {
            out.put_number("result", result)
                .put_number("finished", stamp);
        }
    }

    pub(super) fn merge(self, other: SavedDay) -> SavedDay {
        SavedDay {
            finish: first(self.finish, other.finish),
            on_time: first(self.on_time, other.on_time),
        }
    }
}
