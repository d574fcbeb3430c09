use super::hint::Offer;
use super::points::{is_round, score_bounds};
use super::{Action, Attempt, Board, Level, MAX_LIVES, Outcome, Refusal, TestTool};

/// A game of level after level, with lives and a score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    seed: u32,
    lives: u8,
    score: u64,
    used_test_tools: bool,
    attempt: Attempt,
}

impl Run {
    /// A run at level 1. The seed picks its generated levels. In a strict run, no cell can be
    /// taken back except by [`Action::Reset`].
    pub fn new(seed: u32, strict: bool) -> Run {
        Run {
            seed,
            lives: MAX_LIVES,
            score: 0,
            used_test_tools: false,
            attempt: begin(Level::FIRST, strict),
        }
    }

    /// A saved run, unless play could not have led to it. With no lives it is an ended run.
    pub(super) fn resume(
        seed: u32,
        lives: u8,
        score: u64,
        used_test_tools: bool,
        attempt: Attempt,
    ) -> Option<Run> {
        let (level, hints) = (attempt.board().level().number(), attempt.hints());
        let (least, most) = score_bounds(level - 1).into_inner();
        // Test tools skip levels for no points, and give back the lives that hints took.
        let least = if used_test_tools { 0 } else { least };
        let lives_lost = MAX_LIVES.checked_sub(lives)?;
        let hints_paid = used_test_tools || hints <= lives_lost.min(MAX_LIVES - 1).into();
        let latest = attempt.won().map_or(0, |points| points.total());
        let scores = least.saturating_add(latest)..=most.saturating_add(latest);
        (hints_paid && scores.contains(&score) && is_round(score)).then_some(Run {
            seed,
            lives,
            score,
            used_test_tools,
            attempt,
        })
    }

    /// The board being played.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The seed that picks the generated levels.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The number of the level being played.
    pub fn level(&self) -> u32 {
        self.attempt.board().level().number()
    }

    /// The lives left.
    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// The points of all levels won. The sum stops at `u64::MAX`.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Whether only a reset takes cells back.
    pub fn is_strict(&self) -> bool {
        self.attempt.strict
    }

    /// Whether the last life is gone.
    pub fn is_over(&self) -> bool {
        self.lives == 0
    }

    /// Whether a test tool has changed the run, which then sets no high score.
    pub fn used_test_tools(&self) -> bool {
        self.used_test_tools
    }

    /// Whether [`Action::Reset`] would take the last life now.
    pub fn reset_ends_run(&self) -> bool {
        self.lives == 1 && !self.attempt.path().is_empty() && self.attempt.won().is_none()
    }

    /// Whether [`Action::Hint`] would take a life now. If not, it is free or refused.
    pub fn hint_costs_life(&self) -> bool {
        self.offer().is_ok_and(|offer| offer.is_new)
    }

    /// Plays an action.
    ///
    /// # Errors
    ///
    /// Why the action is refused, in which case nothing has changed.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        match action {
            Action::EndDrag => self.attempt.apply(action),
            _ if self.is_over() => Err(Refusal::RunOver),
            Action::NextLevel if self.attempt.won().is_none() => Err(Refusal::NotWon),
            Action::NextLevel => self.advance(),
            Action::Test(tool) => self.use_tool(tool),
            Action::Hint => {
                let offer = self.offer()?;
                self.lives -= u8::from(offer.is_new);
                Ok(Outcome::Hint(self.attempt.show(offer)))
            }
            _ => Ok(match self.attempt.apply(action)? {
                Outcome::Reset => self.lose_life(Outcome::Reset),
                Outcome::Won(points) => {
                    self.score = self.score.saturating_add(points.total());
                    Outcome::Won(points)
                }
                outcome => outcome,
            }),
        }
    }

    /// The hint that the run can afford, together with any reset that it calls for.
    fn offer(&self) -> Result<Offer, Refusal> {
        let offer = self.attempt.offer()?;
        let needs_reset = self.is_strict() && offer.hint.back_up > 0;
        match self.lives {
            ..=1 if offer.is_new => Err(Refusal::LastLife),
            2 if offer.is_new && needs_reset => Err(Refusal::HintEndsRun),
            _ => Ok(offer),
        }
    }

    fn use_tool(&mut self, tool: TestTool) -> Result<Outcome, Refusal> {
        let outcome = match tool {
            TestTool::NextLevel => self.advance()?,
            TestTool::LoseLife => self.lose_life(Outcome::LivesChanged),
            TestTool::GainLife if self.lives == MAX_LIVES => return Ok(Outcome::Unchanged),
            TestTool::GainLife => {
                self.lives += 1;
                Outcome::LivesChanged
            }
        };
        self.used_test_tools = true;
        Ok(outcome)
    }

    fn advance(&mut self) -> Result<Outcome, Refusal> {
        let level = Level::new(self.level() + 1, self.seed).ok_or(Refusal::LastLevel)?;
        self.attempt = begin(level, self.is_strict());
        Ok(Outcome::NextLevel)
    }

    fn lose_life(&mut self, if_alive: Outcome) -> Outcome {
        self.lives -= 1;
        if !self.is_over() {
            return if_alive;
        }
        self.attempt.forget_history();
        Outcome::GameOver
    }
}

fn begin(level: Level, strict: bool) -> Attempt {
    let mut attempt = Attempt::new(Board::new(level));
    attempt.strict = strict;
    attempt
}
