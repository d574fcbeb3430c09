//! The board settings that the player has pinned.

use game_core::basin::Locks;
use game_core::puzzle::Kind;
use leptos::prelude::*;

/// A puzzle's locks last for the visit, and are no part of a code or a save.
#[derive(Clone, Copy, Default)]
pub struct PanelLocks([RwSignal<Locks>; Kind::ALL.len()]);

impl PanelLocks {
    pub fn provide() {
        provide_context(PanelLocks::default());
    }

    pub fn of(kind: Kind) -> RwSignal<Locks> {
        expect_context::<PanelLocks>().0[kind as usize]
    }
}
