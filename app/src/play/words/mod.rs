//! What is said of a board by where it came from, in one form for every puzzle.

pub mod sets;

use game_core::link::Link;
use game_core::puzzle::Kind;
use game_core::source::Source;
use game_core::with_puzzle;

use super::{Introduced, Screen, Told};
use crate::i18n::{phrases, t};
use crate::puzzles::atlas;

pub fn puzzle_name(kind: Kind) -> String {
    let [name, _] = with_puzzle!(kind, P => P::names());
    name
}

pub fn daily_name(kind: Kind) -> String {
    let [_, name] = with_puzzle!(kind, P => P::names());
    name
}

pub fn title_of(source: &Source) -> String {
    let puzzle = puzzle_name(source.kind());
    match *source {
        Source::Code(..) | Source::Run => puzzle,
        Source::Daily(kind, date) => t!(frame_daily_title, daily = daily_name(kind), date),
        Source::Lesson(kind, number) => {
            t!(frame_lesson_title, puzzle, number, count = kind.lessons())
        }
        Source::Tiny(_) => t!(guide_tiny_title, puzzle),
        Source::Atlas(stop) => atlas::words::title(stop),
        Source::InSet(ref place) => sets::title(place),
        Source::Made(ref made) | Source::Trial(ref made) => match made.title().as_str() {
            "" => t!(made_untitled, puzzle),
            title => t!(made_titled, puzzle, title),
        },
    }
}

pub(super) fn title(source: &Source, game: &dyn Introduced) -> String {
    game.title(source).unwrap_or_else(|| title_of(source))
}

/// What a board teaches. It takes the place of the goal, and stays in view.
pub(super) fn caption(source: &Source, game: &dyn Introduced) -> Option<String> {
    match source {
        Source::Atlas(stop) => Some(atlas::words::caption(*stop)),
        Source::InSet(place) => sets::task(place),
        source => Some(game.lesson_words(source.lesson()?)?.0),
    }
}

/// What to take from such a board, in place of praise.
pub(super) fn moral(screen: Screen) -> Option<String> {
    match screen.source() {
        Source::Atlas(stop) => atlas::words::moral(stop),
        Source::Tiny(_) => Some(super::tiny::step(screen)),
        source => screen.held().game().lesson_words(source.lesson()?)?.1,
    }
}

/// The name of the way to [`Source::next`].
pub(super) fn onward(source: &Source) -> String {
    let next = source.next().and_then(|query| Link::parse(&query).ok());
    match (source, next) {
        (Source::Tiny(_), _) => t!(guide_back),
        (_, Some(Link::Set(_))) => t!(sets_to_result),
        (Source::InSet(_), _) => t!(sets_next),
        (Source::Made(_), _) => t!(made_open_in_workshop),
        (Source::Trial(_), _) => t!(made_back_to_workshop),
        (_, Some(Link::Play(Source::Lesson(..)))) => t!(frame_next_lesson),
        (_, Some(Link::Play(Source::Atlas(stop)))) if stop.place() == 1 => {
            t!(
                atlas_next_island,
                island = atlas::words::island(stop.island())
            )
        }
        (_, Some(Link::Today(kind))) => daily_name(kind),
        (_, Some(Link::Atlas)) => t!(atlas_after_lessons),
        (_, Some(Link::CalendarDay(_))) => t!(calendar_title),
        (Source::Code(..), Some(_)) => t!(path_next_level),
        _ => t!(frame_next_board),
    }
}

/// Two lines with no spoiler, and the query at which someone else can play the board.
pub(super) fn shared(screen: Screen) -> (String, String) {
    let shown = screen.shown();
    let source = shown
        .public_source()
        .unwrap_or_else(|| screen.source().public());
    let heading = [t!(menu_name), title_of(&source), shown.summary()];
    let heading = Vec::from_iter(heading.into_iter().filter(|part| !part.is_empty()));
    let result = screen.finish().map_or_else(
        || shown.challenge(),
        |finish| match finish.stars {
            Some(stars) => [phrases::stars_seen(stars), shown.score(finish)].join(" "),
            None => shown.score(finish),
        },
    );
    let result = match screen.result().and_then(|solved| solved.in_time) {
        Some(finish) => [
            result,
            t!(saves_improved_late, score = phrases::score(finish)),
        ]
        .join(" "),
        None => result,
    };
    (format!("{}\n{result}", heading.join(" · ")), source.query())
}
