//! A config and an attempt as text. A released code means the same board for ever.

use std::fmt;
use std::str::FromStr;

use super::config::Version;
use super::{Config, Tactic};
use crate::basin::{Axis, Grade};
use crate::code::{CodeFault, Scheme};

const SCHEME: Scheme = Scheme::fixed('G', 1, 8);

/// The width of each field in bits, lowest first: the six axes, the kind and the attempt. The kind
/// is the grade below a bit for mist, or in version 1 the tactic.
const WIDTHS: [u32; 8] = [5, 4, 4, 4, 4, 32, 3, 8];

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
        let (version, kind) = match config.version() {
            Version::V0 => (0, config.grade() as u32 | u32::from(config.is_misty()) << 2),
            Version::V1(tactic) => (1, tactic as u32),
        };
        let fields = Axis::ALL
            .map(|axis| config.get(axis))
            .into_iter()
            .chain([kind, attempt.into()]);
        let (mut bits, mut used) = (0, 0);
        for (field, width) in fields.zip(WIDTHS) {
            bits |= u64::from(field) << used;
            used += width;
        }
        f.write_str(&SCHEME.write(version, &bits.to_le_bytes()))
    }
}

impl FromStr for Code {
    type Err = CodeFault;

    fn from_str(text: &str) -> Result<Code, CodeFault> {
        let (version, bytes) = SCHEME.read(text)?;
        let mut bits = u64::from_le_bytes(bytes.try_into().or(Err(CodeFault::Changed))?);
        let [values @ .., kind, attempt] = WIDTHS.map(|width| {
            let field = bits & ((1 << width) - 1);
            bits >>= width;
            field as u32
        });
        let config = match version {
            0 => (Grade::ALL.get(kind as usize & 3))
                .and_then(|&grade| Config::new(values, grade, kind >> 2 == 1).ok())
                .map(|config| config.in_version(Version::V0)),
            _ => (Tactic::ALL.get(kind as usize))
                .zip(Config::new(values, Grade::Easy, false).ok())
                .filter(|(_, config)| Config::PRACTICE_SIZES.contains(&config.get(Axis::Size)))
                .map(|(&tactic, config)| config.practising(tactic)),
        };
        let config = config.filter(|_| attempt < Code::ATTEMPTS.into());
        let config = config.ok_or(CodeFault::Impossible)?;
        Ok(Code::new(config, attempt as u8))
    }
}
