//! The words of each lesson.

use game_core::basin::Lesson;

use crate::i18n::t;

pub struct Words {
    pub name: String,
    pub task: String,
    /// What to take from it, once it is solved.
    pub moral: String,
}

pub fn words(lesson: Lesson) -> Words {
    // The length makes a lesson without words an error at build time.
    let all: [fn() -> [String; 3]; Lesson::ALL.len()] = [
        || {
            [
                t!(basin_lesson_1),
                t!(basin_lesson_1_task),
                t!(basin_lesson_1_moral),
            ]
        },
        || {
            [
                t!(basin_lesson_2),
                t!(basin_lesson_2_task),
                t!(basin_lesson_2_moral),
            ]
        },
        || {
            [
                t!(basin_lesson_3),
                t!(basin_lesson_3_task),
                t!(basin_lesson_3_moral),
            ]
        },
        || {
            [
                t!(basin_lesson_4),
                t!(basin_lesson_4_task),
                t!(basin_lesson_4_moral),
            ]
        },
    ];
    let number = lesson.number();
    let [name, task, moral] = all[usize::from(number) - 1]();
    Words { name, task, moral }
}
