use serde::{Deserialize, Serialize};

/// A network that watered every village, and the help that was had by then.
///
/// Scores order from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    /// Whether a par network was on display.
    pub gave_up: bool,
    /// The drops that were dug.
    pub drops: u32,
    /// The hints that were taken.
    pub hints: u32,
}

impl Score {
    /// Three at par, two at one drop over, and otherwise or after giving up one.
    pub fn stars(self, par: u32) -> u8 {
        match (self.gave_up, self.drops.saturating_sub(par)) {
            (false, 0) => 3,
            (false, 1) => 2,
            _ => 1,
        }
    }
}
