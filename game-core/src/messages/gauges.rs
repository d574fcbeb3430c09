//! Why a Gauges move, setup or config is refused.

use std::error::Error;
use std::fmt;

use crate::gauges::{Config, NoSuggestion, OutOfRange, Refusal, Setup, SetupError};

impl Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::OffBoard => f.write_str("That cell is not on the board."),
            Refusal::Sea(cell) => write!(f, "{cell} is sea."),
            Refusal::Shore(cell) => write!(f, "{cell} is shore, and springs rise inland."),
            Refusal::Gauge(cell) => write!(f, "{cell} has a gauge."),
            Refusal::Spring(cell) => write!(f, "{cell} has a spring."),
            Refusal::NoStroke => f.write_str("No stroke is under way."),
            Refusal::NoDryLand => f.write_str("No dry land is left to cross out."),
            Refusal::NothingPinned => f.write_str("No catchment is shaded."),
            Refusal::NoConclusion => f.write_str("No hint has reached its conclusion."),
            Refusal::NothingToUndo => f.write_str("There is nothing to undo."),
            Refusal::NothingToRedo => f.write_str("There is nothing to redo."),
            Refusal::NothingToRestart => f.write_str("The board is already clear."),
            Refusal::AlreadySolved => f.write_str("The board is solved."),
            Refusal::AnswerShown => f.write_str("The answer is showing. Restart to hide it."),
        }
    }
}

impl Error for SetupError {}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::Terrain(cause) => cause.fmt(f),
            SetupError::TooMuchInland(cells) => {
                let most = Setup::MAX_INLAND;
                write!(f, "{cells} cells are inland, and the most is {most}.")
            }
            SetupError::SpringCount(count) => {
                let most = Setup::MAX_SPRINGS;
                write!(f, "A board has 1 to {most} springs, not {count}.")
            }
            SetupError::GaugeCount(count) => {
                let most = Setup::MAX_GAUGES;
                write!(f, "A board has up to {most} gauges, not {count}.")
            }
            SetupError::SpringNotInland(cell) => write!(f, "The spring at {cell} is not inland."),
            SetupError::GaugeNotOnLand(cell) => write!(f, "The gauge at {cell} is not on land."),
            SetupError::GoldNotOnShore(cell) => write!(f, "{cell} is gold, but is not shore."),
            SetupError::SpringOnGauge(cell) => write!(f, "{cell} has a spring and a gauge."),
            SetupError::Repeated(cell) => write!(f, "{cell} is given twice."),
            SetupError::Reading(cell) => {
                write!(f, "The gauge at {cell} reads more springs than there are.")
            }
            SetupError::NoAnswer => f.write_str("No placing fits these clues."),
            SetupError::Stuck(open) => write!(f, "Reasoning stops with {open} cells open."),
        }
    }
}

impl Error for OutOfRange {}

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let OutOfRange(axis, value) = *self;
        let (low, high) = Config::range(axis).into_inner();
        write!(f, "{axis:?} must be from {low} to {high}, not {value}.")
    }
}

impl Error for NoSuggestion {}

impl fmt::Display for NoSuggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            NoSuggestion::TooManyGauges => "It would take too many gauges.",
            NoSuggestion::AlreadySolved => "The clues already solve the board, below that grade.",
            NoSuggestion::TooEasy => "No gauges were found that make these springs so hard.",
        })
    }
}
