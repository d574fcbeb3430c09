//! Shares a result: by the share sheet, the clipboard, or else a dialog to copy from.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::status::Status;
use crate::i18n::t;
use crate::platform::share::{Shared, copy, share};
use crate::platform::{address, clock};

/// How long a button says that it has copied.
const COPIED_MILLISECONDS: u32 = 2000;

#[derive(Clone, Copy)]
pub struct Sharing {
    /// Text that the player will have to copy by hand.
    pub uncopied: RwSignal<Option<String>>,
    /// Whether text has just gone to the clipboard.
    pub has_copied: RwSignal<bool>,
    status: Status,
}

impl Sharing {
    pub fn provide() {
        provide_context(Sharing {
            uncopied: RwSignal::new(None),
            has_copied: RwSignal::new(false),
            status: Status::get(),
        });
    }

    pub fn get() -> Sharing {
        expect_context()
    }

    /// Shares a line of text, and the site's address with `query`.
    pub fn share(self, summary: &str, query: &str) {
        self.send(format!("{summary}\n{}", address::with_query(query)));
    }

    /// Shares a text as it is.
    pub fn send(self, text: String) {
        self.hand_over(text, true);
    }

    pub fn copy(self, text: String) {
        self.hand_over(text, false);
    }

    fn hand_over(self, text: String, offers_sheet: bool) {
        spawn_local(async move {
            let outcome = match offers_sheet {
                true => share(&text).await,
                false => copy(&text).await,
            };
            match outcome {
                Shared::Sheet => {}
                Shared::Copied => {
                    self.status.say(t!(shell_copied));
                    self.has_copied.set(true);
                    clock::after(COPIED_MILLISECONDS, move || self.has_copied.set(false));
                }
                Shared::Failed => self.uncopied.set(Some(text)),
            }
        });
    }
}
