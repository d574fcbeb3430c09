//! Puts each language's words in the site, and the static page's few words in the page.

use std::fmt::Write;
use std::{fs, path::Path};

use catalogue::{Language, SOURCE, STATIC_PREFIX};

use crate::{Result, page};

pub fn add(folder: &Path, html: &str) -> Result<String> {
    let languages = catalogue::read_all(Path::new(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../app/locales"
    )))?;
    fs::create_dir_all(folder.join("locales"))?;
    for language in languages.iter().filter(|language| language.tag != SOURCE) {
        fs::write(folder.join(language.path()), language.contents())?;
    }
    fill(html, &languages)
}

/// Each `{{static-id}}` becomes its text in every language, so that it needs no other file.
fn fill(html: &str, languages: &[Language]) -> Result<String> {
    let (mut html, mut list, mut style) = (html.to_owned(), Vec::new(), String::new());
    let ids = languages[0].signatures().into_keys();
    for id in ids.filter(|id| id.starts_with(STATIC_PREFIX)) {
        let mut spans = String::new();
        for language in languages {
            let text = language
                .text(id)
                .or(languages[0].text(id))
                .unwrap_or_default();
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            write!(
                spans,
                r#"<span class="words" lang="{}">{text}</span>"#,
                language.tag
            )?;
        }
        html = html.replace(&format!("{{{{{id}}}}}"), &spans);
    }
    for language in languages {
        let tag = &language.tag;
        let address = (tag != SOURCE).then(|| language.address());
        list.push(format!("{tag}={}", address.unwrap_or_default()));
        write!(
            style,
            r#":root[lang="{tag}"] .words:not([lang="{tag}"]){{display:none}}"#
        )?;
    }
    let html = page::replace(&html, "{{languages}}", &list.join("&amp;"))?;
    page::replace(&html, "</head>", &format!("<style>{style}</style></head>"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_stands_in_every_language_as_text() {
        let languages = [
            ("en", "static-a = <b>"),
            ("fr", "static-a = Eau"),
            ("sw", ""),
        ];
        let languages = languages.map(|(tag, source)| Language::parse(tag, source).unwrap());
        let html = fill("{{languages}}</head>{{static-a}}", &languages).unwrap();
        assert!(html.starts_with("en=&amp;fr=locales/fr.ftl?v="), "{html}");
        for text in [
            r#""en">&lt;b></span>"#,
            r#""fr">Eau</span>"#,
            r#""sw">&lt;b></span>"#,
        ] {
            assert!(html.contains(text), "{text} in {html}");
        }
    }
}
