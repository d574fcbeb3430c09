use super::{Action, Attempt, Outcome, Refusal, Run};
use crate::save::{Moment, PlayError, Refresh, Store};
use crate::session::Play;

impl Play<Attempt> for Run {
    fn game(&self) -> &Attempt {
        self.attempt()
    }

    fn play(&mut self, store: &mut Store, action: Action, now: Moment) -> Result<Outcome, Refusal> {
        store
            .play_run(self, action, now)
            .map_err(|error| match error {
                PlayError::Refused(refusal) => refusal,
                PlayError::MovedOn => Refusal::MovedOn,
                _ => Refusal::RunEnded,
            })
    }

    fn refresh(&mut self, store: &Store) -> Refresh {
        match self.is_over() {
            true => Refresh::Unchanged,
            false => store.refresh_run(self),
        }
    }
}
