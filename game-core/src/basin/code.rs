//! A config as nine characters. A released code means the same config for ever.
//!
//! From the top, the 54 bits are the version (2), the scrambled [`FIELDS`] (48) and reach (4).

use std::fmt;

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Axis, Config, ConfigError, Version};

const CODE_LENGTH: usize = 9;

/// The scrambled axes and their widths in bits, highest first.
const FIELDS: [(Axis, u32); 5] = [
    (Axis::Size, 5),
    (Axis::Springs, 3),
    (Axis::Walls, 4),
    (Axis::Aging, 4),
    (Axis::Seed, 32),
];

/// Only a character whose low four bits are 14 or 15 can be `-` or `_`, which chat apps drop from
/// the end of a link, so the last four bits count modulo 14.
const TAIL_VALUES: u64 = 14;

/// Chosen, like the offset in [`tail_offset`], so that `B0B0bgTL9` is a good first example.
const KEY: u64 = 0x5B6B_01E9_C203;

/// Why a text is not a board code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It has this many characters instead of nine.
    Length(usize),
    /// It holds a character that no code has.
    Character(char),
    /// It is for a generator that this release does not have.
    Version(u8),
    /// It spells settings that do not exist.
    Settings(ConfigError),
}

impl Config {
    /// The nine characters that stand for this config. The last is never `-` or `_`.
    pub fn code(self) -> String {
        let fields = FIELDS.iter().fold(0, |bits, &(axis, width)| {
            bits << width | u64::from(self.get(axis) - axis.range().start())
        });
        let body = scramble(fields) ^ KEY;
        let tail = (u64::from(self.reach()) + tail_offset(body)) % TAIL_VALUES;
        let bits = (self.version() as u64) << 52 | body << 4 | tail;

        // Left-aligned in seven bytes, the bits fill nine characters and leave a tenth, `A`.
        let mut text = [0; CODE_LENGTH + 1];
        let written = URL_SAFE_NO_PAD.encode_slice(&(bits << 10).to_be_bytes()[..7], &mut text);
        debug_assert!(written.is_ok());
        text[..CODE_LENGTH].iter().map(|&b| char::from(b)).collect()
    }

    /// Reads exactly what [`Config::code`] writes.
    pub fn from_code(code: &str) -> Result<Config, CodeError> {
        let bits = read_bits(code)?;
        let (version, body, tail) = ((bits >> 52) as u8, bits >> 4 & ((1 << 48) - 1), bits & 15);
        let version = Version::numbered(version).ok_or(CodeError::Version(version))?;
        let mut values = [0; 6];
        let mut fields = scramble(body ^ KEY);
        for &(axis, width) in FIELDS.iter().rev() {
            values[axis as usize] = (fields & ((1 << width) - 1)) as u32 + axis.range().start();
            fields >>= width;
        }
        values[Axis::Reach as usize] = match tail {
            0..TAIL_VALUES => (tail + TAIL_VALUES - tail_offset(body)) % TAIL_VALUES,
            _ => tail,
        } as u32;
        let config = Config::from_values(values).map_err(CodeError::Settings)?;
        Ok(config.in_version(version))
    }
}

fn read_bits(code: &str) -> Result<u64, CodeError> {
    let is_foreign = |c: &char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_');
    if let Some(foreign) = code.chars().find(is_foreign) {
        return Err(CodeError::Character(foreign));
    }
    if code.len() != CODE_LENGTH {
        return Err(CodeError::Length(code.len()));
    }
    let mut text = [b'A'; CODE_LENGTH + 1];
    text[..CODE_LENGTH].copy_from_slice(code.as_bytes());
    let mut bytes = [0; 8];
    let read = URL_SAFE_NO_PAD.decode_slice(text, &mut bytes);
    debug_assert_eq!(read, Ok(7));
    Ok(u64::from_be_bytes(bytes) >> 10)
}

/// Three Feistel rounds over 48 bits. They read the same backwards, so this is its own inverse.
fn scramble(bits: u64) -> u64 {
    let stir = |half: u64| (half + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40;
    let (mut high, mut low) = (bits >> 24, bits & 0xFF_FFFF);
    high ^= stir(low);
    low ^= stir(high);
    high ^= stir(low);
    high << 24 | low
}

fn tail_offset(body: u64) -> u64 {
    (body + 9) % TAIL_VALUES
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            CodeError::Length(length) => {
                write!(
                    f,
                    "A board code has 9 characters, and this one has {length}."
                )
            }
            CodeError::Character(character) => {
                f.write_str("A board code has only A to Z, a to z, digits, - and _, ")?;
                match character {
                    ' ' => f.write_str("and this one has a space."),
                    '!'..='~' => write!(f, "and this one has “{character}”."),
                    // It may be invisible, or look just like a letter that is allowed.
                    _ => write!(f, "and this one has U+{:04X}.", u32::from(character)),
                }
            }
            CodeError::Version(version) => write!(
                f,
                "This code is for an unknown version ({version}). \
                 It is mistyped, or comes from a newer Wellspring."
            ),
            CodeError::Settings(cause) => write!(
                f,
                "This code holds a value out of range, so it may be mistyped. {cause}"
            ),
        }
    }
}

impl std::error::Error for CodeError {}
