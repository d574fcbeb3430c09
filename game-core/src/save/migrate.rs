//! The one place where records of earlier releases are brought up to date.
//!
//! A record is upgraded each time it is read, and stored in the new form only when it next changes.

use serde_json::{Map, Value, json};

use crate::puzzle::Fault;

/// Turns a record of one format, given with its name, into one of the next.
type Step = fn(&str, &mut Value);

/// From format 1 to 2, from 2 to 3, and so on. A new field with a default needs none.
const STEPS: &[Step] = &[];

/// The format of the records and the progress files that this release writes.
pub(super) const FORMAT: usize = STEPS.len() + 1;

/// The format that a record or a file says it has.
pub(super) fn format_of(json: &Value) -> Result<u64, Fault> {
    let format = json["format"].as_u64().filter(|&format| format > 0);
    format.ok_or(Fault::Damaged)
}

pub(super) fn upgrade(name: &str, json: Value) -> Result<Value, Fault> {
    upgrade_by(STEPS, name, json)
}

fn upgrade_by(steps: &[Step], name: &str, mut json: Value) -> Result<Value, Fault> {
    let taken = usize::try_from(format_of(&json)? - 1).or(Err(Fault::Newer))?;
    let left = steps.get(taken..).ok_or(Fault::Newer)?;
    if taken == 0 {
        complete(name, &mut json);
    }
    for step in left {
        step(name, &mut json);
    }
    Ok(json)
}

/// Adds the fields of format 1 that earlier releases did not write, and that follow from others.
fn complete(name: &str, json: &mut Value) {
    let has = |field| !json[field].is_null();
    match name.split_once(':').map_or(name, |(kind, _)| kind) {
        "basin" if has("finished") && !has("help") => {
            let wrong = json["wrong"].as_str().unwrap_or_default();
            let mistakes = wrong.split_ascii_whitespace().count();
            json["help"] =
                json!({"hints": json["hints"], "mistakes": mistakes, "gave_up": json["gave_up"]});
        }
        "practice" | "daily-attempt" if json["won"] == true && !has("finished") => {
            json["finished"] = json["stamp"].clone();
            json["help"] = json!({"hints": json["hints"]});
        }
        kind @ ("daily-basin" | "daily-path")
            if (has("finished") || has("result")) && !has("solve") =>
        {
            let measure = if kind == "daily-basin" {
                "stars"
            } else {
                "drops"
            };
            let offset = json["offset"].as_i64().unwrap_or(0);
            json["solve"] =
                json!({"finished": json["finished"], "offset": offset, measure: json["result"]});
        }
        "last-board" if !has("boards") => {
            let entry = |code| json!({"name": format!("basin:{code}"), "query": format!("?code={code}"), "stamp": json["stamp"]});
            json["boards"] = Vec::from_iter(json["code"].as_str().map(entry)).into();
        }
        "run" if has("displaced") => json["rivals"] = vec![json["displaced"].take()].into(),
        "settings" if !has("chosen") => {
            // Whatever differs from that release's defaults was chosen.
            let defaults = [
                ("theme", json!("system")),
                ("clouds_paused", json!(false)),
                ("show_heights", json!(true)),
                ("show_downhill", json!(true)),
            ];
            let changed = defaults
                .iter()
                .filter(|(field, default)| json[field] != *default);
            let chosen = changed.map(|&(field, _)| (field.to_owned(), json["stamp"].clone()));
            json["chosen"] = chosen.collect::<Map<_, _>>().into();
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_takes_the_steps_that_it_has_missed_in_order() {
        let steps: [Step; 2] = [
            |_, json| json["b"] = json["a"].take(),
            |_, json| json["c"] = json["b"].take(),
        ];
        let upgraded = |json| upgrade_by(&steps, "scores", json).map(|json| json["c"].clone());
        assert_eq!(upgraded(json!({"format": 1, "a": 7})), Ok(json!(7)));
        assert_eq!(upgraded(json!({"format": 2, "a": 0, "b": 7})), Ok(json!(7)));
        assert_eq!(upgraded(json!({"format": 3, "c": 7})), Ok(json!(7)));
        assert_eq!(upgraded(json!({"format": 4})), Err(Fault::Newer));
        assert_eq!(upgraded(json!({"format": 0})), Err(Fault::Damaged));
        assert_eq!(upgraded(json!([])), Err(Fault::Damaged));
    }
}
