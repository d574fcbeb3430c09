//! Counting daily boards solved on consecutive dates.

use super::Streak;
use crate::Date;
use crate::puzzle::Shelf;
use crate::save::summary::{Chain, chain_key};
use crate::save::{Moment, Store, boards, name};

/// A journey that puts the clock forward by this many minutes can swallow a whole date.
const DATE_LINE_JUMP: i32 = 12 * 60;

/// No streak that ended this many days ago can be extended, so its count can be kept.
const SETTLED_DAYS: i32 = 3;

/// After a longer absence it is quicker to list the days played than to try each date.
const LONGEST_GAP: u32 = 400;

pub(super) fn streak(store: &Store, kind: &str, now: Moment) -> Streak {
    let today = (now.date().days(), now.offset);
    let through = now.date().plus_days(-SETTLED_DAYS).days();
    let (mut chain, dates) = uncounted(store, kind, through);
    let (mut settled, mut current) = (chain, 0);
    // A date that is still to come was played under a wrong clock.
    for date in dates
        .into_iter()
        .take_while(|&date| now.has_begun_somewhere(date))
    {
        let day = boards::day(store, kind, date);
        if let (Some(_), Some(offset)) = (day.solve, day.on_time) {
            let day = (date.days(), offset);
            extend(&mut chain, day);
            if date.days() <= through {
                settled = chain;
            }
            // Tomorrow's board alone must not hide a streak that today's can still extend.
            if follows(day, today) {
                current = chain.length.max(current);
            }
        }
    }
    let settled = Chain { through, ..settled };
    store.sum(&chain_key(kind), Some(settled));
    Streak {
        current,
        best: chain.best,
    }
}

/// What has been counted already, and in order the later dates that may have been played.
fn uncounted(store: &Store, kind: &str, through: u32) -> (Chain, Vec<Date>) {
    let is_recent = |chain: &Chain| {
        through
            .checked_sub(chain.through)
            .is_some_and(|gap| gap <= LONGEST_GAP)
    };
    if let Some(chain) = store.summed(&chain_key(kind)).filter(is_recent) {
        let latest = Date::from_days(through.into()).plus_days(SETTLED_DAYS + 2);
        let days = chain.through + 1..=latest.days();
        return (
            chain,
            days.map(|days| Date::from_days(days.into())).collect(),
        );
    }
    let names = store.names(&name::on(Shelf::Days, kind, &""));
    let dates = names.iter().filter_map(|day| Date::parse(name::id(day)));
    (Chain::default(), dates.collect())
}

fn extend(chain: &mut Chain, day: (u32, i32)) {
    let goes_on = chain.last.is_some_and(|last| follows(last, day));
    chain.length = if goes_on {
        chain.length.saturating_add(1)
    } else {
        1
    };
    chain.best = chain.best.max(chain.length);
    chain.last = Some(day);
}

/// Whether no date was missed between two, each with the offset from UTC where the player was.
fn follows((last, last_offset): (u32, i32), (next, offset): (u32, i32)) -> bool {
    let skipped = u32::from(offset.saturating_sub(last_offset) >= DATE_LINE_JUMP);
    next.saturating_sub(last) <= 1 + skipped
}
