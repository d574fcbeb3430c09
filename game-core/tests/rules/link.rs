//! Links, and codes as people paste them.

use game_core::Date;
use game_core::basin::{CodeError, Config, Walls};
use game_core::code::CodeFault;
use game_core::link::{Link, LinkError, has_test_tools, read_any, read_code};
use game_core::pack::{Contents, Layout, Pack};
use game_core::path::Level;
use game_core::puzzle::{Grade, Kind};
use game_core::source::Source;

fn configs() -> impl Iterator<Item = Config> {
    (0..).map(|seed| Config::new(9, 2, Walls::NONE, 3, 5, seed).unwrap())
}

/// The example, and codes with a dash where tidying could take it for punctuation.
fn awkward_codes() -> Vec<String> {
    let codes = || configs().map(Config::code);
    let mut found = vec!["B0B0bgTL9".to_owned()];
    for (place, dash) in [(1, b'-'), (1, b'_'), (7, b'-'), (7, b'_')] {
        found.extend(codes().find(|code| code.as_bytes()[place] == dash));
    }
    found
}

#[test]
fn every_link_reads_back_and_survives_a_chat_app() {
    use Link::*;
    let date = Date::new(2027, 2, 28);
    let mut links = vec![
        Menu,
        Play(Source::Run),
        Levels,
        Stats,
        Settings,
        Calendar,
        Atlas,
    ];
    for &kind in Kind::ALL {
        links.extend([
            Home(kind),
            Today(kind),
            Play(Source::Daily(kind, date.unwrap())),
        ]);
        links.extend(Grade::ALL.map(|grade| Fresh(kind, grade)));
        links.extend((1..=kind.lessons()).map(|number| Play(Source::Lesson(kind, number))));
    }
    links.extend(game_core::atlas::Stop::all().map(|stop| Play(Source::Atlas(stop))));
    links.extend([1, 11, Level::MAX].map(|n| Link::from(Level::new(n, u32::MAX).unwrap())));
    links.extend([LevelPage(2), Month(game_core::Month::of(date.unwrap()))]);
    links.extend(configs().take(2000).map(Basin));
    for link in links {
        let query = link.query();
        assert!(!query.ends_with(['_', '-', '.']), "{query}");
        assert_eq!(Link::parse(&query), Ok(link.clone()));
        assert_eq!(Link::parse(&format!("{query}).")), Ok(link.clone()));
        assert_eq!(
            Link::parse(&format!("{query}&utm=a#code=x")),
            Ok(link.clone())
        );
        assert_eq!(Link::parse(&query.replace('&', "&amp;")), Ok(link.clone()));
    }
}

#[test]
fn a_screen_that_reads_more_keeps_it_in_its_plain_address() {
    for (query, plain) in [
        ("?from=chat&screen=stats", "?screen=stats"),
        ("?screen=stats&board=W0", "?screen=stats"),
        ("?screen=Workshop).", "?screen=workshop"),
        ("?board=W0&screen=workshop", "?screen=workshop&board=W0"),
        ("screen=pack&pack=P0", "?screen=pack&pack=P0"),
    ] {
        assert_eq!(Link::parse(query).unwrap().tidied(query), plain);
    }
}

#[test]
fn the_spelling_of_links_is_stable() {
    let date = Date::new(2027, 1, 2).unwrap();
    for (link, query) in [
        (Level::new(14, 7).unwrap().into(), "?path=14-7-0"),
        (
            Source::Daily(Kind::Path, date).into(),
            "?screen=daily-path&date=2027-01-02",
        ),
        (
            Source::Lesson(Kind::Basin, 2).into(),
            "?screen=lesson&lesson=2",
        ),
        (
            Source::Lesson(Kind::Villages, 8).into(),
            "?screen=villages-lesson&lesson=8",
        ),
        (Source::Run.into(), "?screen=run"),
        (Link::Today(Kind::Gauges), "?screen=daily-gauges"),
        (Link::Home(Kind::Basin), "?screen=basin"),
    ] {
        assert_eq!(link.query(), query);
    }
    assert_eq!(Link::parse("path=3").unwrap().query(), "?path=3-0-0");
}

