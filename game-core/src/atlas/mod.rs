//! The Atlas: 36 Gauges boards on twelve real islands, which teach one idea at a time.
//!
//! The boards are data that a client brings, and [`Atlas::parse`] checks. An [`Island`] and a
//! [`Stop`] name them, so links and progress need no data.
//!
//! ```
//! use game_core::atlas::{Island, Stop};
//!
//! let last = Island::Hawaii.stops()[2];
//! assert_eq!(last.to_string(), "hawaii-3");
//! assert_eq!(last.next(), Stop::parse("sri-lanka-1"));
//! ```

mod island;
mod maps;
mod read;
mod stop;

pub use island::Island;
pub use maps::Atlas;
pub use read::AtlasError;
pub use stop::Stop;
