//! The grid's elements. They stay in place while their attributes change, so focus survives.
//!
//! They are written directly: a reactive node for each of 1,024 cells is too slow on a phone.

use std::collections::VecDeque;

use game_core::Cell;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::Face;
use crate::browser::{clock, dom, focus};

pub const RULERS: &str =
    r#"<div class="columns" aria-hidden="true"></div><div class="rows" aria-hidden="true"></div>"#;

/// The fewest cells that may get new text in one frame. Laying text out is what takes the time.
const LEAST_SHARE: u32 = 32;

/// How long a frame should take, in milliseconds. The share grows or shrinks to fit it.
const FRAME: u32 = 32;

/// A board up to this size is always drawn in one frame.
const SMALL: u8 = 10;

/// The smallest cell that can be tapped, in pixels, as in `style/grid.css`.
const TAP_SIZE: i32 = 24;

const FLASH_MILLISECONDS: i32 = 400;

#[derive(Default)]
pub struct Cells {
    grid: Option<HtmlElement>,
    size: u8,
    /// The size that the elements were made for.
    built_size: u8,
    nodes: Vec<(HtmlElement, Face)>,
    waiting: VecDeque<Cell>,
    /// Gives a cell's latest face.
    face: Option<Box<dyn Fn(Cell) -> Face>>,
    /// This frame has had its share of painting, and the next is booked.
    is_paused: bool,
    /// How many cells may get new text in one frame.
    share: u32,
    cursor: Option<Cell>,
}

#[derive(Default)]
pub struct Progress {
    pub was_resized: bool,
    pub has_more: bool,
}

impl Cells {
    pub fn attach(&mut self, grid: HtmlElement) {
        self.grid = Some(grid);
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn cursor(&self) -> Cell {
        self.cursor.unwrap_or(Cell::new(0, 0))
    }

    pub fn node(&self, cell: Cell) -> Option<HtmlElement> {
        let (node, _) = self.nodes.get(cell.index(self.built_size))?;
        Some(node.clone())
    }

    /// Moves the grid's one tab stop.
    pub fn set_cursor(&mut self, cell: Cell) {
        let before = self.cursor();
        self.cursor = Some(cell);
        for (cell, tab_index) in [(before, -1), (cell, 0)] {
            if let Some(node) = self.node(cell).filter(|_| before != self.cursor()) {
                node.set_tab_index(tab_index);
            }
        }
    }

    /// Notes cells for [`Cells::paint`]. For a new size they must cover the board, in order.
    pub fn queue(&mut self, size: u8, changed: Vec<Cell>, face: Box<dyn Fn(Cell) -> Face>) {
        if size != self.size {
            self.size = size;
            self.built_size = 0;
            self.waiting.clear();
        }
        self.share = LEAST_SHARE;
        self.waiting.extend(changed);
        self.face = Some(face);
    }

    /// Follows a frame that painted a whole share and `took` so many milliseconds.
    pub fn begin_frame(&mut self, took: u32) {
        self.share = (self.share * FRAME / took.max(FRAME / 2)).max(LEAST_SHARE);
        self.is_paused = false;
    }

    pub fn paint(&mut self) -> Progress {
        let mut progress = Progress::default();
        let Some(grid) = self.grid.clone().filter(|_| !self.is_paused) else {
            return progress;
        };
        if self.built_size != self.size {
            progress.was_resized = true;
            // The heading holds focus only while a new screen waits for its board.
            if focus::is_on("[role=gridcell], h1") || focus::is_resting() {
                focus::hand_over();
            }
            self.start_afresh(&grid);
        }
        let mut texts = 0;
        while (self.size <= SMALL || texts < self.share)
            && let Some(cell) = self.waiting.pop_front()
        {
            let face = self
                .face
                .as_ref()
                .map(|face| face(cell))
                .unwrap_or_default();
            if cell.index(self.size) == self.nodes.len() {
                self.add_node(&grid, cell);
            }
            if let Some((node, shown)) = self.nodes.get_mut(cell.index(self.size)) {
                texts += u32::from(shown.text != face.text);
                restyle(node, shown, &face);
                *shown = face;
            }
        }
        progress.has_more = !self.waiting.is_empty();
        self.is_paused = progress.has_more;
        progress
    }

    fn start_afresh(&mut self, grid: &HtmlElement) {
        self.built_size = self.size;
        self.cursor = None;
        self.nodes.clear();
        grid.set_text_content(None);
        if let Some(sheet) = dom::find(".sheet") {
            _ = sheet.style().set_property("--size", &self.size.to_string());
        }
        let label_ruler = |selector, label: &dyn Fn(u8) -> String| {
            if let Some(ruler) = dom::find(selector) {
                ruler.set_text_content(None);
                for index in 0..self.size {
                    dom::append_div(&ruler).set_text_content(Some(&label(index)));
                }
            }
        };
        label_ruler(".columns", &|col| Cell::new(0, col).column_name());
        label_ruler(".rows", &|row| (row + 1).to_string());
    }

    fn add_node(&mut self, grid: &Element, cell: Cell) {
        if cell.col == 0 {
            dom::set(&dom::append_div(grid), "role", "row");
        }
        let Some(row) = grid.last_element_child() else {
            return;
        };
        let node = dom::append_div(&row);
        dom::set(&node, "role", "gridcell");
        dom::set(&node, "aria-selected", "false");
        dom::set(&node, "data-cell", &cell.to_string());
        node.set_tab_index(if cell == self.cursor() { 0 } else { -1 });
        self.nodes.push((node, Face::default()));
    }

    pub fn flash(&self, cell: Cell) {
        if let Some(node) = self.node(cell) {
            dom::set(&node, "data-refused", "");
            clock::after(FLASH_MILLISECONDS, move || {
                _ = node.remove_attribute("data-refused");
            });
        }
    }

    pub fn is_large(&self) -> bool {
        let overflows = |frame: HtmlElement| frame.scroll_width() > frame.client_width();
        let is_shrunk = |grid: &HtmlElement| grid.offset_width() < TAP_SIZE * i32::from(self.size);
        dom::find(".frame").is_some_and(overflows) || self.grid.as_ref().is_some_and(is_shrunk)
    }
}

fn restyle(node: &HtmlElement, old: &Face, new: &Face) {
    if old.name != new.name {
        dom::set(node, "aria-label", &new.name);
    }
    if old.class != new.class {
        node.set_class_name(&new.class);
    }
    if old.text != new.text {
        // Orca reads a cell's text in place of its name, unless the text is hidden from it.
        let text = node.first_element_child().unwrap_or_else(|| {
            let text = dom::append_div(node);
            dom::set(&text, "aria-hidden", "true");
            text.into()
        });
        text.set_text_content(Some(&new.text));
    }
    if old.selected != new.selected {
        dom::set(node, "aria-selected", &new.selected.to_string());
    }
}

/// The cell that an event happened in.
pub fn cell_of(event: &web_sys::Event) -> Option<Cell> {
    Cell::parse(&dom::event_source(event, "[data-cell]")?.get_attribute("data-cell")?)
}

/// Scrolls as little as it takes to show all of `node`, clear of the rulers.
pub fn scroll_to(node: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    options.set_inline(ScrollLogicalPosition::Nearest);
    node.scroll_into_view_with_scroll_into_view_options(&options);
}
