//! Keeping a board's record, and the day, the totals and the board in play that follow from it.

use super::format::{self, Record};
use super::kinds::{Judge, rules, source_of};
use super::record::board::{BoardLog, BoardRecord, LessonRecord};
use super::record::day::DayRecord;
use super::record::in_play::{Entry, InPlay};
use super::record::solve::Solve;
use super::summary::{Chain, Totals, chain_key, totals_key};
use super::{Moment, Store, name};
use crate::Date;
use crate::link::Link;
use crate::puzzle::{Kind, Shelf};
use crate::source::Source;

/// Writes a board's record, whose result was `before` until `now`.
pub fn keep(store: &Store, name: &str, record: &BoardRecord, before: Option<Solve>, now: Moment) {
    store.put(name, record);
    let (kind, log) = (record.kind.name(), record.log);
    let Some(result) = log.result.filter(|&result| Some(result) != before) else {
        return;
    };
    if name::shelf_of(name) == Some((record.kind, Shelf::LessonBoards)) {
        let lesson = name::on(Shelf::Lessons, kind, &name::id(name));
        return store.add(&lesson, LessonRecord { done: true });
    }
    let key = totals_key(kind);
    let mut totals = store.summed::<Totals>(&key).filter(|_| before.is_none());
    totals.iter_mut().for_each(|totals| totals.add(result));
    store.sum(&key, totals);
    if let Some(date) = log.daily() {
        change_day(store, kind, date, &|day| day.solved(date, result, now));
    }
}

pub fn day(store: &Store, kind: &str, date: Date) -> DayRecord {
    let name = name::on(Shelf::Days, kind, &date);
    store.get(&name).unwrap_or_default()
}

pub fn change_day(store: &Store, kind: &str, date: Date, change: &dyn Fn(DayRecord) -> DayRecord) {
    let known = day(store, kind, date);
    let changed = change(known);
    if changed != known {
        store.put(&name::on(Shelf::Days, kind, &date), &changed);
        let (key, is_true) = (chain_key(kind), |chain: &Chain| chain.through < date.days());
        store.sum(&key, store.summed(&key).filter(is_true));
    }
}

/// When a board last changed, in the time zone of `now`, and no later than that.
pub fn last_change(log: BoardLog, now: Moment) -> Moment {
    Moment {
        stamp: log.stamp.min(now.stamp),
        ..now
    }
}

/// Records the solve if a merge has completed the board.
pub fn complete(store: &Store, name: &str, record: &mut BoardRecord, judge: &Judge, now: Moment) {
    let Some((game, standing)) = judge(&record.game) else {
        return;
    };
    if record.log.result.is_none() && standing.finish.is_some() {
        let at = last_change(record.log, now);
        // Two clocks ran, and neither tells how long the solve took.
        (record.game, record.log.spent) = (game, None);
        record.log.note_finish(standing.finish, at);
        let daily = record.log.daily();
        let daily = daily.or_else(|| date_of(store, record.kind, name, at));
        record.log.set_daily(daily);
    }
    record.log.note_standing(standing);
}

/// The day that was begun around `at` on this board. Released records do not say.
fn date_of(store: &Store, kind: Kind, name: &str, at: Moment) -> Option<Date> {
    let dates = [0, -1, 1].map(|days| at.date().plus_days(days));
    dates.into_iter().find(|&date| {
        let board = || (rules(kind).open)(&Source::Daily(kind, date));
        day(store, kind.name(), date).on_time.is_some()
            && board().is_some_and(|(id, _)| {
                name::board(kind.name(), &id, Some(date)).is_some_and(|its| its == name)
            })
    })
}

