//! The boards that a draft can start from.

use super::{Draft, Kind};
use crate::basin::{self, Locks};
use crate::link::{self, Link, LinkError};
use crate::made::{Board, Envelope, Made, Title};
use crate::puzzle::{self, Grade, Wish};
use crate::save::Moment;
use crate::source::Source;
use crate::{Date, Job, gauges, villages};

/// Why there is no board to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartError {
    /// The code or the link is at fault.
    Link(LinkError),
    /// The link is sound, but to no board of Basin, Gauges or Villages.
    NoBoard,
    /// The boards of this day are not out yet.
    NotBegun(Date),
    /// The generator gave no board.
    NotFound,
}

impl Draft {
    /// A draft of a new board of this grade, which `entropy` picks.
    pub fn generated(kind: Kind, grade: Grade, entropy: u64) -> Job<Result<Draft, StartError>> {
        let wish = Wish::Grade(grade);
        let search = Source::search(kind.into(), wish, None, Locks::default(), entropy);
        Job::new(async move { make(search.joined().await.ok_or(StartError::NotFound)?).await })
    }

    /// A draft of the board of any code or link, as people paste them.
    pub fn pasted(text: &str, now: Moment) -> Job<Result<Draft, StartError>> {
        let source = read(text, now);
        Job::new(async move { make(source?).await })
    }
}

impl From<Board> for Draft {
    fn from(board: Board) -> Draft {
        let title = Title::default();
        Draft::from(Made { board, title })
    }
}

impl From<Kind> for puzzle::Kind {
    fn from(kind: Kind) -> puzzle::Kind {
        match kind {
            Kind::Basin => puzzle::Kind::Basin,
            Kind::Gauges => puzzle::Kind::Gauges,
            Kind::Villages => puzzle::Kind::Villages,
        }
    }
}

fn read(text: &str, now: Moment) -> Result<Source, StartError> {
    let query = link::read_any(text).map_err(StartError::Link)?;
    let source = match Link::parse(&query).map_err(StartError::Link)? {
        Link::Today(kind) => Source::Daily(kind, now.date()),
        Link::Workshop if link::value(&query, "board").is_some() => {
            let made = Envelope::parse(&query).map_err(LinkError::Made);
            Source::Made(made.map_err(StartError::Link)?)
        }
        link => link.source().ok_or(StartError::NoBoard)?,
    };
    match source.date() {
        Some(date) if !now.has_begun_somewhere(date) => Err(StartError::NotBegun(date)),
        _ => Ok(source),
    }
}

async fn make(source: Source) -> Result<Draft, StartError> {
    if let Source::Made(envelope) | Source::Trial(envelope) = source {
        let made = envelope.open().joined().await.map_err(LinkError::Made);
        return made.map(Draft::from).map_err(StartError::Link);
    }
    let board = match source.kind() {
        puzzle::Kind::Basin => (source.board::<basin::Game>().joined().await).map(Board::Basin),
        puzzle::Kind::Gauges => (source.board::<gauges::Game>().joined().await).map(Board::Gauges),
        puzzle::Kind::Villages => {
            (source.board::<villages::Game>().joined().await).map(Board::Villages)
        }
        _ => return Err(StartError::NoBoard),
    };
    board.map(Draft::from).or(Err(StartError::NotFound))
}
