//! The board settings that the player has pinned.

use game_core::basin::Locks;
use leptos::prelude::*;

/// A puzzle's locks last for the visit, and are no part of a code or a save.
#[derive(Clone, Copy, Default)]
pub struct PanelLocks {
    pub basin: RwSignal<Locks>,
    pub gauges: RwSignal<Locks>,
}

impl PanelLocks {
    pub fn provide() {
        provide_context(PanelLocks::default());
    }

    pub fn get() -> PanelLocks {
        expect_context()
    }
}
