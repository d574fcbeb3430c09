//! Components that games and pages share, and that use the app's state.

mod language;
mod link;
pub mod link_errors;
pub mod markup;
mod page;
mod share;
mod shelf;
mod status;

pub use language::LanguagePicker;
pub use link::{MenuLink, QueryLink, ScreenLink};
pub use page::{Page, Section};
pub use share::{CopyDialog, ShareButton};
pub use shelf::{DeleteButton, ShelfRow};
pub use status::StatusLine;
