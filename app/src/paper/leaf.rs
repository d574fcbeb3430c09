//! The pages, as HTML. A page's height is fixed, and its pictures take what its words leave.

use std::ops::Range;

use art::{Scene, Style};
use game_core::pack::Layout;
use game_core::puzzle::Kind;
use game_core::set::Set;
use game_core::source::Source;
use game_core::with_puzzle;

use super::{Legend, Printed, Sketch, lesson, qr};
use crate::common::markup::{code, tag, text};
use crate::i18n::t;
use crate::platform::address;
use crate::play::words;
use crate::puzzles::atlas;

/// All that is printed together.
pub struct Booklet {
    pub name: String,
    pub author: String,
    pub boards: Vec<Sketch>,
    pub layout: Layout,
    pub has_answers: bool,
    /// The query that gives it again. That leads to the answers, so only answer sheets show it,
    /// unless there are none.
    pub again: Option<String>,
    pub is_lesson: bool,
}

/// What is on one page.
pub enum Leaf {
    Boards(Layout, Range<usize>),
    Answers(Layout, Range<usize>),
    Steps(Range<usize>),
    Teacher,
}

impl Booklet {
    /// One to a page, and no answers.
    pub fn new(name: String, boards: Vec<Sketch>) -> Booklet {
        Booklet {
            name,
            author: String::new(),
            boards,
            layout: Layout::One,
            has_answers: false,
            again: None,
            is_lesson: false,
        }
    }

    pub fn of_set(set: &Set, boards: Vec<Sketch>) -> Booklet {
        Booklet {
            author: words::sets::author(set),
            layout: Layout::Two,
            is_lesson: set.is_lesson(),
            ..Booklet::new(words::sets::name(set), boards)
        }
    }

    pub fn leaves(&self) -> Vec<Leaf> {
        if self.is_lesson {
            let steps = [Leaf::Steps(0..2), Leaf::Steps(2..4)].into_iter();
            return steps
                .chain(self.has_answers.then_some(Leaf::Teacher))
                .collect();
        }
        let sizes = Vec::from_iter(self.boards.iter().map(|it| (it.kind(), it.blank.size())));
        let mut leaves = Vec::new();
        for (layout, range) in self.layout.pages(&sizes) {
            leaves.push(Leaf::Boards(layout, range));
        }
        // Answer sheets have no rules to make room for.
        let sizes = Vec::from_iter(sizes.iter().map(|it| (Kind::ALL[0], it.1)));
        let layout = if sizes.len() == 1 {
            Layout::One
        } else {
            Layout::Four
        };
        for (layout, range) in layout
            .pages(&sizes)
            .into_iter()
            .filter(|_| self.has_answers)
        {
            leaves.push(Leaf::Answers(layout, range));
        }
        leaves
    }

    pub fn html(&self) -> String {
        let leaves = self.leaves();
        (0..leaves.len())
            .map(|index| self.page(&leaves, index))
            .collect()
    }

    pub fn page(&self, leaves: &[Leaf], index: usize) -> String {
        let name = self.name.clone();
        let again = self.again.as_ref().map_or_else(String::new, |query| {
            format!(
                " {} {}",
                text(&t!(pack_again)),
                code(&address::with_query(query))
            )
        });
        let (class, title, body, foot) = match leaves[index] {
            Leaf::Boards(layout, ref range) => {
                let foot = self.advice(range.clone()) + if self.has_answers { "" } else { &again };
                let title = t!(pack_page_title, name);
                (
                    layout.boards().to_string(),
                    title,
                    self.blanks(range.clone()),
                    foot,
                )
            }
            Leaf::Answers(layout, ref range) => {
                let figures = String::from_iter(range.clone().map(|index| self.solved(index)));
                let (class, title) = (
                    format!("{} answers", layout.boards()),
                    t!(pack_answers_title, name),
                );
                (
                    class,
                    title,
                    tag("div class='leaf-boards'", &figures),
                    again,
                )
            }
            Leaf::Steps(ref steps) => {
                let body = steps.clone().map(|step| lesson::step(step, &self.boards));
                ("step".into(), name, body.collect(), lesson::online())
            }
            Leaf::Teacher => {
                let title = format!("{} · {name}", t!(lesson_teacher));
                (
                    "teacher".into(),
                    title,
                    lesson::teacher(&self.boards),
                    text(&t!(lesson_caveat)),
                )
            }
        };
        let is_for_pupils = matches!(leaves[index], Leaf::Boards(..) | Leaf::Steps(_));
        let name_line = is_for_pupils.then(|| tag("p class='leaf-line'", &text(&t!(pack_name))));
        let number = t!(pack_page_number, number = index + 1, count = leaves.len());
        format!(
            "<article class='leaf by-{class}'><header><h2 dir='auto'>{}</h2>{}</header>{body}\
             <footer><p>{foot}</p><p>{}</p></footer></article>",
            text(&title),
            name_line.unwrap_or_default(),
            text(&number)
        )
    }

