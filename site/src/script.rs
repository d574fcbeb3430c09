//! Shrinks JavaScript, which Trunk's minifier gives up on as soon as it is modern.

/// Drops indentation, blank lines and comments that have their lines to themselves.
/// Line ends stay, so the meaning cannot change unless a string spans lines, and a
/// script with such a string is left alone.
pub fn trim(source: &str) -> String {
    let mut trimmed = String::new();
    let mut in_comment = false;
    for mut line in source.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            let rest = line.split_once("*/").map(|(_, rest)| rest);
            in_comment = rest.is_none();
            line = rest.unwrap_or_default();
        }
        if line.is_empty() || line.starts_with("//") {
            continue;
        }
        if line.matches('`').count() % 2 == 1 || line.ends_with('\\') {
            return source.to_owned();
        }
        trimmed.push_str(line);
        trimmed.push('\n');
    }
    trimmed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_and_spacing_go() {
        let source = "/**\n * It`s\n */\nf(\n\n  // why\n  /** @type {T} */(a)\n  * 2, 'x://y');";
        assert_eq!(trim(source), "f(\n(a)\n* 2, 'x://y');\n");
    }

    #[test]
    fn a_string_that_spans_lines_is_kept_whole() {
        let source = "f(`a\n  // b\n`);";
        assert_eq!(trim(source), source);
    }
}
