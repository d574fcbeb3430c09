//! What is said of a set and of its boards.

use game_core::set::{Place, Set};
use game_core::source::Source;

use crate::i18n::t;

pub fn name(set: &Set) -> String {
    match set.title() {
        _ if set.is_lesson() => t!(lesson_title),
        "" => t!(sets_untitled),
        title => title.to_owned(),
    }
}

pub fn author(set: &Set) -> String {
    match set.author() {
        "" => String::new(),
        author => t!(sets_by, author),
    }
}

pub fn title(place: &Place) -> String {
    let (set, number) = (place.set(), place.number());
    t!(
        sets_place,
        number,
        count = set.items().len(),
        name = name(set)
    )
}

/// The caption of a board of a set. Any other board has none.
pub fn caption_on_paper(source: &Source) -> String {
    let Source::InSet(place) = source else {
        return String::new();
    };
    match place.number() {
        _ if !place.set().is_lesson() => place.item().caption().to_owned(),
        1 => t!(lesson_1_example),
        2 => t!(lesson_1_task),
        3 => t!(lesson_2_example),
        4 => t!(lesson_2_task),
        5 => t!(lesson_3_example),
        6 => t!(lesson_3_task),
        7 => t!(lesson_4_example),
        _ => t!(lesson_4_task),
    }
}

/// The words that a step of the lesson needs, counting from 0.
pub fn step_words(step: usize) -> String {
    match step {
        0 => t!(lesson_1_words),
        1 => t!(lesson_2_words),
        2 => t!(lesson_3_words),
        _ => t!(lesson_4_words),
    }
}

/// What stands above the goal: a maker's caption, or the words that the lesson's step needs.
pub fn note(source: &Source) -> Option<String> {
    let note = match source {
        Source::InSet(place) if place.set().is_lesson() => step_words((place.number() - 1) / 2),
        Source::InSet(place) => place.item().caption().to_owned(),
        _ => return None,
    };
    Some(note).filter(|note| !note.is_empty())
}

/// What a board of the lesson asks on screen.
pub fn task(place: &Place) -> Option<String> {
    let caption = caption_on_paper(&Source::InSet(place.clone()));
    let press = match place.number() {
        _ if !place.set().is_lesson() => return None,
        1 => t!(lesson_choose, cells = "C2"),
        3 => t!(lesson_choose, cells = "D2, D1, E2, E1"),
        5 => t!(lesson_choose, cells = "C3"),
        2 | 4 | 6 => t!(lesson_choose_answer),
        _ => return Some(caption),
    };
    Some(format!("{caption} {press}"))
}
