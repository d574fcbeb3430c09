//! What comes of a move in Water Path, and the moves that are asked about first.

use game_core::Cell;
use game_core::link::Link;
use game_core::path::{Action, Attempt, Level, Outcome, Refusal, Run, SubmitError, WELL};
use game_core::save::Store;
use game_core::session::Play;

use super::words;
use crate::i18n::t;
use crate::play::{Table, Told};
use crate::state::Entry;

/// One of Water Path's own dialogs.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    FailedSubmit(SubmitError),
    BuyHint,
    LastLife,
    GameOver,
    Logic,
}

impl Told for Attempt {
    type Hand = Option<Dialog>;

    fn names() -> [String; 2] {
        [t!(path_name), t!(common_daily_path)]
    }

    fn accepted(table: Table<Attempt>, action: Action, outcome: Outcome) {
        let attempt = &*table.game();
        let end = attempt.entrance();
        let and_end = |done: String| format!("{done} {}", words::path_end(attempt));
        table.status.say(match (action, outcome) {
            (Action::Stroke(_), _) => {
                // Focus follows a stroke, and the cell's name says the rest.
                table.grid.focus(end);
                words::arrival(attempt).unwrap_or_default()
            }
            (Action::DragTo(_), Outcome::Unchanged) => return,
            (Action::DragTo(_), _) => String::new(),
            // A drag that ended on a refusal leaves the reason showing.
            (Action::EndDrag, _) if table.status.is_refusal() => return,
            (Action::EndDrag, _) => words::path_end(attempt),
            (Action::Reset, Outcome::Unchanged) => t!(path_nothing_to_reset),
            (_, Outcome::Unchanged | Outcome::LivesChanged | Outcome::Won(_)) => String::new(),
            (_, Outcome::Laid(_)) => {
                words::arrival(attempt).unwrap_or_else(|| t!(path_laid, cell = end))
            }
            (_, Outcome::Removed(count)) => and_end(t!(path_removed, count)),
            (_, Outcome::Undone) => and_end(t!(common_undone)),
            (_, Outcome::Redone) => and_end(t!(common_redone)),
            (_, Outcome::Reset) => t!(path_cleared),
            (_, Outcome::Hint(hint)) => words::hint(&hint, table.is_run_that(Run::is_strict)),
            (_, Outcome::GameOver) => {
                table.set_hand(Some(Dialog::GameOver));
                String::new()
            }
            (_, Outcome::NextLevel) => {
                table.guard.settle();
                table.grid.enter(WELL);
                words::tip(table.level())
            }
        });
    }

    fn refused(table: Table<Attempt>, refusal: Refusal) {
        match refusal {
            Refusal::Submit(error) => table.set_hand(Some(Dialog::FailedSubmit(error))),
            Refusal::RunEnded => table.leave_ended_run(),
            _ => table.refuse(words::refusal(refusal), refusal.cell()),
        }
        if refusal == Refusal::MovedOn {
            table.frame.reset();
            table.guard.settle();
        }
    }

    fn entrance(&self) -> Cell {
        self.path().last().copied().unwrap_or(WELL)
    }

    fn run(store: &Store) -> Option<Box<dyn Play<Attempt>>> {
        Some(Box::new(store.run()?))
    }
}

impl Table<Attempt> {
    pub(super) fn run(self) -> Option<Run> {
        self.kept_as()
    }

    pub(super) fn is_run_that(self, test: fn(&Run) -> bool) -> bool {
        self.run().as_ref().is_some_and(test)
    }

    pub(super) fn level(self) -> Level {
        self.game().board().level()
    }

    pub(super) fn is_won(self) -> bool {
        self.game().won().is_some()
    }

    /// Submits the path, or shows the result again.
    pub(super) fn submit(self) {
        match self.is_won() {
            true if self.frame.has_result() => {}
            true => self.frame.show_result(),
            false => _ = self.act(Action::Submit),
        }
    }

    pub(super) fn leave_ended_run(self) {
        self.nav.visit(Link::Menu, Entry::Replace);
        self.status.notify(&t!(path_run_ended));
    }
}
