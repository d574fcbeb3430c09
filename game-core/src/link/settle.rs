use super::Link;
use crate::Date;
use crate::puzzle::{Grade, Kind};
use crate::save::{Moment, Store};
use crate::source::Source;

impl Link {
    /// Fills in what the link leaves to the saves or the clock, so that midnight or another tab does
    /// not change the board. The error is a date whose boards are not out yet.
    pub fn settled(self, store: &Store, now: Moment) -> Result<Link, Date> {
        Ok(match self {
            Link::Play(Source::Run) if store.run().is_none() => Link::Menu,
            Link::Play(Source::Daily(_, date)) if !now.has_begun_somewhere(date) => {
                return Err(date);
            }
            Link::Today(kind) => Source::Daily(kind, now.date()).into(),
            Link::Home(kind) => home(kind, store),
            link => link,
        })
    }
}

/// The board in play, or else an Easy one.
fn home(kind: Kind, store: &Store) -> Link {
    let in_play = store.in_play(kind);
    in_play.map_or(Link::Fresh(kind, Grade::Easy), Link::from)
}
