//! Reasoning about clues as bounds on sets of cells.
//!
//! The generator keeps or drops a gauge by what this solver makes of it, so the techniques and the
//! order in which they are tried decide released boards. A new technique goes above the others.

mod count;
mod exact;
mod knowledge;
mod shortcuts;
mod techniques;

pub(super) use exact::answers;
pub(super) use knowledge::{Bound, Knowledge};
pub(super) use shortcuts::{eager_can_win, finishes_within};
pub(super) use techniques::Deduction;
