//! Edits to the minified `index.html`. Each fails if what it looks for is not there,
//! so that a change in Trunk's output cannot silently drop the policy.

use crate::{Result, digest, script};

/// Whether `trunk serve` added its reload script. That script is rewritten on
/// each request, so no hash can allow it.
pub fn reloads_itself(html: &str) -> bool {
    html.contains("__TRUNK_ADDRESS__")
}

/// Gives Trunk's page one stylesheet, a policy, the worker's name and, if the
/// site's address is known, a full address for the preview image.
pub fn finish(html: &str, worker: &str, site_url: Option<&str>) -> Result<String> {
    let mut html = html.replace("</style><style>", "");
    for source in inline_texts(&html.clone(), "script") {
        html = replace(&html, source, &script::trim(source))?;
    }
    if let Some(site_url) = site_url {
        let root = site_url
            .trim_end_matches('/')
            .replace('"', "%22")
            .replace('&', "&amp;");
        html = replace(
            &html,
            "content=preview.png",
            &format!("content=\"{root}/preview.png\""),
        )?;
    }
    // A policy covers only what follows it.
    let tags = format!(
        "<meta http-equiv=Content-Security-Policy content=\"{}\">\
         <meta name=service-worker content={worker}><title>",
        policy(&html)?
    );
    replace(&html, "<title>", &tags)
}

/// Replaces the first `old`.
pub fn replace(html: &str, old: &str, new: &str) -> Result<String> {
    if !html.contains(old) {
        return Err(format!("index.html has no `{old}`").into());
    }
    Ok(html.replacen(old, new, 1))
}

fn policy(html: &str) -> Result<String> {
    Ok(format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {}; style-src {}; \
         img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
         base-uri 'none'; form-action 'none'",
        inline_hashes(html, "script")?,
        inline_hashes(html, "style")?,
    ))
}

fn inline_texts<'a>(html: &'a str, tag: &str) -> Vec<&'a str> {
    let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
    html.split(&close)
        .filter_map(|part| Some(part.split_once(&open)?.1))
        .collect()
}

fn inline_hashes(html: &str, tag: &str) -> Result<String> {
    let hashes: Vec<String> = inline_texts(html, tag)
        .iter()
        // Browsers hash the text after turning each CRLF into LF.
        .map(|text| {
            format!(
                "'{}'",
                digest::integrity(text.replace("\r\n", "\n").as_bytes())
            )
        })
        .collect();
    if hashes.is_empty() {
        return Err(format!("index.html has no inline {tag}").into());
    }
    Ok(hashes.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "<title>W</title><meta content=preview.png><script>go()</script>\
                        <style>a{}</style><style>b{}</style>";

    #[test]
    fn the_policy_comes_first_and_allows_the_merged_styles() {
        let html = finish(PAGE, "worker.js", None).unwrap();
        assert!(html.starts_with("<meta http-equiv=Content-Security-Policy"));
        assert!(html.contains(&format!("style-src '{}';", digest::integrity(b"a{}b{}"))));
        assert!(html.contains(&format!("'{}'; style-src", digest::integrity(b"go()\n"))));
    }

    #[test]
    fn the_site_url_may_end_in_a_slash_or_not() {
        for url in ["https://example.org/w", "https://example.org/w/"] {
            let html = finish(PAGE, "worker.js", Some(url)).unwrap();
            assert!(html.contains("content=\"https://example.org/w/preview.png\""));
        }
    }

    #[test]
    fn a_page_of_another_shape_is_refused() {
        for part in ["<title>", "<script>", "preview.png"] {
            assert!(finish(&PAGE.replace(part, ""), "worker.js", Some("https://a.b")).is_err());
        }
    }
}
