//! Where a board comes from, which is said in the same way for every puzzle.
//!
//! ```
//! use game_core::link::Link;
//! use game_core::villages::Game;
//!
//! let source = Link::parse("?screen=villages-lesson&lesson=2")?.source().unwrap();
//! assert_eq!(source.board::<Game>().finish().unwrap().setup().size(), 6);
//! assert_eq!(source.next().unwrap(), "?screen=villages-lesson&lesson=3");
//! # Ok::<(), game_core::link::LinkError>(())
//! ```

use std::any::Any;

use crate::atlas::Stop;
use crate::basin::{Axis, Locks};
use crate::guide::Guided;
use crate::link::{Link, LinkError};
use crate::made::{Envelope, ReadError};
use crate::puzzle::{Boards, Kind, Wish};
use crate::set::{Place, Set};
use crate::{Date, Job, gauges, with_puzzle};

/// All that it takes to make one board again.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A generated board, by a code that [`Source::coded`] has checked.
    Code(Kind, String),
    /// The board of a day.
    Daily(Kind, Date),
    /// A lesson, counted from 1.
    Lesson(Kind, u8),
    /// A board of the Atlas.
    Atlas(Stop),
    /// A handmade board.
    Made(Envelope),
    /// A handmade board that its maker is trying out. Nothing is recorded.
    Trial(Envelope),
    /// The tiny board of a puzzle, which leads back to this board of it. Nothing is recorded.
    Tiny(Box<Source>),
    /// A board of a set.
    InSet(Place),
    /// Whichever level the player's Water Path run has reached.
    Run,
}

/// Why a [`Source`] gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoard {
    /// No board of the puzzle has that name.
    Unknown,
    /// A handmade board is no puzzle.
    Made(ReadError),
}

impl Source {
    /// The source of exactly this code.
    pub fn coded(kind: Kind, code: &str) -> Result<Source, LinkError> {
        let code = with_puzzle!(kind, P => P::write_code(P::read_code(code)?));
        Ok(Source::Code(kind, code))
    }

    /// Looks for a board that meets `wish`, starting from the settings of `from`.
    pub fn search(
        kind: Kind,
        wish: Wish,
        from: Option<&str>,
        locks: Locks,
        entropy: u64,
    ) -> Job<Option<Source>> {
        with_puzzle!(kind, P => {
            let from = from.and_then(|code| P::read_code(code).ok());
            found::<P>(kind, P::search(wish, from, locks, entropy))
        })
    }

    /// Looks for a Gauges board that turns on `tactic`.
    pub fn practice(tactic: gauges::Tactic, entropy: u64) -> Job<Option<Source>> {
        let config = gauges::Config::practice(tactic);
        let search = gauges::Board::search(config, Locks::default(), entropy);
        found::<gauges::Game>(Kind::Gauges, search.map(|board| board?.code()))
    }

    /// Looks for another board like `board`, which came from here. Locks hold only among the boards
    /// of codes, and never on the seed, which could bring back the very same board.
    pub fn search_like<P: Boards>(
        &self,
        board: &P::Board,
        locks: Locks,
        entropy: u64,
    ) -> Job<Option<Source>> {
        let locks = match self {
            Source::Code(..) if locks.has(Axis::Seed) => locks.toggled(Axis::Seed),
            Source::Code(..) => locks,
            _ => Locks::default(),
        };
        found::<P>(self.kind(), P::search_like(board, locks, entropy))
    }

    /// The puzzle of its board.
    pub fn kind(&self) -> Kind {
        match self {
            Source::Code(kind, _) | Source::Daily(kind, _) | Source::Lesson(kind, _) => *kind,
            Source::Atlas(_) => Kind::Gauges,
            Source::Made(envelope) | Source::Trial(envelope) => envelope.kind(),
            Source::Tiny(board) => board.kind(),
            Source::InSet(place) => place.item().source().kind(),
            Source::Run => Kind::Path,
        }
    }

    /// Its code, if that is how it names its board.
    pub fn code(&self) -> Option<&str> {
        match self {
            Source::Code(_, code) => Some(code),
            _ => None,
        }
    }

    /// The date whose daily board it is.
    pub fn date(&self) -> Option<Date> {
        match *self {
            Source::Daily(_, date) => Some(date),
            _ => None,
        }
    }

    /// The number of its lesson.
    pub fn lesson(&self) -> Option<u8> {
        match *self {
            Source::Lesson(_, number) => Some(number),
            _ => None,
        }
    }

    /// The query that plays it, with its `?`.
    pub fn query(&self) -> String {
        Link::from(self.clone()).query()
    }

    /// The same board as someone else is to play it.
    pub fn public(&self) -> Source {
        match self {
            Source::Trial(envelope) => Source::Made(envelope.clone()),
            source => source.clone(),
        }
    }

    /// The set that it is played in.
    pub fn set(&self) -> Option<&Set> {
        match self {
            Source::InSet(place) => Some(place.set()),
            _ => None,
        }
    }

    /// Whether it is played in the built-in lesson for a class.
    pub fn is_classwork(&self) -> bool {
        self.set().is_some_and(Set::is_lesson)
    }

    /// The same board, apart from any set that it is in.
    pub fn alone(&self) -> &Source {
        match self {
            Source::InSet(place) => place.item().source(),
            source => source,
        }
    }

    /// Makes its board, if `P` is its [`kind`](Source::kind). A run's board is in the saves.
    pub fn board<P: Boards>(&self) -> Job<Result<P::Board, NoBoard>> {
        let source = self.alone().clone();
        Job::new(async move {
            let board = match source {
                Source::Code(_, code) => match P::read_code(&code) {
                    Ok(code) => P::generate(code).joined().await,
                    Err(_) => None,
                },
                Source::Daily(_, date) => Some(P::daily(date).joined().await),
                Source::Lesson(_, number) => P::lesson(number),
                Source::Atlas(stop) => of_puzzle::<P>(&stop.board()),
                Source::Made(envelope) | Source::Trial(envelope) => {
                    let made = envelope.open().joined().await.map_err(NoBoard::Made)?;
                    of_puzzle::<P>(made.board.as_any())
                }
                Source::Tiny(from) => with_puzzle!(from.kind(), Q => of_puzzle::<P>(&Q::tiny())),
                Source::Run | Source::InSet(_) => None,
            };
            board.ok_or(NoBoard::Unknown)
        })
    }

    /// The query of what follows its board. With none, that is [another like it](Source::search_like).
    pub fn next(&self) -> Option<String> {
        let link = match *self {
            Source::Lesson(kind, number) if number < kind.lessons() => {
                Source::Lesson(kind, number + 1).into()
            }
            Source::Atlas(stop) => match stop.next() {
                Some(next) => Source::Atlas(next).into(),
                None => Link::Today(self.kind()),
            },
            Source::Made(ref envelope) => return Some(envelope.workshop_query()),
            Source::Trial(ref envelope) => return Some(envelope.workshop_query() + "&from=trial"),
            Source::Tiny(ref board) => return Some(board.query()),
            Source::InSet(ref place) => place.next(),
            _ => with_puzzle!(self.kind(), P => P::after(self))?,
        };
        Some(link.query())
    }
}

fn found<P: Boards>(kind: Kind, search: Job<Option<P::Code>>) -> Job<Option<Source>> {
    let write = P::write_code;
    search.map(move |code| Some(Source::Code(kind, write(code?))))
}

fn of_puzzle<P: Boards>(board: &dyn Any) -> Option<P::Board> {
    board.downcast_ref().cloned()
}
