//! Why a plan is no board, or the link of a handmade one does not open.

use std::error::Error;
use std::fmt;

use crate::made::{Flaw, NoGauges, ReadError};

impl Error for Flaw {}
impl Error for NoGauges {}
impl Error for ReadError {}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Flaw::NoLand => f.write_str("There is no land."),
            Flaw::LongShore { most } => write!(f, "More than {most} cells are shore."),
            Flaw::TooMuchInland { most } => write!(f, "More than {most} cells are inland."),
            Flaw::NoSprings => f.write_str("There is no spring."),
            Flaw::TooManySprings { most } => write!(f, "There are more than {most} springs."),
            Flaw::TooManyGauges { most } => write!(f, "There are more than {most} gauges."),
            Flaw::SpringNotInland(cell) => write!(f, "The spring at {cell} is not inland."),
            Flaw::GaugeNotOnLand(cell) => write!(f, "The gauge at {cell} is not on land."),
            Flaw::SpringOnGauge(cell) => write!(f, "{cell} has a spring and a gauge."),
            Flaw::NoWell => f.write_str("There is no well."),
            Flaw::SecondWell(cell) => write!(f, "There is a second well at {cell}."),
            Flaw::VillageCount(count) => write!(f, "A board has 2 to 5 villages, not {count}."),
            Flaw::WalledOff(cell) => write!(f, "The village at {cell} is walled off."),
            Flaw::NothingToDig => f.write_str("Every village has water already."),
            Flaw::Malformed => f.write_str("That describes no board."),
        }
    }
}

impl fmt::Display for NoGauges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use crate::gauges::NoSuggestion;
        match self {
            NoGauges::NotABoard => f.write_str("That is not yet a Gauges board."),
            NoGauges::TooMany => NoSuggestion::TooManyGauges.fmt(f),
            NoGauges::AlreadySolved => NoSuggestion::AlreadySolved.fmt(f),
            NoGauges::TooEasy => NoSuggestion::TooEasy.fmt(f),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ReadError::Flawed(flaw) => return flaw.fmt(f),
            ReadError::Size { size, least, most } => {
                return write!(f, "A side has {least} to {most} cells, not {size}.");
            }
            ReadError::Undrained(cell) => return write!(f, "{cell} does not drain to the ocean."),
            ReadError::NoBoard => "That holds no handmade board.",
            ReadError::TooLong => "That link is too long to be one of ours.",
            ReadError::CutShort => "That link is cut short.",
            ReadError::Changed => "That link is mistyped, or was changed on its way.",
            ReadError::Newer => "That board comes from a newer Wellspring.",
            ReadError::TitleCutShort => "The title in that link is cut short.",
            ReadError::TitleChanged => "The title in that link was changed.",
            ReadError::NoAnswer => "That board has no answer.",
            ReadError::Ambiguous => "That board has more than one answer.",
            ReadError::GaveUp => "The search for that board's springs took too long.",
        })
    }
}
