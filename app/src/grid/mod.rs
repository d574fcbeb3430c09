//! A square board of cells: focus, keys, pointers and ARIA, and nothing of either game.

mod cells;
mod keys;
mod pointer;

use std::rc::Rc;
use std::sync::Arc;

use game_core::{Cell, Side};
use leptos::prelude::*;
use web_sys::Event;

use crate::browser::{clock, dom};
use crate::ui::live::{Live, Text, effect, put, text, when};
use crate::ui::{self, Button};
use crate::words::common as words;
use cells::Cells;

/// How a cell looks and sounds.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Face {
    pub name: String,
    pub class: String,
    pub text: String,
    pub selected: bool,
}

impl Face {
    /// A face whose name begins with the cell's position.
    pub fn new(cell: Cell, text: &str, selected: bool) -> Face {
        Face {
            name: cell.to_string(),
            class: String::new(),
            text: text.to_owned(),
            selected,
        }
    }

    /// If `holds`, adds a fact both to what is heard and, as a class, to what is seen.
    pub fn add(&mut self, holds: bool, words: &str, class: &str) {
        for (list, separator, item) in
            [(&mut self.name, ", ", words), (&mut self.class, " ", class)]
        {
            if holds && !item.is_empty() {
                *list += if list.is_empty() { "" } else { separator };
                *list += item;
            }
        }
    }
}

/// All that decides a cell's [`Face`], in a form that is cheap to compare.
pub trait Look: PartialEq + 'static {
    fn face(&self, cell: Cell) -> Face;
}

/// What the player did on the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// A tap, a click, Enter or Space.
    Choose(Cell),
    /// A right click or a long press.
    Context(Cell),
    /// Shift with an arrow.
    Stroke(Side),
    /// A letter in lower case, or `?`, and whether Shift was held.
    Key(char, bool),
    /// A drag entered this cell.
    Drag(Cell),
    DragEnd,
}

/// What dragging does on a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    /// It is reported, cell by cell.
    Draws,
    /// It moves a board that is larger than its frame.
    Pans,
}

/// Handles an input, and says whether it meant anything.
type Handler = Arc<dyn Fn(Input) -> bool + Send + Sync>;

/// Lets a screen point at the cells of its [`Grid`].
#[derive(Clone, Copy)]
pub struct GridHandle {
    cells: StoredValue<Cells, LocalStorage>,
    /// Whether the board is larger than its frame when its cells are big enough to tap.
    is_large: RwSignal<bool>,
    is_overview: RwSignal<bool>,
}

impl GridHandle {
    pub fn new() -> GridHandle {
        GridHandle {
            cells: StoredValue::new_local(Cells::default()),
            is_large: RwSignal::new(false),
            is_overview: RwSignal::new(false),
        }
    }

    /// The cell that has focus, or gets it next.
    pub fn cursor(self) -> Cell {
        self.cells.read_value().cursor()
    }

    pub fn focus(self, cell: Cell) {
        self.set_cursor(cell);
        let node = self.cells.read_value().node(cell);
        if let Some(node) = node {
            _ = node.focus();
            cells::scroll_to(&node);
        }
    }

    fn cells_across(self) -> u8 {
        self.cells.read_value().size()
    }

    fn set_cursor(self, cell: Cell) {
        self.cells.write_value().set_cursor(cell);
    }

    /// Pans `cell` into view.
    pub fn reveal(self, cell: Cell) {
        if let Some(node) = self.cells.read_value().node(cell) {
            cells::scroll_to(&node);
        }
    }

    /// Flashes `cell` red, to go with a refusal.
    pub fn flash(self, cell: Cell) {
        self.cells.read_value().flash(cell);
    }

    /// Draws what has changed. A large board is spread over several frames.
    fn paint(self) {
        let start = clock::stopwatch();
        let Some(progress) = self.cells.try_update_value(Cells::paint) else {
            return;
        };
        if progress.has_more {
            clock::after_paint(move || {
                let took = (clock::stopwatch() - start) as u32;
                self.cells.try_update_value(|cells| cells.begin_frame(took));
                self.paint();
            });
        }
        if progress.was_resized {
            clock::after_paint(move || self.measure());
        }
    }

