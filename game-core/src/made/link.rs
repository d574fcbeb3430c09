use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::clues::Clues;
use super::{Board, ReadError, Title, format};
use crate::Job;
use crate::code::{CodeFault, Scheme};
use crate::link::{self, LinkError};
use crate::puzzle::Kind;

/// The largest board that the puzzles allow takes under 1,100 bytes.
const SCHEME: Scheme = Scheme::variable('W', 0, 1200);

/// A Basin code may begin as ours do, but is no longer than this.
const BASIN_CODE: usize = 9;

/// A handmade board, as its link holds it. Progress is kept under the board, whatever the title.
#[derive(Clone, Debug, PartialEq)]
pub struct Made {
    /// The board. A link to a Basin board with several answers does not open.
    pub board: Board,
    /// What its maker calls it.
    pub title: Title,
}

/// A link that is whole and unchanged, but whose board has yet to be solved.
#[derive(Clone, Debug, PartialEq)]
pub struct Envelope {
    clues: Clues,
    title: Title,
}

impl Made {
    /// [Parses](Envelope::parse) a query, a link or a code, and [opens](Envelope::open) it.
    pub fn read(text: &str) -> Job<Result<Made, ReadError>> {
        match Envelope::parse(text) {
            Ok(envelope) => envelope.open(),
            Err(error) => Job::new(async move { Err(error) }),
        }
    }

    /// The query that plays the board, with its `?`. It ends in a letter or a digit.
    pub fn query(&self) -> String {
        query(&Clues::of(&self.board), &self.title)
    }

    /// The board as its link holds it.
    pub fn envelope(&self) -> Envelope {
        Envelope {
            clues: Clues::of(&self.board),
            title: self.title.clone(),
        }
    }
}

impl Envelope {
    /// Reads a query or a link as [`link::read_pasted`] does. A code alone gives its board without
    /// a title.
    pub fn parse(text: &str) -> Result<Envelope, ReadError> {
        let code = link::read_pasted(text, "board", |code| SCHEME.read(code));
        if code == Err(LinkError::CodeTooLong) {
            return Err(ReadError::TooLong);
        }
        let is_link = link::has_parameter(text, "board");
        let (_, bytes) = code.map_err(|error| match error {
            _ if is_link => error.into(),
            LinkError::Fault(CodeFault::OtherKind | CodeFault::Character(_)) => ReadError::NoBoard,
            _ if !text.contains("W0") || text.trim().len() <= BASIN_CODE => ReadError::NoBoard,
            _ => error.into(),
        })?;
        let (clues, seal) = format::read(&bytes)?;
        let title = match is_link {
            true => seal.title_in(text)?,
            false => Title::default(),
        };
        Ok(Envelope { clues, title })
    }

    /// The query that plays the board, as [`Made::query`] writes it.
    pub fn query(&self) -> String {
        query(&self.clues, &self.title)
    }

    /// The query that opens the board in the Workshop.
    pub fn workshop_query(&self) -> String {
        format!("?screen=workshop&{}", &self.query()[1..])
    }

    /// The puzzle of its board.
    pub fn kind(&self) -> Kind {
        match self.clues {
            Clues::Basin { .. } => Kind::Basin,
            Clues::Gauges { .. } => Kind::Gauges,
            Clues::Villages { .. } => Kind::Villages,
        }
    }

    /// What its maker calls it.
    pub fn title(&self) -> &Title {
        &self.title
    }

    pub(crate) fn untitled(self) -> Envelope {
        Envelope {
            title: Title::default(),
            ..self
        }
    }

    /// The bytes of its code, without its title.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        format::write(&self.clues, Title::default().seal())
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Envelope, ReadError> {
        let ((clues, _), title) = (format::read(bytes)?, Title::default());
        Ok(Envelope { clues, title })
    }

    /// Checks the board and finds its one answer, in bounded work.
    pub fn open(self) -> Job<Result<Made, ReadError>> {
        Job::new(async move {
            let board = self.clues.solve().await?;
            Ok(Made {
                board,
                title: self.title,
            })
        })
    }
}

fn query(clues: &Clues, title: &Title) -> String {
    let code = SCHEME.write(0, &format::write(clues, title.seal()));
    match title.as_str() {
        "" => format!("?board={code}"),
        // Every other character becomes hex digits, so none is left at the end.
        title => format!(
            "?board={code}&title={}",
            utf8_percent_encode(title, NON_ALPHANUMERIC)
        ),
    }
}
