//! A client written against release 0.1, which uses all of its public API. It must always compile
//! and pass as it stands: add to it, but change nothing in it.
//!
//! A `match` with no `_` arm pins an enum that can never gain a variant, and a pattern with no `..`
//! pins a struct that can never gain a field.
#![cfg_attr(feature = "exhaustive", allow(unreachable_patterns))]

mod basin;
mod links;
mod path;
mod saves;

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use game_core::{Cell, Date, Side};

fn is_value<T: Clone + Debug + PartialEq + Send + Sync>() {}
fn is_copy<T: Copy + Debug + Eq + Send + Sync>() {}
fn is_key<T: Copy + Debug + Eq + Hash>() {}
fn is_ordered<T: Copy + Ord>() {}

/// Checks that each error is a sentence of its own.
fn are_worded<E: Error + Clone + Eq + Send + Sync + 'static>(errors: &[E]) {
    for error in errors {
        assert!(error.to_string().ends_with(['.', '!']), "{error:?}");
    }
}

const B3: Cell = Cell::new(2, 1);

fn monday() -> Date {
    Date::new(2027, 1, 4).unwrap()
}

#[test]
fn cells_and_dates() {
    is_key::<(Cell, Side, Date)>();
    is_ordered::<(Cell, Side, Date)>();
    const _: (usize, bool) = (B3.index(8), B3.is_within(8));
    let Cell { row, col } = B3;
    assert_eq!((row, col, B3.index(8)), (2, 1, 17));
    assert_eq!(Cell::parse(&B3.to_string()), Some(B3));
    assert_eq!((B3.column_name(), Cell::all(3).count()), ("B".into(), 9));
    for side in Side::ALL {
        let next = B3.step(side, 8).unwrap();
        assert_eq!(B3.side_towards(next), Some(side));
        let name = match side {
            Side::North => "B2",
            Side::East => "C3",
            Side::South => "B4",
            Side::West => "A3",
        };
        assert_eq!(next.to_string(), name);
    }
    assert_eq!(Date::parse("2027-01-04"), Some(monday()));
    assert_eq!((monday().parts(), monday().weekday()), ((2027, 1, 4), 0));
    assert_eq!(monday().plus_days(-4).to_string(), "2026-12-31");
}
