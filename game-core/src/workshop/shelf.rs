//! The drafts in a player's saves.

use super::Draft;
use super::saved::Saved;
use crate::save::{Moment, Store};

impl Store {
    /// Every draft with its id, the last worked on first. A damaged one has only its id.
    pub fn drafts(&self) -> Vec<(String, Option<Draft>)> {
        let all = self.documents::<Saved>().into_iter();
        all.map(|kept| (kept.id, kept.document.draft())).collect()
    }

    /// The draft with this id, unless it is gone or damaged.
    pub fn draft(&self, id: &str) -> Option<Draft> {
        self.document::<Saved>(id)?.draft()
    }

    /// Saves a draft under `id`.
    pub fn put_draft(&mut self, id: &str, draft: &Draft, now: Moment) {
        let base = self.document::<Saved>(id);
        self.put_document(id, base.as_ref(), &Saved::of(draft), now);
    }

    /// The id to keep `draft` under: that of an equal draft, or else a new one.
    pub fn id_for_draft(&self, draft: &Draft, entropy: u64) -> String {
        let mut all = self.drafts().into_iter();
        let equal = all.find(|(_, other)| other.as_ref() == Some(draft));
        equal.map_or_else(|| format!("{entropy:016x}"), |(id, _)| id)
    }

    /// Deletes a draft.
    pub fn remove_draft(&mut self, id: &str) {
        self.remove_document::<Saved>(id);
    }
}
