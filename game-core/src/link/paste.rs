//! Undoes what chat apps, mail and editors do to a code or a link.

use percent_encoding::percent_decode;

/// A link wrapped by a redirector, itself wrapped by a mail scanner, is encoded this often.
const DECODING_ROUNDS: usize = 3;

/// The value of the first parameter called `name`, in a query or in any text that holds a URL.
pub(super) fn parameter<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.split(['?', '&']).find_map(|pair| {
        let (key, value) = pair.split_once('=')?;
        let key = key.strip_prefix("amp;").unwrap_or(key);
        let value = value.split_once('#').map_or(value, |(value, _)| value);
        let key = key.trim_matches(|c| is_blank(c) || is_wrapping(c));
        key.eq_ignore_ascii_case(name).then_some(value)
    })
}

/// `text` with percent-encoding undone, however many times it was applied.
pub(super) fn decode(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..DECODING_ROUNDS {
        bytes = percent_decode(&bytes).collect();
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// `text` as it is, and then after each round of decoding.
pub(crate) fn decodings(text: &str) -> impl Iterator<Item = String> {
    let once = |text: &String| {
        Some(
            percent_decode(text.as_bytes())
                .decode_utf8_lossy()
                .into_owned(),
        )
    };
    std::iter::successors(Some(text.to_owned()), once).take(DECODING_ROUNDS)
}

/// What `read` makes of the value of the parameter `name`. The code may be broken across lines, or
/// be followed by the rest of a message.
pub(super) fn code_in_value<T, E>(
    value: &str,
    name: &str,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<T, E> {
    // It may also be a whole link again, pasted after the `=` in the address bar.
    let value = parameter(value, name).unwrap_or(value);
    read(&first_word(value)).or_else(|_| read(&tidy(value)))
}

/// What follows a label such as `Board code:`, in any language.
pub(super) fn after_label(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once([':', '\u{FF1A}'])?;
    (!tidy(rest).is_empty()).then_some(rest)
}

/// `text` without blanks, and without the quotes, brackets and punctuation around it.
pub(super) fn tidy(text: &str) -> String {
    // A code may begin with `-` or `_`, so those go only as a list's bullet or as emphasis.
    let is_edge = |c| is_blank(c) || is_wrapping(c);
    let mut text = text.trim_start_matches(is_edge);
    text = text.strip_prefix("- ").unwrap_or(text);
    loop {
        text = text.trim_matches(is_edge);
        match text.strip_prefix('_').and_then(|t| t.strip_suffix('_')) {
            Some(emphasised) => text = emphasised,
            None => break,
        }
    }
    let text = text.trim_end_matches(|c| is_edge(c) || is_dash(c));
    text.chars()
        .filter(|&c| !is_blank(c))
        .map(|c| if is_typeset_hyphen(c) { '-' } else { c })
        .collect()
}

/// The first word of a parameter's value, for a link that ran into the text after it.
pub(super) fn first_word(value: &str) -> String {
    let value = value.trim_start_matches(|c| is_blank(c) || is_wrapping(c));
    let mut words = value.split(|c: char| c.is_whitespace() || is_wrapping(c));
    tidy(words.next().unwrap_or_default())
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '_') || is_typeset_hyphen(c)
}

fn is_typeset_hyphen(c: char) -> bool {
    matches!(c, '\u{2010}'..='\u{2013}' | '\u{2212}')
}

/// Spaces, line ends and characters that show nothing.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{FEFF}'
            | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
            | '\u{FE00}'..='\u{FE0F}')
}

/// Punctuation, symbols and emoji. Letters of other scripts are left in, to be named as the fault.
fn is_wrapping(c: char) -> bool {
    let is_symbol = matches!(c,
        '\u{A1}'..='\u{BF}' | '\u{2014}'..='\u{2BFF}' | '\u{3001}'..='\u{303F}'
        | '\u{FF01}'..='\u{FF0F}' | '\u{FF1A}'..='\u{FF1F}' | '\u{1F000}'..='\u{1FAFF}');
    (c.is_ascii_punctuation() || is_symbol) && !is_dash(c)
}
