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

/// The app's shared state, handed to every screen. It lasts as long as the page.
///
/// Hundreds of closures capture it, and a reference keeps each of them small.
pub type App = &'static State;

pub struct State {
    pub nav: &'static Nav,
    pub saves: &'static Saves,
    pub voice: &'static Voice,
    pub dialogs: &'static Dialogs,
    /// The locks on Basin's panel, which last for the visit.
    pub locks: RwSignal<Locks>,
}

impl State {
    pub fn start() -> App {
        let voice = lasting(Voice::new());
        let dialogs = lasting(Dialogs::new());
        let saves = Saves::start(voice);
        lasting(State {
            nav: Nav::start(saves, voice, dialogs),
            saves,
            voice,
            dialogs,
            locks: RwSignal::new(Locks::default()),
        })
    }
}

fn lasting<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}
