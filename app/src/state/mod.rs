//! What outlives a screen. The shell provides each as a context, and `get` fetches it.

mod locks;
mod nav;
mod saves;
mod sharing;
mod speech;
mod voice;

pub use locks::PanelLocks;
pub use nav::{Entry, Nav};
pub use saves::Saves;
pub use sharing::Sharing;
pub use speech::Speech;
pub use voice::Voice;
