use crc::{CRC_16_IBM_3740, Crc};
use percent_encoding::percent_decode_str;

use super::ReadError;
use crate::link::decodings;

/// The name that a maker gives a board: one line of plain text, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Title(String);

/// What a code holds of its title, to tell whether the one beside it is whole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Seal {
    pub bytes: u8,
    pub check: u16,
}

impl Title {
    /// The most characters that a title has.
    pub const MAX_CHARS: usize = 60;

    /// `text` with single spaces, cut to length, and without the characters that control a
    /// terminal or turn the text around it.
    pub fn new(text: &str) -> Title {
        Title(one_line(text, Title::MAX_CHARS))
    }

    /// The text, which is empty if the board has no title.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn seal(&self) -> Seal {
        Seal::of(&self.0)
    }
}

/// `text` as [`Title::new`] leaves it, but of up to `most` characters.
pub(crate) fn one_line(text: &str, most: usize) -> String {
    let turns = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let mut line = String::new();
    let mut length = 0;
    for c in text.chars() {
        let is_kept = match c.is_whitespace() {
            true => !line.is_empty() && !line.ends_with(' '),
            false => !c.is_control() && !turns(c),
        };
        if is_kept && length < most {
            line.push(if c.is_whitespace() { ' ' } else { c });
            length += 1;
        }
    }
    line.truncate(line.trim_end().len());
    line
}

impl Seal {
    fn of(text: &str) -> Seal {
        const CHECK: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);
        match text {
            "" => Seal::default(),
            _ => Seal {
                bytes: text.len() as u8,
                check: CHECK.checksum(text.as_bytes()),
            },
        }
    }

    /// The sealed title in `link`. The seal says where it ends, so anything may follow it but
    /// more of a word.
    pub fn title_in(self, link: &str) -> Result<Title, ReadError> {
        let bytes = usize::from(self.bytes);
        // How long the title is as the link has it, if the link has one.
        let mut found = None;
        for text in decodings(link) {
            let Some(rest) = after_key(&text) else {
                continue;
            };
            // Mail breaks long lines, and forms write a space as a plus.
            let joined = rest.replace(char::is_whitespace, "");
            for spelling in [rest, &joined, &rest.replace('+', " ")] {
                let text = percent_decode_str(spelling).decode_utf8_lossy();
                if let Some((title, after)) = text.split_at_checked(bytes)
                    && !after.starts_with(char::is_alphanumeric)
                    && Seal::of(title) == self
                {
                    return Ok(Title::new(title));
                }
            }
            let value = rest.split(['&', '#', ' ', '\n']).next().unwrap_or_default();
            found = found.or(Some(percent_decode_str(value).count()));
        }
        match found {
            None if bytes == 0 => Ok(Title::default()),
            Some(length) if length >= bytes => Err(ReadError::TitleChanged),
            _ => Err(ReadError::TitleCutShort),
        }
    }
}

/// All that follows the `=` of the parameter `title`.
fn after_key(text: &str) -> Option<&str> {
    let (before, rest) = text.split_once("title=")?;
    (before.is_empty() || before.trim_end().ends_with(['?', '&', ';'])).then_some(rest)
}