/// Checks a record that was merged without its board. If it does not fit, it is set aside, and
/// those of its parts that do fit take its place.
pub fn settle(store: &Store, name: &str, judge: &Judge, now: Moment) {
    let Some(known) = store.get::<BoardRecord>(name) else {
        return;
    };
    let mut record = known.clone();
    let parts = std::mem::take(&mut record.parts).into_iter();
    let mut before = known.log.result;
    let read = |part| format::read::<BoardRecord>(name, part).ok();
    let (fitting, unfit): (Vec<_>, Vec<_>) =
        (parts.filter_map(read)).partition(|part| judge(&part.game).is_some());
    if !unfit.is_empty() {
        store.reject(name);
        let Some(merged) = fitting.into_iter().reduce(Record::merge) else {
            return;
        };
        (record, before) = (merged, None);
    }
    complete(store, name, &mut record, judge, now);
    if (record.log.result, &record.parts) != (known.log.result, &known.parts) {
        keep(store, name, &record, before, last_change(record.log, now));
    }
}

/// The unfinished board of a puzzle that was last moved on.
pub fn in_play(store: &Store, kind: Kind) -> Option<Source> {
    let mut entries = in_play_of(store, kind).boards.into_iter();
    entries.find_map(|entry| {
        let source = Link::parse(&entry.query).ok()?.source();
        // Lesson 0 is a glimpse on the way to another board.
        source.filter(|source| source.lesson() != Some(0) && is_unfinished(store, &entry))
    })
}

/// Puts a board in front of those in play.
pub fn bring_to_front(store: &Store, kind: Kind, name: &str, source: &Source, now: Moment) {
    let (stored, query) = (store.get::<InPlay>(&name::in_play(kind)), source.query());
    let is_in_front = |list: &InPlay| list.boards.first().is_some_and(|it| it.query == query);
    if stored.as_ref().is_some_and(is_in_front) {
        return;
    }
    let mut list = stored.unwrap_or_else(|| in_play_of(store, kind));
    let front = list.boards.first();
    let entry = Entry {
        name: name.to_owned(),
        query,
        stamp: now.after(front.map_or(0, |front| front.stamp)),
    };
    list.boards.retain(|entry| is_unfinished(store, entry));
    let boards = vec![entry];
    store.put(&name::in_play(kind), &InPlay { boards }.merge(list));
}

/// Lists a board that an import has changed. One that is there already keeps its address, which
/// may be that of a set.
pub(super) fn list_imported(store: &Store, name: &str, record: &BoardRecord) {
    let Some(mut entry) = listed(name, record.log) else {
        return;
    };
    let list = in_play_of(store, record.kind);
    if let Some(known) = list.boards.iter().find(|known| known.name == name) {
        entry.query.clone_from(&known.query);
    }
    let boards = vec![entry];
    store.put(&name::in_play(record.kind), &list.merge(InPlay { boards }));
}

/// The entry of a board that was moved on and is unfinished, if its name says where it is from.
fn listed(name: &str, log: BoardLog) -> Option<Entry> {
    let source = (log.is_unfinished() && log.stamp > 0).then(|| source_of(name))??;
    let daily = log.daily().map(|date| Source::Daily(source.kind(), date));
    Some(Entry {
        name: name.to_owned(),
        query: daily.unwrap_or(source).query(),
        stamp: log.stamp,
    })
}

/// Earlier releases kept no list, so then it is made from every board.
fn in_play_of(store: &Store, kind: Kind) -> InPlay {
    let name = name::in_play(kind);
    let known = store.get(&name).or_else(|| store.summed(&name));
    known.unwrap_or_else(|| {
        let starts = name::boards(kind.name());
        let names = starts.iter().flat_map(|start| store.names(start));
        let entries = names.filter_map(|name| listed(&name, store.get(&name)?));
        let boards = entries.collect();
        let list = InPlay::default().merge(InPlay { boards });
        store.sum(&name, Some(&list));
        list
    })
}

fn is_unfinished(store: &Store, entry: &Entry) -> bool {
    // The name may come from a file, and reading another kind of record would set that aside.
    match name::shelf_of(&entry.name) {
        Some((_, Shelf::LessonBoards)) => {
            store.get(&entry.name).is_some_and(BoardLog::is_unfinished)
        }
        Some((_, Shelf::Boards | Shelf::DailyBoards)) => {
            store.get(&entry.name).is_none_or(BoardLog::is_unfinished)
        }
        _ => false,
    }
}
