//! From whatever a maker pastes to boards for a set.

use super::Item;
use crate::link::{self, Link, LinkError};
use crate::made::{self, Envelope, Made, Title};
use crate::pack::Pack;
use crate::puzzle::Boards;
use crate::save::Moment;
use crate::source::{NoBoard, Source};
use crate::{Date, Job, with_puzzle};

/// Why nothing was added to a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddError {
    /// The code or the link is at fault.
    Link(LinkError),
    /// The link is sound, but names no board.
    NoBoard,
    /// The boards of this day are not out yet.
    NotBegun(Date),
    /// There is room for only so many more boards.
    Full(usize),
}

/// The boards of any code, link or message: one board, or all those of a pack or a set.
pub fn gather(pasted: &str, now: Moment) -> Job<Result<Vec<Item>, AddError>> {
    let query = link::read_any(pasted);
    Job::new(async move {
        let query = query.map_err(AddError::Link)?;
        let source = match Link::parse(&query).map_err(AddError::Link)? {
            Link::Set(set) => return Ok(set.items().to_vec()),
            Link::Pack => {
                let pack = Pack::from_query(&query).ok_or(AddError::NoBoard)?;
                let entries = pack.map_err(AddError::Link)?.contents.make(|_| ());
                let entries = entries.joined().await.into_iter();
                return Ok(entries.filter_map(|it| Item::new(it.source, "")).collect());
            }
            Link::Play(Source::InSet(place)) => return Ok(vec![place.item().clone()]),
            Link::Today(kind) => Source::Daily(kind, now.date()),
            Link::Workshop => Source::Made(Envelope::parse(&query).or(Err(AddError::NoBoard))?),
            link => link.source().ok_or(AddError::NoBoard)?,
        };
        if let Some(date) = source.date().filter(|&date| !now.has_begun_somewhere(date)) {
            return Err(AddError::NotBegun(date));
        }
        let lasting = with_puzzle!(source.kind(), P => lasting::<P>(source));
        match lasting.joined().await {
            Ok(item) => Ok(vec![item.ok_or(AddError::NoBoard)?]),
            Err(NoBoard::Made(error)) => Err(AddError::Link(LinkError::Made(error))),
            Err(_) => Err(AddError::NoBoard),
        }
    })
}

/// Makes the board, to be sure of it. A day's then goes by its code, and a lesson's as if handmade.
fn lasting<P: Boards>(source: Source) -> Job<Result<Option<Item>, NoBoard>> {
    source.board::<P>().map(move |board| {
        let (board, kind) = (board?, source.kind());
        let coded = || Some(Source::Code(kind, P::write_code(P::code(&board)?)));
        let copied = || {
            let (board, title) = (made::Board::of(&board)?, Title::default());
            Some(Source::Made(Made { board, title }.envelope()))
        };
        Ok(Item::new(source, "").or_else(|| Item::new(coded().or_else(copied)?, "")))
    })
}
