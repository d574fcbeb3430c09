//! What outlives a screen. The shell provides each as a context, and `get` fetches it.

mod locale;
mod locks;
mod nav;
mod saves;
mod sharing;
mod status;

pub use locale::Locale;
pub use locks::PanelLocks;
pub use nav::{Entry, Nav};
pub use saves::Saves;
pub use sharing::Sharing;
pub use status::{Remedy, Status};
