//! The grid's elements. They stay in place while their attributes change, so focus survives.
//!
//! They are written directly: a reactive node for each of 1,024 cells is too slow on a phone.

use std::collections::VecDeque;

use game_core::Cell;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, Event, HtmlElement};

use super::face::{Changes, Face};

/// The fewest cells that are written in one frame: all of a 12×12 board.
const LEAST_SHARE: usize = 144;

/// How long a frame of writing should take, in milliseconds. The share grows to fit it.
const FRAME: f64 = 32.0;

pub struct Cells {
    grid: HtmlElement,
    size: u8,
    nodes: Vec<(HtmlElement, Face)>,
    waiting: VecDeque<Cell>,
    /// Gives a cell's latest face.
    face: Box<dyn Fn(Cell) -> Face>,
    /// How many cells may be written in one frame.
    share: usize,
    /// This frame has had its share, and the next is booked.
    is_paused: bool,
    cursor: Cell,
}

impl Cells {
    pub fn new(grid: HtmlElement) -> Cells {
        Cells {
            grid,
            size: 0,
            nodes: Vec::new(),
            waiting: VecDeque::new(),
            face: Box::new(Face::new),
            share: LEAST_SHARE,
            is_paused: false,
            cursor: Cell::new(0, 0),
        }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn name(&self, cell: Cell) -> String {
        (self.face)(cell).name
    }

    /// The element of `cell`, which is written now if it was still waiting its turn.
    pub fn node(&mut self, cell: Cell) -> Option<HtmlElement> {
        let index = cell.is_within(self.size).then(|| cell.index(self.size))?;
        self.write((index + 1).saturating_sub(self.nodes.len()));
        self.nodes.get(index).map(|(node, _)| node.clone())
    }

    /// Moves the grid's one tab stop.
    pub fn set_cursor(&mut self, cell: Cell) {
        if cell == self.cursor {
            return;
        }
        if let Some((old, new)) = self.node(self.cursor).zip(self.node(cell)) {
            old.set_tab_index(-1);
            new.set_tab_index(0);
            self.cursor = cell;
        }
    }

    /// Notes cells for [`Cells::paint`]. A board of a new size has its tab stop at `start`.
    pub fn queue(&mut self, changes: Changes, start: Cell) {
        if changes.size != self.size {
            self.size = changes.size;
            self.cursor = match start.is_within(self.size) {
                true => start,
                false => Cell::new(0, 0),
            };
            self.waiting.clear();
            self.nodes.clear();
            self.grid.set_text_content(None);
        }
        self.share = LEAST_SHARE;
        // A drag can change cells faster than they are written, so each waits only once.
        let mut is_waiting = vec![false; usize::from(self.size).pow(2)];
        for cell in &self.waiting {
            is_waiting[cell.index(self.size)] = true;
        }
        let is_new = |cell: &Cell| !is_waiting[cell.index(changes.size)];
        self.waiting
            .extend(changes.cells.into_iter().filter(is_new));
        self.face = changes.face;
    }

    /// Writes one frame's share. If that leaves some, it says so and waits for [`Cells::resume`].
    pub fn paint(&mut self) -> bool {
        if self.is_paused {
            return false;
        }
        self.write(self.share);
        self.is_paused = !self.waiting.is_empty();
        self.is_paused
    }

    /// Follows a frame that wrote a whole share and `took` so many milliseconds.
    pub fn resume(&mut self, took: f64) {
        let fitting = self.share as f64 * FRAME / took.max(FRAME / 2.0);
        self.share = (fitting as usize).max(LEAST_SHARE);
        self.is_paused = false;
    }

    fn write(&mut self, count: usize) {
        for _ in 0..count {
            let Some(cell) = self.waiting.pop_front() else {
                return;
            };
            let (index, face) = (cell.index(self.size), (self.face)(cell));
            if index == self.nodes.len() {
                self.add_node(cell);
            }
            if let Some((node, shown)) = self.nodes.get_mut(index) {
                restyle(node, shown, &face);
                *shown = face;
            }
        }
    }

    fn add_node(&mut self, cell: Cell) {
        let row = match self.grid.last_element_child() {
            Some(row) if cell.col > 0 => row,
            _ => append(&self.grid, "div", &[("role", "row")]).into(),
        };
        let tab_index = if cell == self.cursor { "0" } else { "-1" };
        let attributes = [
            ("role", "gridcell"),
            ("data-cell", &cell.to_string()),
            ("tabindex", tab_index),
        ];
        let node = append(&row, "div", &attributes);
        self.nodes.push((node, Face::default()));
    }
}

fn restyle(node: &HtmlElement, old: &Face, new: &Face) {
    if old.name != new.name {
        set(node, "aria-label", &new.name);
    }
    if old.class != new.class {
        set(node, "class", &new.class);
    }
    if old.selected != new.selected {
        // NVDA says "not selected" wherever the attribute is false.
        let value = if new.selected { "true" } else { "" };
        set(node, "aria-selected", value);
    }
}

/// Sets an attribute, or removes it if `value` is empty.
fn set(element: &Element, name: &str, value: &str) {
    _ = match value {
        "" => element.remove_attribute(name),
        _ => element.set_attribute(name, value),
    };
}

fn append(parent: &Element, tag: &str, attributes: &[(&str, &str)]) -> HtmlElement {
    let child = document().create_element(tag).unwrap_throw();
    for (name, value) in attributes {
        set(&child, name, value);
    }
    _ = parent.append_child(&child);
    child.unchecked_into()
}

/// The cell that an event happened in.
pub fn cell_of(event: &Event) -> Option<Cell> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let node = target.closest("[data-cell]").ok()??;
    Cell::parse(&node.get_attribute("data-cell")?)
}
