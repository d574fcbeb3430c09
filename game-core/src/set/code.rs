//! A set as text. A released code means the same set for ever.
//!
//! The bytes are fields, each after its length in two bytes, highest first: the title, the author,
//! and then each board and its caption. A board is `?` and the rest of its own query, or `W` and the
//! bytes of its handmade code.

use super::{Item, Set, lesson};
use crate::code::{CodeFault, Scheme};
use crate::link::Link;
use crate::made::{Envelope, ReadError, Title};
use crate::source::Source;

const VERSION: u8 = 0;

/// Ten characters of a code are its letter, version, length and check.
const SCHEME: Scheme = Scheme::variable('S', VERSION, (Set::MAX_CODE - 10) * 3 / 4);

/// The code of these parts, however long that is.
pub(super) fn write(title: &Title, author: &Title, items: &[Item]) -> String {
    let mut bytes = Vec::new();
    let mut put = |field: &[u8]| {
        bytes.extend((field.len() as u16).to_be_bytes());
        bytes.extend(field);
    };
    put(title.as_str().as_bytes());
    put(author.as_str().as_bytes());
    for item in items {
        match item.source() {
            Source::Made(envelope) => put(&[b"W".as_slice(), &envelope.bytes()].concat()),
            source => put(source.query().as_bytes()),
        }
        put(item.caption().as_bytes());
    }
    SCHEME.write(VERSION, &bytes)
}

impl Set {
    /// Reads what [`Set::code`] gives. It makes no board, so it is quick whatever the code.
    pub fn from_code(code: &str) -> Result<Set, CodeFault> {
        if code == lesson::NAME {
            return Ok(lesson::set());
        }
        let (_, bytes) = SCHEME.read(code)?;
        let mut rest = bytes.as_slice();
        let (title, author) = (text(&mut rest)?, text(&mut rest)?);
        let mut items = Vec::new();
        while !rest.is_empty() && items.len() <= Set::MAX_BOARDS {
            let item = Item::new(source(field(&mut rest)?)?, text(&mut rest)?);
            items.push(item.ok_or(CodeFault::Impossible)?);
        }
        Set::new(title, author, items).or(Err(CodeFault::Impossible))
    }
}

fn field<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8], CodeFault> {
    let (length, after) = rest.split_first_chunk().ok_or(CodeFault::Impossible)?;
    let parts = after.split_at_checked(u16::from_be_bytes(*length).into());
    let field;
    (field, *rest) = parts.ok_or(CodeFault::Impossible)?;
    Ok(field)
}

fn text<'a>(rest: &mut &'a [u8]) -> Result<&'a str, CodeFault> {
    str::from_utf8(field(rest)?).or(Err(CodeFault::Impossible))
}

/// The set has passed its check, so a board that this release cannot read comes from a later one.
fn source(field: &[u8]) -> Result<Source, CodeFault> {
    const NEWER: CodeFault = CodeFault::Version(VERSION);
    match field {
        [b'W', bytes @ ..] => match Envelope::from_bytes(bytes) {
            Ok(envelope) => Ok(Source::Made(envelope)),
            Err(ReadError::Newer) => Err(NEWER),
            Err(_) => Err(CodeFault::Impossible),
        },
        [b'?', ..] => {
            let query = str::from_utf8(field).or(Err(CodeFault::Impossible))?;
            // One parameter alone is read, so no set is ever read inside a set.
            let (name, value) = query[1..].split_once('=').ok_or(CodeFault::Impossible)?;
            Link::board_at(name, value).ok_or(NEWER)
        }
        _ => Err(CodeFault::Impossible),
    }
}
