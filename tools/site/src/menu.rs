//! The main menu's markup, which paints before the app has loaded and which the app then fills in.
//!
//! An element marked `data-live` depends on the saves or the date. Nothing moves when it is filled,
//! so its size must not depend on what it says. A control is `disabled` until the app is there.

use art::{Drawn, Style};
use catalogue::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use game_core::link::Link;
use game_core::puzzle::{Grade, Kind};
use game_core::source::Source;
use game_core::with_puzzle;

use crate::Result;

const SKY: &str = r#"<div class="sky" aria-hidden="true"><span class="sun"></span><span class="cloud"></span><span class="cloud"></span><span class="cloud"></span></div>"#;

/// A block `menu-TAG` for each language. As text, the unused ones cost the browser no parsing.
pub fn templates(languages: &[Language]) -> Result<String> {
    let template = |language: &Language| {
        let menu = menu(&Words::new(language, &languages[0])?)?;
        let tag = &language.tag;
        Ok(format!(
            r#"<script type="text/html" id="menu-{tag}">{menu}</script>"#
        ))
    };
    languages.iter().map(template).collect()
}

/// Fills markup in which each `[[id]]` is a message.
struct Words(FluentBundle<FluentResource>);

impl Words {
    fn new(language: &Language, fallback: &Language) -> Result<Words> {
        let mut bundle = FluentBundle::new(vec![language.tag.parse()?]);
        bundle.set_use_isolating(false);
        for language in [fallback, language] {
            let message = |(id, source)| format!("{id} ={source}\n");
            let resource =
                FluentResource::try_new(language.sources().into_iter().map(message).collect());
            bundle.add_resource_overriding(resource.map_err(|(_, errors)| errors[0].to_string())?);
        }
        Ok(Words(bundle))
    }

    fn text(&self, id: &str, arguments: &FluentArgs) -> Result<String> {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let pattern = pattern.ok_or(format!("the menu needs the message {id}"))?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(arguments), &mut errors);
        match errors.first() {
            Some(error) => Err(format!("{id}: {error}").into()),
            None => Ok(text.replace('\n', " ")),
        }
    }

    /// The messages of `markup` may ask for the `$kind` of a puzzle, and its name as `$puzzle`.
    fn fill(&self, markup: &str, kind: Option<Kind>) -> Result<String> {
        let mut arguments = FluentArgs::new();
        if let Some(kind) = kind {
            arguments.set("kind", kind.name());
            arguments.set("puzzle", self.text("static-menu-puzzle", &arguments)?);
        }
        let mut parts = markup.split("[[");
        let mut html = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (id, rest) = part.split_once("]]").ok_or("a message is not closed")?;
            html += &(escape(&self.text(id, &arguments)?) + rest);
        }
        Ok(html)
    }

    fn each(&self, markup: impl Fn(Kind) -> String) -> Result<String> {
        let filled = |&kind: &Kind| self.fill(&markup(kind), Some(kind));
        Kind::ALL.iter().map(filled).collect()
    }
}

fn escape(text: &str) -> String {
    (text.replace('&', "&amp;").replace('<', "&lt;")).replace('"', "&quot;")
}

