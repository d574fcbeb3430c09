//! Water Path's moves as strategies, and runs in any state.

use game_core::path::{Action, Attempt, Run, TestTool};
use game_core::save::{Moment, Store};
use game_core::{Cell, Side};
use proptest::prelude::*;
use serde_json::{Value, json};

/// A move that fits any board.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// Whatever brings a win nearer: a hint's next step, submitting, or the next level.
    Advance,
    Play(Action),
}

impl Move {
    pub fn on(self, attempt: &Attempt) -> Action {
        if let Move::Play(action) = self {
            return action;
        }
        let (route, path) = (attempt.board().cheapest_route(), attempt.path());
        let shared = path.iter().zip(&route).take_while(|(a, b)| a == b).count();
        match path.get(shared).or(route.get(shared)) {
            _ if attempt.won().is_some() => Action::NextLevel,
            Some(&cell) => Action::Choose(cell),
            None => Action::Submit,
        }
    }
}

pub fn sides() -> impl Strategy<Value = Side> {
    prop::sample::select(&Side::ALL[..])
}

/// Up to `most` moves, on cells that now and then lie off the board.
pub fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    let cell = || (0..9_u8, 0..9_u8).prop_map(|(row, col)| Cell::new(row, col));
    let any_of = |actions: &'static [Action]| prop::sample::select(actions);
    let action = prop_oneof![
        8 => sides().prop_map(Action::Stroke),
        4 => cell().prop_map(Action::Choose),
        8 => cell().prop_map(Action::DragTo),
        12 => any_of(&[Action::EndDrag, Action::Undo, Action::Redo, Action::Submit]),
        4 => any_of(&[Action::Reset, Action::Hint, Action::NextLevel]),
        1 => any_of(&[
            Action::Test(TestTool::NextLevel),
            Action::Test(TestTool::GainLife),
            Action::Test(TestTool::LoseLife),
        ]),
    ];
    let one = prop_oneof![3 => Just(Move::Advance), 1 => action.prop_map(Move::Play)];
    prop::collection::vec(one, 0..=most)
}

/// A progress file with these records.
pub fn file(records: Value) -> Vec<u8> {
    json!({"app": "wellspring", "format": 1, "records": records})
        .to_string()
        .into_bytes()
}

/// The run of a saved record at the start of `level`, with the least score that gets there and
/// with `changes` to its fields, unless that is refused.
pub fn saved_run(level: u32, seed: u32, changes: Value) -> Option<Run> {
    let won = u64::from(level.saturating_sub(1));
    let mut record = json!({
        "format": 1, "stamp": 1, "played": 1, "ended": false, "strict": false, "lives": 3,
        "score": (won * (won + 1) / 2).saturating_mul(50), "test_tools": false,
        "level": format!("{level}-{seed}-0"), "path": "", "won": false, "hints": 0,
    });
    record.as_object_mut()?.extend(changes.as_object()?.clone());
    let mut store = Store::new(None);
    store
        .import(
            &file(json!({format!("run:{seed}"): record})),
            Moment::new(1, 0),
        )
        .ok()?;
    store.run()
}
