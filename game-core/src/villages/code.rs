//! A config as text. A released code means the same config for ever.
//!
//! The payload is the grade's number and then the seed, highest byte first.

use super::config::{Config, Version};
use crate::code::{CodeFault, Scheme};
use crate::puzzle::Grade;

const SCHEME: Scheme = Scheme::fixed('V', Version::V0 as u8, 5);

impl Config {
    /// The code that stands for this config. It has a version and a check, and ends in a digit.
    pub fn code(self) -> String {
        let [a, b, c, d] = self.seed().to_be_bytes();
        SCHEME.write(self.version(), &[self.grade() as u8, a, b, c, d])
    }

    /// Reads exactly what [`Config::code`] writes.
    ///
    /// # Errors
    ///
    /// What is wrong with the text.
    pub fn from_code(code: &str) -> Result<Config, CodeFault> {
        let (version, payload) = SCHEME.read(code)?;
        let version = match version {
            0 => Version::V0,
            newer => return Err(CodeFault::Version(newer)),
        };
        let [grade, a, b, c, d] = payload[..] else {
            return Err(CodeFault::Impossible);
        };
        let grade = Grade::ALL
            .get(usize::from(grade))
            .ok_or(CodeFault::Impossible)?;
        Ok(Config::versioned(
            version,
            *grade,
            u32::from_be_bytes([a, b, c, d]),
        ))
    }
}
