//! The Atlas: 36 Gauges boards on twelve real islands, which teach one idea at a time.
//!
//! The boards are data, in `islands.txt`. An [`Island`] and a [`Stop`] name them.
//!
//! ```
//! use game_core::atlas::{Island, Stop};
//!
//! let last = Island::Hawaii.stops()[2];
//! assert_eq!(last.to_string(), "hawaii-3");
//! assert_eq!(last.next(), Stop::parse("sri-lanka-1"));
//! ```

mod island;
mod read;
mod stop;

pub use island::Island;
pub use stop::Stop;
