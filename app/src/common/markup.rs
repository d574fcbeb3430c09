//! HTML as text, for what never changes once it is shown.

/// Words made safe for an element or a quoted attribute.
pub fn text(words: &str) -> String {
    html_escape::encode_quoted_attribute(words).into_owned()
}

/// An element, from its name and attributes, around `html`.
pub fn tag(opening: &'static str, html: &str) -> String {
    let name = opening.split(' ').next().unwrap_or(opening);
    format!("<{opening}>{html}</{name}>")
}

/// A code or a link in which I, l, 1, 0 and O differ in any font.
pub fn code(code: &str) -> String {
    let letter = |letter: char| match letter {
        '0'..='9' => format!("<span class='digit'>{letter}</span>"),
        _ => text(&letter.to_string()),
    };
    tag(
        "code class='board-code' translate='no'",
        &String::from_iter(code.chars().map(letter)),
    )
}
