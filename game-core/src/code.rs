//! Codes that carry a version and a check. Basin's nine characters came before these.
//!
//! A code is a capital for what it stands for, a digit for its version, its bytes in base64url,
//! and a CRC-16 of all that in four hex digits. So it begins and ends with a letter or a digit,
//! no puzzle takes another's code for its own, and one wrong character never goes unnoticed.
//!
//! ```
//! use game_core::code::{CodeFault, Scheme};
//!
//! const SCHEME: Scheme = Scheme::fixed('X', 0, 4);
//! let code = SCHEME.write(0, &[1, 2, 3, 4]);
//! assert_eq!(SCHEME.read(&code), Ok((0, vec![1, 2, 3, 4])));
//! assert_eq!(SCHEME.read(&code[..11]), Err(CodeFault::CutShort));
//! ```

use std::fmt;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_16_IBM_3740, Crc};

const CHECK: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);
/// The characters before the bytes, and after them.
const HEAD: usize = 2;
const TAIL: usize = 4;
/// A code of variable length begins with its length, so that a cut is told from a change. Three
/// bytes fill whole characters.
const LENGTH_BYTES: usize = 3;

/// One kind of code.
#[derive(Clone, Copy, Debug)]
pub struct Scheme {
    letter: char,
    newest: u8,
    bytes: usize,
    is_variable: bool,
}

/// Why a text is not a code of the kind that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeFault {
    /// It holds a character that no code has.
    Character(char),
    /// It does not begin with this kind's letter.
    OtherKind,
    /// It is sound, but of a version that this release does not have.
    Version(u8),
    /// Characters are missing, or all are.
    CutShort,
    /// It has too many characters.
    TooLong,
    /// It fails its check.
    Changed,
    /// It passes its check, but describes nothing that can exist.
    Impossible,
}

impl Scheme {
    /// Codes that begin with `letter`, of versions up to `newest`, with exactly this many bytes.
    ///
    /// # Panics
    ///
    /// With fewer than three bytes, since a code of nine characters or less could pass for
    /// Basin's, or if `letter` is no capital or `newest` no digit.
    pub const fn fixed(letter: char, newest: u8, bytes: usize) -> Scheme {
        assert!(letter.is_ascii_uppercase() && newest <= 9 && bytes >= 3);
        Scheme {
            letter,
            newest,
            bytes,
            is_variable: false,
        }
    }

    /// Like [`Scheme::fixed`], with any number of bytes up to `most`.
    pub const fn variable(letter: char, newest: u8, most: usize) -> Scheme {
        Scheme {
            is_variable: true,
            ..Scheme::fixed(letter, newest, most)
        }
    }

    /// The code for `bytes`, which must be as many as the scheme allows.
    pub fn write(&self, version: u8, bytes: &[u8]) -> String {
        let mut code = format!("{}{version}", self.letter);
        if self.is_variable {
            let length = (bytes.len() as u32).to_le_bytes();
            code += &base64url(&length[..LENGTH_BYTES]);
        }
        code += &base64url(bytes);
        let check = check_of(&code);
        code + &check
    }

    /// The version and the bytes of exactly what [`Scheme::write`] writes.
    pub fn read(&self, code: &str) -> Result<(u8, Vec<u8>), CodeFault> {
        let is_foreign = |c: &char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_');
        if let Some(foreign) = code.chars().find(is_foreign) {
            return Err(CodeFault::Character(foreign));
        }
        if !code.is_empty() && !code.starts_with(self.letter) {
            return Err(CodeFault::OtherKind);
        }
        if code.len() < HEAD + TAIL {
            return Err(CodeFault::CutShort);
        }
        let (checked, check) = code.split_at(code.len() - TAIL);
        let version = code[1..HEAD]
            .parse()
            .ok()
            .filter(|_| check == check_of(checked));
        // A later version may have any length.
        if let Some(version) = version.filter(|&version| version > self.newest) {
            return Err(CodeFault::Version(version));
        }
        let body = self.body(&checked[HEAD..])?;
        version.zip(from_base64url(body)).ok_or(CodeFault::Changed)
    }

    /// The characters that hold the bytes, if they are as many as they should be.
    fn body<'a>(&self, text: &'a str) -> Result<&'a str, CodeFault> {
        let (bytes, body) = if self.is_variable {
            let parts = text.split_at_checked(characters(LENGTH_BYTES));
            let (length, body) = parts.ok_or(CodeFault::CutShort)?;
            let length = from_base64url(length).ok_or(CodeFault::Changed)?;
            (
                length
                    .iter()
                    .rfold(0, |sum, &byte| sum << 8 | usize::from(byte)),
                body,
            )
        } else {
            (self.bytes, text)
        };
        if body.len() > characters(bytes.min(self.bytes)) {
            Err(CodeFault::TooLong)
        } else if bytes > self.bytes {
            Err(CodeFault::Changed)
        } else if body.len() < characters(bytes) {
            Err(CodeFault::CutShort)
        } else {
            Ok(body)
        }
    }
}

fn characters(bytes: usize) -> usize {
    (bytes * 4).div_ceil(3)
}

fn check_of(text: &str) -> String {
    format!("{:04x}", CHECK.checksum(text.as_bytes()))
}

fn base64url(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

fn from_base64url(text: &str) -> Option<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(text).ok()
}

impl std::error::Error for CodeFault {}

impl fmt::Display for CodeFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            CodeFault::Character(character) => {
                return write!(f, "No code has the character {character:?}.");
            }
            CodeFault::OtherKind => "That code is for something else, or is mistyped.",
            CodeFault::Version(_) => "That code comes from a newer Wellspring.",
            CodeFault::CutShort => "That code is cut short.",
            CodeFault::TooLong => "That code is too long.",
            CodeFault::Changed => "That code is mistyped, or was changed on its way.",
            CodeFault::Impossible => "That code describes a board that cannot exist.",
        })
    }
}
