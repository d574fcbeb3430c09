//! The drafts in a player's saves.

use super::Draft;
use super::saved::Saved;
use crate::save::{Kept, Moment, Store};

impl Store {
    /// Every draft, the last changed first. A damaged one holds nothing.
    pub fn drafts(&self) -> Vec<Kept<Option<Draft>>> {
        read(self.documents())
    }

    /// The drafts that were deleted in this visit, the last deleted first.
    pub fn removed_drafts(&self) -> Vec<Kept<Option<Draft>>> {
        read(self.removed_documents())
    }

    /// The draft with this id, unless it is gone or damaged.
    pub fn draft(&self, id: &str) -> Option<Draft> {
        self.document::<Saved>(id)?.draft()
    }

    /// Saves a draft under `id`, in place of whatever is there.
    pub fn put_draft(&mut self, id: &str, draft: &Draft, now: Moment) {
        let base = self.document::<Saved>(id);
        self.put_document(id, base.as_ref(), &Saved::of(draft), now);
    }

    /// Deletes a draft. No import brings it back.
    pub fn remove_draft(&mut self, id: &str) {
        self.remove_document::<Saved>(id);
    }

    /// Brings back one of [`Store::removed_drafts`].
    pub fn restore_draft(&mut self, id: &str) {
        self.restore_document::<Saved>(id);
    }
}

fn read(all: Vec<Kept<Saved>>) -> Vec<Kept<Option<Draft>>> {
    let read = |kept: Kept<Saved>| Kept {
        id: kept.id,
        changed: kept.changed,
        document: kept.document.draft(),
    };
    all.into_iter().map(read).collect()
}
