//! Merging a file's records into those that are here.

use serde_json::Value;

use super::{check, read, stored};
use crate::puzzle::{Fault, Shelf};
use crate::save::format::{self, Record};
use crate::save::kinds::{self, codec};
use crate::save::record::board::BoardRecord;
use crate::save::record::document::DocumentRecord;
use crate::save::record::settings::Choices;
use crate::save::{Clash, ImportError, Imported, Moment, Store, Subject, boards, name};
use crate::source::Source;

/// As much of a record's name as a report quotes.
const QUOTED_CHARS: usize = 40;

struct Import<'a> {
    store: &'a Store,
    now: Moment,
    report: Imported,
}

pub fn import(store: &Store, bytes: &[u8], now: Moment) -> Result<Imported, ImportError> {
    let records = read::records(bytes)?;
    let report = Imported::default();
    let mut import = Import { store, now, report };
    store.records.borrow_mut().begin();
    // A board that changes may change its day, which must be whole by then.
    for boards_turn in [false, true] {
        for (name, json) in records.iter().filter(|it| is_board(&it.0) == boards_turn) {
            if import.take(name, json.clone()).is_err() {
                let quoted = name.chars().take(QUOTED_CHARS).collect();
                import.report.left_out.push(quoted);
            }
        }
    }
    let written = store.records.borrow_mut().commit();
    written.map(|()| import.report).or(Err(ImportError::NoRoom))
}

fn is_board(name: &str) -> bool {
    let shelf = name::shelf_of(name).map(|(_, shelf)| shelf);
    matches!(
        shelf,
        Some(Shelf::Boards | Shelf::DailyBoards | Shelf::LessonBoards)
    )
}

impl Import<'_> {
    fn take(&mut self, name: &str, json: Value) -> Result<(), Fault> {
        let incoming = check(name, json).ok_or(Fault::Damaged)?;
        let known = stored(self.store, name);
        if incoming.is_newer || known.as_ref().is_some_and(|known| known.is_newer) {
            match known {
                None => self.put(name, None, incoming.json),
                Some(known) => Fault::unless(known.json == incoming.json)?,
            }
            self.report.newer += u32::from(incoming.is_newer);
            return Ok(());
        }
        let (known, mut json) = (known.map(|known| known.json), incoming.json);
        if is_board(name) {
            return self.take_board(name, known, json);
        }
        let codec = codec(name).ok_or(Fault::Newer)?;
        if name == name::SETTINGS {
            json = format::write(&format::read::<Choices>(name, json)?.portable());
        } else if codec.subject == Subject::Run && json["played"].as_u64() > Some(self.now.stamp) {
            // A clock that ran fast must not keep its run in front of those played here.
            json["played"] = self.now.stamp.into();
        }
        if let Some(known) = &known {
            if codec.subject == Subject::Document {
                self.keep_earlier_version(name, [known.clone(), json.clone()])?;
            }
            let merged = (codec.merge)(name, known.clone(), json)?;
            self.note_clash(Some(Source::Run), merged.holds);
            json = merged.json;
        }
        self.put(name, known, json);
        Ok(())
    }

    fn put(&mut self, name: &str, known: Option<Value>, json: Value) {
        if known.as_ref() != Some(&json) {
            let is_list = matches!(name::shelf_of(name), Some((_, Shelf::InPlay)));
            self.report.added += u32::from(known.is_none());
            self.report.updated += u32::from(known.is_some() && !is_list);
            self.store.records.borrow_mut().put(name, json);
        }
    }

    fn take_board(&mut self, name: &str, known: Option<Value>, json: Value) -> Result<(), Fault> {
        let read = |json| format::read::<BoardRecord>(name, json);
        let (known, incoming) = (known.map(read).transpose()?, read(json)?);
        let merged = match &known {
            Some(known) if *known == incoming => return Ok(()),
            Some(known) => self.merge_boards(name, known, incoming)?,
            None => incoming,
        };
        if known.as_ref() == Some(&merged) {
            return Ok(());
        }
        self.report.added += u32::from(known.is_none());
        self.report.updated += u32::from(known.is_some());
        let changed = boards::last_change(merged.log, self.now);
        let before = known.and_then(|known| known.log.result);
        boards::keep(self.store, name, &merged, before, changed);
        boards::list_imported(self.store, name, &merged);
        Ok(())
    }

    /// Where two games differ, their board decides whether each may take part.
    fn merge_boards(
        &mut self,
        name: &str,
        known: &BoardRecord,
        incoming: BoardRecord,
    ) -> Result<BoardRecord, Fault> {
        let mut merged = known.clone().merge(incoming.clone());
        let differ = known.game != incoming.game;
        if let Some(judge) = differ.then(|| kinds::judge(name)).flatten() {
            judge(&incoming.game).ok_or(Fault::Damaged)?;
            if judge(&known.game).is_none() {
                self.store.reject(name);
                return Ok(incoming);
            }
            judge(&merged.game).ok_or(Fault::Damaged)?;
            boards::complete(self.store, name, &mut merged, &judge, self.now);
        } else if (differ || !known.parts.is_empty()) && merged != *known {
            let parts = |record: &BoardRecord| match record.parts.is_empty() {
                true => vec![format::write(record)],
                false => record.parts.clone(),
            };
            merged.parts = [parts(known), parts(&incoming)].concat();
        }
        let daily = merged
            .log
            .daily()
            .map(|date| Source::Daily(merged.kind, date));
        let holds = [merged.holds(known), merged.holds(&incoming)];
        self.note_clash(daily.or_else(|| kinds::source_of(name)), holds);
        Ok(merged)
    }

    fn note_clash(&mut self, source: Option<Source>, [ours, theirs]: [bool; 2]) {
        if !(ours && theirs) {
            let file_won = !ours;
            self.report.clashes.push(Clash { source, file_won });
        }
    }

    /// Two versions of a document cannot be merged, so the earlier gets a name of its own.
    fn keep_earlier_version(&mut self, name: &str, both: [Value; 2]) -> Result<(), Fault> {
        let [known, incoming] = both.map(|json| format::read::<DocumentRecord>(name, json));
        let (known, incoming) = (known?, incoming?);
        if known.is_live() && incoming.is_live() && known.body != incoming.body {
            let earlier = if incoming.stamp > known.stamp {
                known
            } else {
                incoming
            };
            let name = earlier.side_name(name);
            if stored(self.store, &name).is_none() {
                self.put(&name, None, format::write(&earlier));
            }
        }
        Ok(())
    }
}
