use super::saved::Saved;
use super::{Draft, Editor, Kind};
use crate::save::{Moment, Store};

/// An [`Editor`] whose draft has a place in the saves. Only a change is ever saved, so opening a
/// draft leaves its date alone, and an older copy overwrites nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    /// The draft, with its undo and redo.
    pub editor: Editor,
    id: String,
    /// The draft as it was last loaded or saved.
    base: Draft,
}

impl Desk {
    /// Takes up the draft with this id, unless it is gone or damaged.
    pub fn open(store: &Store, id: &str) -> Option<Desk> {
        Some(Desk::new(id.to_owned(), store.draft(id)?))
    }

    /// Takes up the draft that was changed last, or else a blank one.
    pub fn latest(store: &Store, entropy: u64) -> Desk {
        let mut drafts = store.drafts().into_iter();
        let last = drafts.find_map(|kept| Some(Desk::new(kept.id, kept.document?)));
        last.unwrap_or_else(|| Desk::new(new_id(entropy), Draft::blank(Kind::Basin)))
    }

    /// Takes up the saved draft that equals `draft`, or else saves it. A blank one is saved only
    /// once it is changed.
    pub fn start(store: &mut Store, draft: Draft, entropy: u64, now: Moment) -> Desk {
        let mut drafts = store.drafts().into_iter();
        let equal = drafts.find(|kept| kept.document.as_ref() == Some(&draft));
        let id = equal.map_or_else(|| new_id(entropy), |kept| kept.id);
        if draft != Draft::blank(draft.canvas.kind()) {
            store.put_draft(&id, &draft, now);
        }
        Desk::new(id, draft)
    }

    /// What the draft is saved under.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The draft as it stands.
    pub fn draft(&self) -> &Draft {
        self.editor.draft()
    }

    /// Saves any change. If the draft was changed elsewhere too, that version becomes a draft of
    /// its own, and the answer is `true`.
    pub fn save(&mut self, store: &mut Store, now: Moment) -> bool {
        let base = std::mem::replace(&mut self.base, self.editor.draft().clone());
        store.put_document(
            &self.id,
            Some(&Saved::of(&base)),
            &Saved::of(&self.base),
            now,
        )
    }

    /// Takes over a change that was made elsewhere, and says whether there was one.
    pub fn catch_up(&mut self, store: &Store) -> bool {
        let Some(saved) = store.draft(&self.id).filter(|saved| *saved != self.base) else {
            return false;
        };
        self.editor.catch_up(saved.clone());
        self.base = saved;
        true
    }

    fn new(id: String, base: Draft) -> Desk {
        let editor = Editor::new(base.clone());
        Desk { editor, id, base }
    }
}

fn new_id(entropy: u64) -> String {
    format!("{entropy:016x}")
}