    fn measure(self) {
        if let Some(is_large) = self.cells.try_with_value(Cells::is_large) {
            put(self.is_large, is_large);
        }
    }

    /// Keeps the cells in step with `looks`, which lists a square board in reading order.
    /// Only cells whose look has changed are touched.
    pub fn show<L: Look>(self, looks: impl Fn() -> Vec<L> + 'static) {
        let mut shown: Rc<[L]> = Rc::new([]);
        effect(move || {
            let looks: Rc<[L]> = looks().into();
            let size = looks.len().isqrt() as u8;
            let has_changed = |cell: &Cell| {
                looks.len() != shown.len() || looks[cell.index(size)] != shown[cell.index(size)]
            };
            let changes = Cell::all(size).filter(has_changed).collect();
            shown = looks.clone();
            let face = Box::new(move |cell: Cell| looks[cell.index(size)].face(cell));
            self.cells.write_value().queue(size, changes, face);
            self.paint();
        });
    }
}

/// The board in its frame. Its cells come from [`GridHandle::show`].
#[component]
pub fn Grid(
    handle: GridHandle,
    name: Text,
    /// Pictures to lie beneath the cells.
    art: Vec<AnyView>,
    drag: Drag,
    /// While this holds the board is about to be replaced, and takes no input.
    is_busy: Live<bool>,
    on_input: Handler,
) -> AnyView {
    let waiting = is_busy.clone();
    let on_input: Handler = Arc::new(move |input| untrack(|| waiting()) || on_input(input));
    effect(move || {
        let Some(grid) = dom::find("[role=grid]") else {
            return;
        };
        keys::connect(&grid, handle, on_input.clone());
        pointer::connect(&grid, handle, drag, on_input.clone());
        dom::listen(&window(), "resize", move |_: Event| handle.measure());
        handle.cells.write_value().attach(grid);
        handle.paint();
    });
    let class = text(move || {
        let zoom = if handle.is_overview.get() {
            " overview"
        } else {
            ""
        };
        let mode = if drag == Drag::Draws { " draws" } else { "" };
        let large = if handle.is_large.get() { " large" } else { "" };
        [
            "board",
            mode,
            zoom,
            large,
            if is_busy() { " busy" } else { "" },
        ]
        .concat()
    });
    let zoom = move || {
        Button::new(words::OVERVIEW, move || {
            handle.is_overview.update(|is| *is = !*is)
        })
        .pressed(move || handle.is_overview.get())
        .icon("zoom")
        .class("zoom")
        .view()
    };
    view! {
        <div class=class>
            <div class="frame" tabindex="-1">
                <div class="sheet">
                    <div class="art" aria-hidden="true">{art}</div>
                    {ui::markup("rulers", cells::RULERS)}
                    <div role="grid" aria-multiselectable="true" aria-label=name></div>
                </div>
            </div>
            {when(move || handle.is_large.get(), zoom)}
        </div>
    }
    .into_any()
}

/// The first cell after `from`, or before it, that is `wanted`, wrapping around the board.
pub fn next_cell(
    from: Cell,
    size: u8,
    backwards: bool,
    wanted: &dyn Fn(Cell) -> bool,
) -> Option<Cell> {
    let cells: Vec<Cell> = Cell::all(size).filter(|&cell| wanted(cell)).collect();
    let next = match backwards {
        true => cells.iter().rfind(|&&cell| cell < from).or(cells.last()),
        false => cells.iter().find(|&&cell| cell > from).or(cells.first()),
    };
    next.copied()
}

/// The cells of the row of `cell`, or of its column.
pub fn line_through(cell: Cell, size: u8, is_row: bool) -> impl Iterator<Item = Cell> {
    (0..size).map(move |index| match is_row {
        true => Cell::new(cell.row, index),
        false => Cell::new(index, cell.col),
    })
}
