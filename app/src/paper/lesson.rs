//! What the ready lesson puts on its pages.

use art::relief::{self, Coast, Key, Marks};
use art::{Scene, Style, View};
use game_core::link::with_guest;
use game_core::set::lesson::{self, MINUTES};
use game_core::villages::Tile;
use game_core::{Cell, gauges};

use super::leaf::{figure, legend, qr_link};
use super::{Sketch, map_legend};
use crate::common::markup::{tag, text};
use crate::i18n::t;
use crate::platform::address;

fn titles() -> [String; 4] {
    [t!(lesson_1), t!(lesson_2), t!(lesson_3), t!(lesson_4)]
}

fn link() -> String {
    address::with_query(&lesson::set().query())
}

pub fn online() -> String {
    text(&t!(lesson_online, address = link()))
}

/// A step, counted from 0: its words, its worked example and its task.
pub fn step(step: usize, boards: &[Sketch]) -> String {
    let tile = |tile, name| (art::landscape::swatch(tile, Style::Paper), name);
    let words = crate::play::words::sets::step_words(step);
    let keys = match step {
        0 => map_legend(&[Key::Gold, Key::Dry, Key::Level, Key::Sea, Key::Wall]),
        1 => map_legend(&[Key::Gauge]),
        2 => map_legend(&[Key::Gauge, Key::RuledOut]),
        _ => vec![
            tile(Tile::Well, t!(lesson_key_well)),
            tile(Tile::Village, t!(lesson_key_village)),
            tile(Tile::Obstacle, t!(pack_key_obstacle)),
        ],
    };
    let half = |is_example: bool, heading: String, more: &str| {
        let board = &boards[2 * step + usize::from(!is_example)];
        let words = tag("b", &text(&heading)) + "<br>" + &text(&board.caption);
        figure(
            &picture(step, board, is_example),
            &tag("div", &(tag("p", &words) + more)),
        )
    };
    let line = tag("p class='leaf-line'", &text(&t!(lesson_answer_line)));
    format!(
        "<h3>{}. {}</h3><p>{}</p>{}<div class='leaf-boards'>{}{}</div>",
        step + 1,
        text(&titles()[step]),
        text(&words),
        legend(keys),
        half(true, t!(lesson_example), ""),
        half(false, t!(lesson_task), &line),
    )
}

pub fn teacher(boards: &[Sketch]) -> String {
    let steps = (1..)
        .zip(titles())
        .map(|(number, title)| format!("{number}. {title}"));
    let parts = [t!(lesson_opening)]
        .into_iter()
        .chain(steps)
        .chain([t!(lesson_discuss)]);
    let timings = String::from_iter(parts.zip(MINUTES).map(|(part, minutes)| {
        tag(
            "li",
            &(tag("b", &text(&t!(lesson_minutes, minutes))) + " " + &text(&part)),
        )
    }));
    let answers = [
        t!(lesson_1_answer),
        t!(lesson_2_answer),
        t!(lesson_3_answer),
        t!(lesson_4_answer),
    ];
    let answers = String::from_iter(answers.iter().enumerate().map(|(step, answer)| {
        let words = format!("<p><b>{}.</b> {}</p>", step + 1, text(answer));
        figure(&picture(step, &boards[2 * step + 1], true), &words)
    }));
    let questions = [
        t!(lesson_question_1),
        t!(lesson_question_2),
        t!(lesson_question_3),
    ];
    let questions = String::from_iter(questions.iter().map(|it| tag("li", &text(it))));
    let guest = with_guest(link(), true);
    let p = |words: String| tag("p", &text(&words));
    let sections = [
        (
            t!(lesson_timings),
            tag("ul class='leaf-timings'", &timings) + &p(t!(lesson_method)),
        ),
        (t!(lesson_answers), tag("div class='leaf-boards'", &answers)),
        (t!(lesson_discuss), tag("ol", &questions)),
        (t!(lesson_differences), p(t!(lesson_differences_text))),
    ];
    let sections = sections.map(|(title, body)| tag("h3", &text(&title)) + &body);
    let online = p(t!(lesson_guest, address = guest.clone())) + &qr_link(&guest, &t!(sets_play));
    p(t!(lesson_pitch)) + &sections.concat() + &tag("div class='leaf-online'", &online)
}

/// The maps with gauges go without their mist, and show the working rather than the game's springs.
fn picture(step: usize, sketch: &Sketch, is_worked: bool) -> Scene {
    let Ok(board) = sketch.source.board::<gauges::Game>().finish() else {
        return if is_worked {
            sketch.solved.clone()
        } else {
            sketch.blank.clone()
        };
    };
    let (setup, springs) = (board.setup(), board.springs().to_vec());
    let mut marks = Marks {
        coast: Coast::Hidden,
        ..art::gauges::clues(setup)
    };
    if is_worked && step == 1 {
        marks.shaded = springs;
    } else if is_worked {
        let wet = Vec::from_iter(setup.gauges().filter(|gauge| gauge.reading > 0));
        let feeds_all = |&cell: &Cell| {
            let river = board.terrain().river(cell);
            setup.is_site(cell) && wet.iter().all(|gauge| river.contains(&gauge.cell))
        };
        marks.shaded = Cell::all(board.terrain().size())
            .filter(feeds_all)
            .collect();
        marks.ruled_out = marks.shaded.clone();
        marks.ruled_out.retain(|cell| !springs.contains(cell));
    }
    relief::scene(board.terrain(), &marks, View::default())
}
