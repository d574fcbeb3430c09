//! The site's address, and how fast the browser lets it change.

use leptos::prelude::location;

/// Safari throws at the 101st write to the history in 30 seconds. These two stay below that.
const BURST: f64 = 35.0;
const MILLISECONDS_PER_WRITE: f64 = 500.0;

/// The full address of this site with `query`, wherever the site is hosted.
pub fn with_query(query: &str) -> String {
    let location = location();
    let parts = [location.origin(), location.pathname()];
    parts.map(Result::unwrap_or_default).concat() + query
}

pub fn has_fragment() -> bool {
    location().hash().is_ok_and(|fragment| !fragment.is_empty())
}

/// Paces writes to the history, since the router panics if the browser refuses one.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    /// When the writes so far will all have been earned back.
    repaid_at: f64,
}

impl Allowance {
    /// Takes one write at `now`, or says how many milliseconds to wait for one.
    pub fn take(&mut self, now: f64) -> Result<(), u32> {
        let repaid_at = self.repaid_at.max(now) + MILLISECONDS_PER_WRITE;
        let wait = repaid_at - now - BURST * MILLISECONDS_PER_WRITE;
        if wait > 0.0 {
            return Err(wait.ceil() as u32);
        }
        self.repaid_at = repaid_at;
        Ok(())
    }
}
