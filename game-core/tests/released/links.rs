use game_core::basin::{CodeError, Lesson};
use game_core::link::{Link, LinkError, has_test_tools, read_code};
use game_core::path::Level;

use crate::{are_worded, is_copy, monday};

#[test]
fn addresses() {
    is_copy::<(Link, LinkError)>();
    for (link, query) in [
        (Link::Menu, ""),
        (Link::Run, "?screen=run"),
        (
            Link::Basin(read_code(" B0B0bgTL9.").unwrap()),
            "?code=B0B0bgTL9",
        ),
        (Link::BasinHome, "?screen=basin"),
        (Link::Practice(Level::new(14, 7).unwrap()), "?path=14-7-0"),
        (Link::DailyBasin(None), "?screen=daily-basin"),
        (
            Link::DailyPath(Some(monday())),
            "?screen=daily-path&date=2027-01-04",
        ),
        (Link::Lesson(Lesson::ALL[1]), "?screen=lesson&lesson=2"),
        (Link::Levels, "?screen=levels"),
        (Link::Stats, "?screen=stats"),
        (Link::Settings, "?screen=settings"),
        (Link::Calendar, "?screen=calendar"),
    ] {
        assert_eq!(
            (link.query().as_str(), Link::parse(query)),
            (query, Ok(link))
        );
    }
    assert!(has_test_tools("?dev=1") && LinkError::NoCode.is_about_code());
    are_worded(&[
        LinkError::Code(CodeError::Length(3)),
        LinkError::NoCode,
        LinkError::NoCodeInLink,
        LinkError::CodeTooLong,
        LinkError::TooLong,
        LinkError::Level,
        LinkError::LevelNumber,
        LinkError::LevelVersion,
        LinkError::Date,
        LinkError::Lesson,
        LinkError::Screen,
    ]);
}