fn href(link: Link) -> String {
    format!(r#"href="{}""#, escape(&link.query()))
}

fn menu(words: &Words) -> Result<String> {
    let (today, cards) = (today(words)?, words.each(card)?);
    let links = [
        (Link::Atlas, "atlas-title"),
        (Link::Stats, "stats-title"),
        (Link::Settings, "settings-title"),
        (Link::Workshop, "workshop-name"),
        (Link::Sets, "sets-title"),
        (Link::Pack, "pack-title"),
    ];
    let link = |(to, name)| format!(r#"<a class="button" {}>[[{name}]]</a>"#, href(to));
    let links = links.map(link).concat();
    let how = help(words, "static-menu-how-to-play", "static-menu-how")?;
    let rules = help(words, "static-menu-important-rules", "static-menu-rules")?;
    let markup = format!(
        r#"{SKY}<div class="menu">
        <header class="hero">
          <h1 tabindex="-1"><span class="mark" aria-hidden="true"></span><span translate="no">[[menu-name]]</span></h1>
          <p class="hero-what">[[static-menu-what]]</p>
          <p>[[static-menu-tagline]]</p>
          <a href="https://www.charitywater.org" target="_blank" rel="noopener">[[static-menu-visit]]</a>
        </header>
        {today}{cards}
        <form class="card menu-code">
          <label for="menu-code">[[static-menu-code]]</label>
          <input id="menu-code" type="text" aria-describedby="menu-code-help" autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" enterkeyhint="go" disabled="">
          <button class="button" disabled="">[[static-menu-open]]</button>
          <p id="menu-code-help" class="aside">[[static-menu-code-help]]</p>
          <p role="alert" class="panel-problem" data-live="problem"></p>
        </form>
        <div class="menu-links">{links}
          <button type="button" class="button" data-live="clouds" aria-pressed="false" disabled="">[[menu-pause-clouds]]</button>
        </div>
        {how}{rules}</div>"#
    );
    Ok(words.fill(&markup, None)?.lines().map(str::trim).collect())
}

/// The suggestion, which gives way to the day's results once all its boards are solved.
fn today(words: &Words) -> Result<String> {
    let results = words.each(|kind| {
        format!(
            r#"<li data-puzzle="{}"><span class="emblem" aria-hidden="true"></span><span class="unseen">[[static-menu-puzzle]] </span>{RESULT}</li>"#,
            kind.name()
        )
    })?;
    let first = game_core::guide::FIRST;
    let (calendar, lesson, kind) = (href(Link::Calendar), href(first.learning()), first.name());
    Ok(format!(
        r#"<section class="card today" aria-labelledby="menu-today">
        <header>
          <h2 id="menu-today">[[static-menu-today]]</h2>
          <p class="aside" data-live="date"></p>
          <a class="button quiet" {calendar}>[[calendar-title]]</a>
        </header>
        <a class="suggestion" data-live="suggestion" data-puzzle="{kind}" {lesson}>
          <span class="emblem" aria-hidden="true"></span>
          <span><small data-live="why">[[menu-why-new]]</small> <b data-live="what">[[menu-first-lesson]]</b></span>
        </a>
        <div class="day-done" data-live="day" hidden>
          <ul>{results}</ul>
          <button type="button" class="button primary" data-live="share" disabled=""></button>
        </div></section>"#
    ))
}

/// How today's board went, and the streak.
const RESULT: &str = r#"<span class="score" aria-hidden="true" data-live="seen"></span><span class="unseen" data-live="heard"></span> <span class="tile-streak" data-live="streak"></span>"#;

fn card(kind: Kind) -> String {
    let (name, cover) = (
        kind.name(),
        with_puzzle!(kind, P => P::cover().still(Style::Thumbnail)),
    );
    let [home, today, learn] = [Link::Home(kind), Link::Today(kind), kind.learning()].map(href);
    let grade = |grade: Grade| {
        let word = ["panel-easy", "panel-medium", "panel-hard"][grade as usize];
        let to = href(Link::Fresh(kind, grade));
        format!(r#"<a class="button" aria-describedby="menu-{name}" {to}>[[{word}]]</a>"#)
    };
    let grades = Grade::ALL.map(grade).concat();
    let run = if kind == Source::Run.kind() {
        run()
    } else {
        String::new()
    };
    format!(
        r#"<section class="card game" data-puzzle="{name}" aria-labelledby="menu-{name}">
        <header>
          <div class="cover" aria-hidden="true">{cover}</div>
          <div><h2 id="menu-{name}"><a {home}>[[static-menu-puzzle]]</a></h2><p class="aside">[[static-menu-pitch]]</p></div>
        </header>
        <div class="game-now">
          <div class="tile" data-live="daily"><div>
            <a class="tile-link" aria-describedby="daily-{name}" {today}>[[static-menu-daily]]</a>
            <p id="daily-{name}" class="tile-text">{RESULT}</p>
          </div></div>
          <a class="button" data-live="resume" aria-label="[[static-menu-resume-puzzle]]" hidden>[[static-menu-resume-board]]</a>
        </div>
        <div class="toolbar">
          <a class="button learn" data-live="learn" aria-label="[[static-menu-learn-puzzle]]" {learn}>[[static-menu-learn]]</a>{grades}
        </div></section>{run}"#
    )
}

fn run() -> String {
    let [resume, levels] = [Source::Run.into(), Link::Levels].map(href);
    format!(
        r#"<section class="card run" aria-label="[[static-menu-run]]">
        <p class="game-note" data-live="run"></p>
        <div class="run-ways">
          <button type="button" class="button primary" data-live="start" disabled="">[[static-menu-start]]</button>
          <a class="button primary" data-live="resume-run" {resume} hidden>[[static-menu-resume]]</a>
        </div>
        <a class="button quiet" {levels}>[[levels-title]]</a>
        <label class="choice"><input type="checkbox" data-live="strict" disabled="">[[static-menu-strict]]</label>
        <p class="aside" data-live="high"></p>
        <div class="other-runs" data-live="others"></div></section>"#
    )
}

fn help(words: &Words, title: &str, text: &str) -> Result<String> {
    let parts = words.each(|_| format!("<h3>[[static-menu-puzzle]]</h3><p>[[{text}]]</p>"))?;
    Ok(format!(
        r#"<details class="menu-help"><summary><h2>[[{title}]]</h2></summary><div class="prose">{parts}</div></details>"#
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_a_card_for_each_puzzle_and_only_links_that_lead_somewhere() {
        let languages = catalogue::read_all(crate::LOCALES.as_ref()).unwrap();
        let html = templates(&languages).unwrap();
        let cards = html.matches(r#"class="card game""#).count();
        assert_eq!(cards, languages.len() * Kind::ALL.len());
        for link in html.split(r#" href="?"#).skip(1) {
            let query = link.split('"').next().unwrap().replace("&amp;", "&");
            assert!(Link::parse(&query).is_ok(), "{query}");
        }
    }

    #[test]
    fn words_stay_text_and_a_missing_one_fails_the_build() {
        let language = Language::parse("en", r#"a = <b class="x">&"#).unwrap();
        let words = Words::new(&language, &language).unwrap();
        let html = words.fill("<p>[[a]]</p>", None).unwrap();
        assert_eq!(html, "<p>&lt;b class=&quot;x&quot;>&amp;</p>");
        assert!(words.fill("[[b]]", None).is_err());
    }
}
