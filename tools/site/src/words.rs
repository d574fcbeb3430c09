//! Puts each language's words in the site, and the static page's few words in the page.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::{fs, path::Path};

use catalogue::{Language, STATIC_PREFIX};

use crate::program::{Files, PARTS, Program};
use crate::{Result, digest, page};

/// Writes a file for each language and part. A message goes with the first part that uses it.
pub fn publish<'a>(
    folder: &Path,
    languages: &'a [Language],
    program: &Program,
) -> Result<BTreeMap<&'a str, Files>> {
    let (keys, english) = (languages[0].keys(), languages[0].sources());
    let mut published = BTreeMap::new();
    for language in languages {
        let (tag, sources) = (language.tag.as_str(), language.sources());
        fs::create_dir_all(folder.join("locales").join(tag))?;
        let mut files = Files::new();
        for part in PARTS {
            let words: BTreeMap<_, _> = (keys.iter())
                .filter(|(_, key)| program.first_to_use(key) == part)
                .map(|(id, key)| (key, sources.get(id).unwrap_or(&english[id])))
                .collect();
            let (stem, json) = (format!("locales/{tag}/{part}"), serde_json::to_vec(&words)?);
            let file = (!words.is_empty()).then(|| digest::publish(folder, &stem, "json", &json));
            files.insert(part, Vec::from_iter(file.transpose()?));
        }
        published.insert(tag, files);
    }
    Ok(published)
}

/// Each `{{static-id}}` becomes its text in every language, so that it needs no other file.
pub fn fill(html: &str, languages: &[Language]) -> Result<String> {
    let (mut html, mut style) = (html.to_owned(), String::new());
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
        write!(
            style,
            r#":root[lang="{tag}"] .words:not([lang="{tag}"]){{display:none}}"#
        )?;
    }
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
        let html = fill("</head>{{static-a}}", &languages).unwrap();
        for text in [
            r#""en">&lt;b></span>"#,
            r#""fr">Eau</span>"#,
            r#""sw">&lt;b></span>"#,
        ] {
            assert!(html.contains(text), "{text} in {html}");
        }
    }
}
