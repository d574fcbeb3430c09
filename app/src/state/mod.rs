//! What outlives a screen: where the player is, their saves, and what they are being told.

mod dialogs;
mod nav;
mod saves;
mod voice;

use game_core::basin::Locks;
use leptos::prelude::RwSignal;

pub use dialogs::{Dialog, Dialogs, Tone};
pub use nav::Nav;
pub use saves::Saves;
pub use voice::{Line, Voice};

/// The app's shared state, handed to every screen.
#[derive(Clone, Copy)]
pub struct App {
    pub nav: Nav,
    pub saves: Saves,
    pub voice: Voice,
    pub dialogs: Dialogs,
    /// The locks on Basin's panel, which last for the visit.
    pub locks: RwSignal<Locks>,
}

impl App {
    pub fn new() -> App {
        let voice = Voice::new();
        let dialogs = Dialogs::new();
        let saves = Saves::new(voice);
        App {
            nav: Nav::new(saves, voice, dialogs),
            saves,
            voice,
            dialogs,
            locks: RwSignal::new(Locks::default()),
        }
    }
}
