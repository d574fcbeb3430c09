//! Edits to the `index.html` that Trunk wrote. Each fails if what it looks for is not there,
//! so that a change in Trunk's output cannot silently drop the policy.

use crate::{Result, digest};

/// Whether `trunk serve` added its reload script. That script is rewritten on
/// each request, so no hash can allow it.
pub fn reloads_itself(html: &str) -> bool {
    html.contains("__TRUNK_ADDRESS__")
}

/// Joins the inline stylesheets, and puts what `compile` makes of them at the end of the head.
pub fn merge_styles(html: &str, compile: impl Fn(&str) -> Result<String>) -> Result<String> {
    let styles = inline_elements(html, "style")?;
    let source: String = styles.iter().map(|style| style.text).collect();
    let rest = (styles.iter()).fold(html.to_owned(), |html, style| {
        html.replacen(style.whole, "", 1)
    });
    let merged = format!("<style>{}</style></head>", compile(&source)?);
    replace(&rest, "</head>", &merged)
}

/// Gives the preview image the full address that chat apps need.
pub fn locate_preview(html: &str, site_url: &str) -> Result<String> {
    let root = site_url
        .trim_end_matches('/')
        .replace('"', "%22")
        .replace('&', "&amp;");
    replace(html, "\"preview.png\"", &format!("\"{root}/preview.png\""))
}

/// Drops the page's indents, and the lines that hold only a comment.
pub fn strip(html: &str) -> String {
    let is_comment = |line: &str| {
        ["//", "/**", "* ", "*/", "<!--"]
            .iter()
            .any(|start| line.starts_with(start))
            && !line.contains("script>")
    };
    let html = html.replace("<script>", "<script>\n");
    let lines = html.lines().map(str::trim);
    let kept = lines.filter(|line| !line.is_empty() && !is_comment(line));
    kept.collect::<Vec<_>>().join("\n")
}

/// Allows the site's own files and the inline code that the page has now, so it is the last edit.
pub fn add_policy(html: &str) -> Result<String> {
    // A policy covers only what follows it.
    let tag = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"\
         default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {}; style-src {}; \
         img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
         base-uri 'none'; form-action 'none'\"><title>",
        inline_hashes(html, "script")?,
        inline_hashes(html, "style")?,
    );
    replace(html, "<title>", &tag)
}

/// Replaces the first `old`.
pub fn replace(html: &str, old: &str, new: &str) -> Result<String> {
    if !html.contains(old) {
        return Err(format!("index.html has no `{old}`").into());
    }
    Ok(html.replacen(old, new, 1))
}

struct Inline<'a> {
    /// With its tags.
    whole: &'a str,
    text: &'a str,
}

fn inline_elements<'a>(html: &'a str, tag: &str) -> Result<Vec<Inline<'a>>> {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let last_in = |part: &'a str| {
        let whole = &part[part.find(&open)?..];
        let (_, text) = whole.strip_suffix(&close)?.split_once('>')?;
        Some(Inline { whole, text })
    };
    let elements: Vec<_> = html.split_inclusive(&close).filter_map(last_in).collect();
    if elements.is_empty() {
        return Err(format!("index.html has no inline {tag}").into());
    }
    Ok(elements)
}

fn inline_hashes(html: &str, tag: &str) -> Result<String> {
    let hashes: Vec<String> = inline_elements(html, tag)?
        .iter()
        .filter(|element| !element.whole.starts_with(r#"<script type="text/html""#))
        // Browsers hash the text after turning each CRLF into LF.
        .map(|element| element.text.replace("\r\n", "\n"))
        .map(|text| format!("'{}'", digest::integrity(text.as_bytes())))
        .collect();
    Ok(hashes.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "<title>W</title><meta content=\"preview.png\"><script>go()</script>\
                        <style>a{}</style><style type=\"text/css\">b{}</style></head>";

    #[test]
    fn styles_are_compiled_together_and_in_order() {
        let html = merge_styles(PAGE, |source| Ok(source.to_uppercase())).unwrap();
        assert!(html.ends_with("</script><style>A{}B{}</style></head>"));
    }

    #[test]
    fn the_policy_comes_first_and_allows_each_inline_element() {
        let html = add_policy(PAGE).unwrap();
        let [script, a, b] = ["go()", "a{}", "b{}"].map(|text| digest::integrity(text.as_bytes()));
        assert!(html.starts_with("<meta http-equiv=\"Content-Security-Policy\""));
        assert!(html.contains(&format!("'{script}'; style-src '{a}' '{b}';")));
    }

    #[test]
    fn comments_go_and_code_stays() {
        let html = "<script>// One.\n/**\n * Two.\n */\n  go(/** @type {A} */ (a));\n</script>";
        let expected = "<script>\ngo(/** @type {A} */ (a));\n</script>";
        assert_eq!(strip(html), expected);
    }

    #[test]
    fn the_site_url_may_end_in_a_slash_or_not() {
        for url in ["https://example.org/w", "https://example.org/w/"] {
            let html = locate_preview(PAGE, url).unwrap();
            assert!(html.contains("content=\"https://example.org/w/preview.png\""));
        }
    }

    #[test]
    fn a_page_of_another_shape_is_refused() {
        for part in ["<title>", "<script>", "</style>"] {
            assert!(add_policy(&PAGE.replace(part, "")).is_err(), "{part}");
        }
    }
}