#[test]
fn codes_are_read_as_people_paste_them() {
    let forms = [
        " @\r\n",
        "\"@\"",
        "“@”.",
        "«@»",
        "`@`",
        "```\n@\n```",
        "**@**",
        "_@_",
        "- @",
        "(@)!",
        "@…",
        "@。",
        "@ 🎉",
        "\u{FEFF}\u{200B}@\u{200E}\u{A0}",
        "%22@%22%0A",
        "%2520@",
        "code=@",
        "Board code: @",
        "Code du plateau\u{A0}: @ · Difficile",
        "@:",
        "https://example.org/basin/?code=@",
        "<https://example.org/?a=1&amp;code=@&b=2#top>",
        "Can you beat #3? https://example.org/?code=@. It is hard",
        "https://example.org/?code=@\nthree stars",
        "[https://example.org/?code=@](https://example.org/?code=@)",
        "https://example.com/out?url=https%3A%2F%2Fexample.org%2F%3Fcode%3D@&data=1",
    ];
    for code in awkward_codes() {
        let expected = Ok(Config::from_code(&code).unwrap());
        let encoded: String = code.bytes().map(|byte| format!("%{byte:02x}")).collect();
        let broken = format!("{}\u{AD}\n {}", &code[..4], &code[4..]);
        for form in forms {
            let pasted = form.replace('@', &code);
            assert_eq!(read_code(&pasted), expected, "{form}");
            assert_eq!(read_any(&pasted), Ok(format!("?code={code}")), "{form}");
        }
        for value in [encoded, broken, format!("%E2%80%9C{code}%E2%80%9D.")] {
            assert_eq!(read_code(&value), expected, "{value}");
            let link = Link::parse(&format!("?code={value}"));
            assert_eq!(link, expected.map(Link::Basin), "{value}");
        }
        let link = Link::parse(&format!("?code%3D{code}"));
        assert_eq!(link, expected.map(Link::Basin));
    }
}

#[test]
fn case_and_a_leading_dash_are_never_guessed_at() {
    assert_ne!(read_code("b0b0bgtl9"), read_code("B0B0bgTL9"));
    for code in ["-0B0bgTL9", "_0B0bgTL9", "-B0B0bgTL9"] {
        let exact = Config::from_code(code).map_err(LinkError::Code);
        assert_eq!(read_code(&format!("`{code}`")), exact);
    }
}

#[test]
fn what_is_still_wrong_is_named() {
    use LinkError::*;
    let junk = "é".repeat(500_000);
    for (pasted, error) in [
        ("B0B0bgTL", Code(CodeError::Length(8))),
        ("В0B0bgTL9", Code(CodeError::Character('В'))),
        (" \"\" ", NoCode),
        ("https://example.org/?path=14-7-0", NoCodeInLink),
        (&junk, CodeTooLong),
    ] {
        assert_eq!(read_code(pasted), Err(error));
        assert!(error.is_about_code());
    }
    for (query, error) in [
        ("?path=14-7", Level),
        ("?path=14-4294967296-0", Level),
        ("?path=0-7-0", LevelNumber),
        ("?path=14-7-1", LevelVersion),
        ("?screen=daily-path&date=2027-02-30", Date),
        ("?screen=lesson&lesson=5", Lesson),
        ("?screen=villages-lesson&lesson=9", Lesson),
        ("?atlas=sicily-4", Stop),
        ("?atlas=sicily", Stop),
        ("?screen=shop", Screen),
        ("?screen=calendar&month=2027-13", Month),
        ("?screen=levels&page=0", Page),
        (&junk, TooLong),
    ] {
        assert_eq!(Link::parse(query), Err(error));
        assert!(!error.is_about_code());
    }
    assert_eq!(Link::parse(&format!("?code={junk}")), Err(CodeTooLong));
    assert_eq!(Link::parse("?code="), Err(NoCode));
}

#[test]
fn other_parameters_are_not_taken_for_ours() {
    let referred = "?screen=stats&zipcode=1&ref=%3Fcode%3DB0B0bgTL9";
    assert_eq!(Link::parse(referred), Ok(Link::Stats));
    assert!(has_test_tools("?dev=1") && has_test_tools("?screen=run&dev=1#x"));
    assert!(!has_test_tools("?dev=10") && !has_test_tools("?webdev=1"));
}

#[test]
fn any_code_or_link_is_read_alone_or_in_a_message() {
    let pack = Pack::new(
        Contents::Island(game_core::atlas::Island::Sicily),
        Layout::Two,
        true,
    );
    let coded = |code: &str, name| (code.to_owned(), format!("?{name}={code}"));
    for (code, query) in [
        coded("B0B0bgTL9", "code"),
        coded("G0DBXJRJup1gA385d", "gauges"),
        coded("V0AgAAAAs0350", "villages"),
        (pack.code(), pack.query()),
    ] {
        let link = format!("https://example.org/{query}");
        for form in [
            "@",
            " “@”.\r\n",
            "Board code: @",
            "Wonderful? Try @, everybody!",
        ] {
            for text in [&code, &link] {
                let pasted = form.replace('@', text);
                assert_eq!(read_any(&pasted).as_ref(), Ok(&query), "{pasted}");
            }
        }
    }
    assert_eq!(read_any("14-7-0").unwrap(), "?path=14-7-0");
    for (pasted, error) in [
        ("G0DBXJRJup1gA38", LinkError::Fault(CodeFault::CutShort)),
        ("V0AgAAAAs0351", LinkError::Fault(CodeFault::Changed)),
        ("B0B0bgTL", LinkError::Code(CodeError::Length(8))),
        ("https://example.org/?page=2", LinkError::NoCodeInLink),
        ("https://example.org/?atlas=sicily-9", LinkError::Stop),
    ] {
        assert_eq!(read_any(pasted), Err(error), "{pasted}");
    }
}
