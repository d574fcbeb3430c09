//! A config and an attempt as text. A released code means the same board for ever.

use std::fmt;
use std::str::FromStr;

use super::Config;
use super::config::Version;
use crate::basin::{Axis, Grade};
use crate::code::{CodeFault, Scheme};

const SCHEME: Scheme = Scheme::fixed('G', Version::V0 as u8, 8);

/// The width of each field in bits, lowest first: the six axes, then grade, mist and attempt.
const WIDTHS: [u32; 9] = [5, 4, 4, 4, 4, 32, 2, 1, 8];

/// What names one generated board: its config, and the attempt that reached the grade. So opening
/// a link takes one attempt, however long the search for the board took.
///
/// It displays as 17 characters that begin with `G`, and parses from exactly those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    config: Config,
    attempt: u8,
}

impl Code {
    /// How many attempts a config has.
    pub(super) const ATTEMPTS: u8 = 128;

    pub(crate) const fn new(config: Config, attempt: u8) -> Code {
        Code { config, attempt }
    }

    /// The settings of the board.
    pub const fn config(self) -> Config {
        self.config
    }

    pub(super) const fn attempt(self) -> u8 {
        self.attempt
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Code { config, attempt } = *self;
        let rest = [
            config.grade() as u32,
            config.is_misty().into(),
            attempt.into(),
        ];
        let fields = Axis::ALL
            .map(|axis| config.get(axis))
            .into_iter()
            .chain(rest);
        let (mut bits, mut used) = (0, 0);
        for (field, width) in fields.zip(WIDTHS) {
            bits |= u64::from(field) << used;
            used += width;
        }
        f.write_str(&SCHEME.write(config.version() as u8, &bits.to_le_bytes()))
    }
}

impl FromStr for Code {
    type Err = CodeFault;

    fn from_str(text: &str) -> Result<Code, CodeFault> {
        let (version, bytes) = match SCHEME.read(text)? {
            (0, bytes) => (Version::V0, bytes),
            (unknown, _) => return Err(CodeFault::Version(unknown)),
        };
        let mut bits = u64::from_le_bytes(bytes.try_into().or(Err(CodeFault::Changed))?);
        let [values @ .., grade, mist, attempt] = WIDTHS.map(|width| {
            let field = bits & ((1 << width) - 1);
            bits >>= width;
            field as u32
        });
        let grade = Grade::ALL.get(grade as usize);
        let config = grade.and_then(|&grade| Config::new(values, grade, mist == 1).ok());
        let config = config.filter(|_| attempt < Code::ATTEMPTS.into());
        let config = config.ok_or(CodeFault::Impossible)?;
        Ok(Code::new(config.in_version(version), attempt as u8))
    }
}
