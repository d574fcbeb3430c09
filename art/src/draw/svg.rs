//! Writes SVG elements. They have no `style` attribute, which the page's policy forbids.

use std::fmt::Write;

use game_core::Cell;

use super::Pen;
use crate::Style;

/// How one kind of shape looks: its class after `art-`, its attributes in colour, and those on paper. Paper
/// leaves out a shape that has none.
#[derive(Clone, Copy)]
pub struct Paint(pub &'static str, pub &'static str, pub &'static str);

/// Markup under construction.
pub struct Svg {
    pub style: Style,
    /// The colour and pattern of the spring that is being drawn.
    pub(crate) dye: usize,
    pub(crate) markup: String,
}

impl Svg {
    pub(crate) fn new(style: Style) -> Svg {
        Svg {
            style,
            dye: 0,
            markup: String::new(),
        }
    }

    /// Opens an `<svg>` that shows the square from `start` to `end`.
    pub(crate) fn open(&mut self, class: &str, start: i32, end: i32) {
        let side = end - start;
        _ = write!(
            self.markup,
            "<svg xmlns='http://www.w3.org/2000/svg' class='{class}' \
             viewBox='{start} {start} {side} {side}' fill='none' stroke-linecap='round' \
             stroke-linejoin='round' text-anchor='middle' font-family='system-ui,sans-serif' \
             font-weight='500'>"
        );
    }

    pub(crate) fn close(mut self) -> String {
        self.markup.push_str("</svg>");
        self.markup
    }

    pub fn path(&mut self, paint: Paint, pen: &Pen) {
        self.path_with(paint, "", pen);
    }

    /// A path whose paint uses `currentColor`.
    pub fn tinted(&mut self, paint: Paint, colour: &'static str, pen: &Pen) {
        self.path_with(paint, &format!("color='{colour}'"), pen);
    }

    /// One `shape` on each of `cells`.
    pub fn stamp(&mut self, paint: Paint, shape: &str, cells: &[Cell]) {
        self.path(paint, &Pen::stamp(cells.iter().copied(), shape));
    }

    pub(crate) fn path_with(&mut self, paint: Paint, more: &str, pen: &Pen) {
        if !pen.data().is_empty() && self.start("path", paint) {
            _ = write!(self.markup, " {more} d='{}'/>", pen.data());
        }
    }

    /// Text whose middle is at `x` and `y`.
    pub fn text(&mut self, paint: Paint, [x, y]: [i32; 2], font: i32, text: &str) {
        self.letters(paint, &[x], y, font, text);
    }

    /// Text with a place of its own for each letter.
    pub fn letters(&mut self, paint: Paint, places: &[i32], y: i32, font: i32, text: &str) {
        if !text.is_empty() && self.start("text", paint) {
            self.markup.push_str(" x='");
            for x in places {
                _ = write!(self.markup, "{x} ");
            }
            let (y, text) = (y + font * 9 / 25, html_escape::encode_text(text));
            self.markup.pop();
            _ = write!(self.markup, "' y='{y}' font-size='{font}'>{text}</text>");
        }
    }

    pub fn group(&mut self, paint: Paint, draw: &mut dyn FnMut(&mut Svg)) {
        if self.start("g", paint) {
            self.markup.push('>');
            draw(self);
            self.markup.push_str("</g>");
        }
    }

    fn start(&mut self, tag: &str, Paint(class, screen, paper): Paint) -> bool {
        let attributes = match self.style {
            Style::Paper if paper.is_empty() => return false,
            Style::Paper => paper,
            Style::Screen | Style::Thumbnail => screen,
        };
        _ = write!(self.markup, "<{tag} class='art-{class}' {attributes}");
        true
    }
}