    fn advice(&self, range: Range<usize>) -> String {
        let boards = &self.boards[range];
        let hints = match boards.iter().all(|it| it.source.code().is_some()) {
            true => t!(pack_scan, address = address::with_query("")),
            false => t!(pack_scan_link),
        };
        let has_atlas = boards
            .iter()
            .any(|it| matches!(it.source, Source::Atlas(_)));
        let credit = has_atlas.then(atlas::words::credit).unwrap_or_default();
        let author = if self.author.is_empty() { "" } else { " · " };
        text(&format!("{}{author}{hints} {credit}", self.author))
    }

    /// The rules and the legend of each puzzle among these boards, and then the boards.
    fn blanks(&self, range: Range<usize>) -> String {
        let mut html = String::new();
        for &kind in Kind::ALL {
            if self.boards[range.clone()]
                .iter()
                .any(|it| it.kind() == kind)
            {
                let (rules, keys) = with_puzzle!(kind, P => (P::rules(), P::legend()));
                let name = self
                    .is_mixed()
                    .then(|| tag("b", &text(&words::puzzle_name(kind))) + " · ");
                html += &tag("p", &(name.unwrap_or_default() + &text(&rules)));
                html += &legend(keys);
            }
        }
        html + &tag(
            "div class='leaf-boards'",
            &String::from_iter(range.map(|at| self.blank(at))),
        )
    }

    fn blank(&self, index: usize) -> String {
        let board = &self.boards[index];
        let link = address::with_query(&board.source.query());
        let mut lines = Vec::from_iter(
            board
                .source
                .code()
                .map(|it| format!("{} {}", text(&t!(panel_printed_code)), code(it))),
        );
        if lines.is_empty() || self.boards.len() == 1 {
            lines.push(code(&link));
        }
        let words = format!(
            "{}<p dir='auto'>{}</p><p>{}</p><p class='leaf-code{}'>{}</p>",
            self.heading(index),
            text(&board.caption),
            text(&board.goal),
            if link.len() > 120 { " long" } else { "" },
            lines.join("<br>")
        );
        let qr = qr_link(&link, &t!(pack_play, number = index + 1));
        figure(&board.blank, &(tag("div", &words) + &qr))
    }

    fn solved(&self, index: usize) -> String {
        let board = &self.boards[index];
        let code = board.source.code().map(code).unwrap_or_default();
        let words = self.heading(index) + &tag("p", &text(&board.answer));
        figure(
            &board.solved,
            &tag("div", &(words + &tag("p class='leaf-code'", &code))),
        )
    }

    fn heading(&self, index: usize) -> String {
        let (board, number) = (&self.boards[index], t!(pack_board, number = index + 1));
        let puzzle = words::puzzle_name(board.kind());
        let name = match self.boards.len() {
            1 => puzzle,
            _ if self.is_mixed() => format!("{number} · {puzzle}"),
            _ => number,
        };
        tag("h3", &text(&board.graded(name)))
    }

    fn is_mixed(&self) -> bool {
        self.boards
            .iter()
            .any(|it| it.kind() != self.boards[0].kind())
    }
}

pub(super) fn figure(scene: &Scene, caption: &str) -> String {
    format!(
        "<figure><div class='leaf-picture' aria-hidden='true' translate='no'>{}</div>\
         <figcaption>{caption}</figcaption></figure>",
        scene.still(Style::Paper)
    )
}

pub(super) fn legend(keys: Legend) -> String {
    let item = |(swatch, name): (String, String)| {
        tag(
            "li",
            &(tag("span aria-hidden='true'", &swatch) + &text(&name)),
        )
    };
    tag(
        "ul class='leaf-legend'",
        &String::from_iter(keys.into_iter().map(item)),
    )
}

pub(super) fn qr_link(link: &str, name: &str) -> String {
    let (href, name) = (text(link), text(name));
    format!(
        "<a class='leaf-qr' href='{href}' aria-label='{name}'>{}</a>",
        qr::svg(link)
    )
}
