//! The boards that a draft can start from.

use std::sync::Arc;

use super::{Draft, Kind};
use crate::basin::{self, CodeError, Locks, Walls};
use crate::code::CodeFault;
use crate::link::{self, Link, LinkError};
use crate::made::{Board, Envelope, Made, ReadError, Title};
use crate::puzzle::Grade;
use crate::save::Moment;
use crate::{Date, Job, gauges, villages};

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
        match Envelope::parse(text) {
            Err(ReadError::NoBoard) => read_link(text).map(Source::Link).map_err(SourceError::Link),
            made => made.map(Source::Made).map_err(SourceError::Made),
        }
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

fn read_link(text: &str) -> Result<Link, LinkError> {
    let of_basin = link::read_code(text).map(Link::Basin);
    let of_gauges = link::read_pasted(text, "gauges", str::parse).map(Link::Gauges);
    let of_villages = link::read_pasted(text, "villages", villages::Config::from_code);
    let readings = [of_gauges, of_villages.map(Link::Villages), of_basin];
    if let Some(&Ok(link)) = readings.iter().find(|reading| reading.is_ok()) {
        return Ok(link);
    }
    if let Some((_, query)) = text
        .split_once('?')
        .filter(|(_, query)| query.contains('='))
    {
        return Link::parse(query);
    }
    // A Basin code may begin with any letter, but the others are never of its length.
    let is_other_length = matches!(of_basin, Err(LinkError::Code(CodeError::Length(_))));
    let is_meant = |reading: &Result<Link, LinkError>| {
        is_other_length && *reading != Err(LinkError::Fault(CodeFault::OtherKind))
    };
    readings.into_iter().find(is_meant).unwrap_or(of_basin)
}

async fn generate(kind: Kind, grade: Grade, entropy: u64) -> Result<Board, SourceError> {
    let locks = Locks::default();
    let board = match kind {
        Kind::Basin => {
            let any = basin::Config::new(7, 2, Walls::NONE, 2, 5, 0);
            let any = any.expect("the settings are in range");
            let search = basin::Board::search(grade, any, locks, entropy);
            search.joined().await.map(of_basin)
        }
        Kind::Gauges => {
            let any = gauges::Config::default().with_grade(grade);
            let search = gauges::Board::search(any, locks, entropy);
            search.joined().await.map(of_gauges)
        }
        Kind::Villages => Some(villages_of(villages::Config::new(grade, entropy as u32)).await),
    };
    board.ok_or(SourceError::NotFound)
}

async fn follow(link: Link, now: Moment) -> Result<Board, SourceError> {
    let day = |date: Option<Date>| match date.unwrap_or(now.date()) {
        date if now.has_begun_somewhere(date) => Ok(date),
        date => Err(SourceError::NotBegun(date)),
    };
    Ok(match link {
        Link::Basin(config) => of_basin(basin::Board::generate(config).joined().await),
        Link::DailyBasin(date) => of_basin(basin::Board::daily(day(date)?).joined().await),
        Link::Lesson(lesson) => of_basin(lesson.board()),
        Link::Gauges(code) => {
            let board = gauges::Board::open(code).joined().await;
            of_gauges(board.ok_or(SourceError::NotFound)?)
        }
        Link::DailyGauges(date) => of_gauges(gauges::Board::daily(day(date)?).joined().await),
        Link::Villages(config) => villages_of(config).await,
        Link::DailyVillages(date) => villages_of(villages::Config::daily(day(date)?)).await,
        Link::VillagesLesson(lesson) => Board::Villages(Arc::new(lesson.board())),
        _ => return Err(SourceError::NoBoard),
    })
}

fn of_basin(board: basin::Board) -> Board {
    Board::Basin(Arc::new(board))
}

fn of_gauges(board: gauges::Board) -> Board {
    Board::Gauges(Arc::new(board))
}

async fn villages_of(config: villages::Config) -> Board {
    Board::Villages(Arc::new(villages::Board::generate(config).joined().await))
}
