//! The boards that a draft can start from.

use super::{Draft, Kind};
use crate::basin::{self, Locks};
use crate::link::{self, Link, LinkError};
use crate::made::{Board, Envelope, Made, ReadError, Title};
use crate::puzzle::{self, Grade, Wish};
use crate::save::Moment;
use crate::{Date, Job, gauges, source, villages};

/// A board to start from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A new board of this puzzle and grade, which the number picks.
    New(Kind, Grade, u64),
    /// The board of a code, a day or a lesson.
    Link(Link),
    /// A handmade board.
    Made(Envelope),
}

/// Why there is no board to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceError {
    /// The code or the link is at fault.
    Link(LinkError),
    /// The link to a handmade board is at fault.
    Made(ReadError),
    /// The link is sound, but to no board of Basin, Gauges or Villages.
    NoBoard,
    /// The boards of this day are not out yet.
    NotBegun(Date),
    /// The generator gave no board.
    NotFound,
}

impl Source {
    /// Reads any puzzle's code or link, as people paste them.
    pub fn parse(text: &str) -> Result<Source, SourceError> {
        let query = link::read_any(text).map_err(SourceError::Link)?;
        Ok(match Envelope::parse(&query) {
            Ok(envelope) => Source::Made(envelope),
            Err(_) => Source::Link(Link::parse(&query).map_err(SourceError::Link)?),
        })
    }

    /// Makes or solves the board, and gives a draft of it.
    pub fn open(self, now: Moment) -> Job<Result<Draft, SourceError>> {
        Job::new(async move {
            Ok(match self {
                Source::New(kind, grade, entropy) => generate(kind, grade, entropy).await?.into(),
                Source::Link(link) => follow(link, now).await?.into(),
                Source::Made(envelope) => {
                    let made = envelope.open().joined().await;
                    made.map_err(SourceError::Made)?.into()
                }
            })
        })
    }
}

impl From<Board> for Draft {
    fn from(board: Board) -> Draft {
        let title = Title::default();
        Draft::from(Made { board, title })
    }
}

async fn generate(kind: Kind, grade: Grade, entropy: u64) -> Result<Board, SourceError> {
    let kind = match kind {
        Kind::Basin => puzzle::Kind::Basin,
        Kind::Gauges => puzzle::Kind::Gauges,
        Kind::Villages => puzzle::Kind::Villages,
    };
    let search = source::Source::search(kind, Wish::Grade(grade), None, Locks::default(), entropy);
    make(search.joined().await.ok_or(SourceError::NotFound)?).await
}

async fn follow(link: Link, now: Moment) -> Result<Board, SourceError> {
    let source = match link {
        Link::Today(kind) => source::Source::Daily(kind, now.date()),
        link => link.source().ok_or(SourceError::NoBoard)?,
    };
    match source.date() {
        Some(date) if !now.has_begun_somewhere(date) => Err(SourceError::NotBegun(date)),
        _ => make(source).await,
    }
}

async fn make(source: source::Source) -> Result<Board, SourceError> {
    let board = match source.kind() {
        puzzle::Kind::Basin => source
            .board::<basin::Game>()
            .joined()
            .await
            .map(Board::Basin),
        puzzle::Kind::Gauges => source
            .board::<gauges::Game>()
            .joined()
            .await
            .map(Board::Gauges),
        puzzle::Kind::Villages => source
            .board::<villages::Game>()
            .joined()
            .await
            .map(Board::Villages),
        _ => return Err(SourceError::NoBoard),
    };
    board.or(Err(SourceError::NotFound))
}
