//! Every word that a player sees or hears. The words themselves are in `locales/`.

mod argument;
mod catalogue;
pub mod format;
mod language;
pub mod phrases;

pub use argument::Argument;
pub use catalogue::follow_page;
pub use language::Language;

/// A struct for each message, written by `build.rs`.
#[allow(non_camel_case_types)]
pub mod messages {
    use super::argument::Value;
    use super::catalogue::{filled, plain};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The text of a message: `t!(common_undo)`, `t!(basin_locked, cell, gold = 4)`.
///
/// The compiler checks the id and the names of the arguments against the English catalogue.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::i18n::messages::$id {
            $($name: {
                use $crate::i18n::Argument as _;
                $crate::i18n::t!(@value $name $($value)?).to_argument()
            }),*
        }
        .text()
    };
}
pub(crate) use t;
