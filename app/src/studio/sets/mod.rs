//! Sets: the shelf of those that were made, the editor of one, and the overview that its link opens.

mod adding;
mod editor;
mod overview;
mod rows;
mod shelf;

use game_core::link::Link;
use game_core::set::{Outline, Set};

pub use editor::SetEditor;
pub use overview::SetOverview;
pub use shelf::SetShelf;

use crate::i18n::t;
use crate::platform::entropy;
use crate::state::{Nav, Saves, Sharing};

/// Opens the editor on a new set: an empty one, which is saved once it changes, or a copy.
pub fn start(saves: Saves, nav: Nav, copied: Option<&Set>) {
    let id = format!("{:016x}", entropy::draw());
    if let Some(set) = copied {
        saves.with(|store, now| store.put_document(&id, None, &Outline::of(set, now), now));
    }
    nav.go(Link::SetEditor(id));
}

/// Shares the link that plays a set.
pub fn share(sharing: Sharing, name: &str, query: &str) {
    sharing.share(&t!(sets_shared, name), query);
}

fn name_of(outline: &Outline) -> String {
    match outline.title.trim() {
        "" => t!(sets_untitled),
        title => title.to_owned(),
    }
}
