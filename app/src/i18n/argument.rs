//! What can stand in a message.

use fluent_bundle::FluentValue;
use game_core::{Cell, Date};

use super::format;

pub type Value = FluentValue<'static>;

/// Numbers stay numbers, so that a message can choose its plural. All else becomes text.
pub trait Argument {
    fn to_argument(&self) -> Value;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn to_argument(&self) -> Value {
                Value::from(*self)
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i32, i64);

impl Argument for str {
    fn to_argument(&self) -> Value {
        Value::from(self.to_owned())
    }
}

impl Argument for Cell {
    fn to_argument(&self) -> Value {
        Value::from(self.to_string())
    }
}

impl Argument for Date {
    fn to_argument(&self) -> Value {
        Value::from(format::long_date(*self))
    }
}
