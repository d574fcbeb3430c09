//! From a config or a code to its board, by the generator that it names.

use std::fmt;

mod v0;
mod v1;

use std::ops::Range;

use super::config::Version;
use super::{Board, Code, Config, Layout};
use crate::Job;
use crate::basin::Grade;
use crate::job::pause;
use crate::rng::Rng;

/// How many choices of gauges [`Layout::suggest`] tries.
const SUGGESTIONS: u32 = 200;

/// It stops early once so many of them fit.
const ENOUGH: u32 = 8;

impl Board {
    /// Makes the board that `code` stands for, in one attempt. Every code that a board gave has one.
    pub fn open(code: Code) -> Job<Option<Board>> {
        Job::new(board(code.config(), code.attempt()..code.attempt() + 1))
    }

    /// Makes the first board of `config` that has its grade, unless the config cannot reach it.
    pub fn generate(config: Config) -> Job<Option<Board>> {
        Job::new(board(config, 0..Code::ATTEMPTS))
    }
}

/// The first of `attempts` that succeeds.
pub(super) async fn board(config: Config, attempts: Range<u8>) -> Option<Board> {
    let terrain = v0::land(config).await;
    for attempt in attempts {
        let code = Code::new(config, attempt);
        let board = match config.version() {
            Version::V0 => v0::attempt(&terrain, code).await,
            Version::V1(tactic) => v1::attempt(&terrain, code, tactic).await,
        };
        if board.is_some() {
            return board;
        }
        pause().await;
    }
    None
}

/// Why [`Layout::suggest`] has nothing to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSuggestion {
    /// Every choice took more than [`Setup::MAX_GAUGES`](super::Setup::MAX_GAUGES).
    TooManyGauges,
    /// The clues that are there already finish the board, and more would only make it easier.
    AlreadySolved,
    /// Every choice that was tried made an easier board, or one that the eager player wins.
    TooEasy,
}

impl Layout {
    /// Adds gauges until the techniques of `grade` finish the board, and none that is spare.
    ///
    /// This is one random choice, which leans towards that grade and may fall short of it. Judge it
    /// by the [trace](Board::trace), or let [`Layout::suggest`] do so.
    pub fn with_gauges(&self, grade: Grade, seed: u32) -> Job<Option<Layout>> {
        let layout = self.clone();
        Job::new(async move { v0::choose(&layout, grade, &mut Rng::new(*b"gsug", &[seed])).await })
    }

    /// Adds the fewest gauges, of a bounded number of choices, that make a board of `grade`.
    pub fn suggest(&self, grade: Grade, seed: u32) -> Job<Result<Layout, NoSuggestion>> {
        self.suggest_reporting(grade, seed, |_| ())
    }

    pub(crate) fn suggest_reporting(
        &self,
        grade: Grade,
        seed: u32,
        report: impl Fn(u32) + 'static,
    ) -> Job<Result<Layout, NoSuggestion>> {
        let layout = self.clone();
        Job::new(async move {
            let mut rng = Rng::new(*b"gsug", &[seed]);
            let (mut fits, mut cause) = (Vec::new(), NoSuggestion::TooManyGauges);
            for tried in 0..SUGGESTIONS {
                report((100 * tried / SUGGESTIONS).max(100 * fits.len() as u32 / ENOUGH));
                pause().await;
                let Some(choice) = v0::choose(&layout, grade, &mut rng).await else {
                    continue;
                };
                cause = NoSuggestion::TooEasy;
                if let Ok(board) = Board::prove(choice.setup()).await
                    && v0::deserves(&board, grade).await
                {
                    fits.push(choice);
                } else if choice == layout {
                    return Err(NoSuggestion::AlreadySolved);
                }
                if fits.len() as u32 == ENOUGH {
                    break;
                }
            }
            let fewest = fits.into_iter().min_by_key(|fit| fit.gauges.len());
            fewest.ok_or(cause)
        })
    }
}

impl std::error::Error for NoSuggestion {}

impl fmt::Display for NoSuggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            NoSuggestion::TooManyGauges => "It would take too many gauges.",
            NoSuggestion::AlreadySolved => "The clues already solve the board, below that grade.",
            NoSuggestion::TooEasy => "No gauges were found that make these springs so hard.",
        })
    }
}
