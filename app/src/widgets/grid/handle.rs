//! What a game can ask of its grid.

use game_core::Cell;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::cells::Cells;
use super::face::Changes;
use super::fit::RULER;
use crate::platform::{clock, focus};

const FLASH_MILLISECONDS: u32 = 400;

/// Lets a screen point at the cells of its [`Grid`](super::Grid).
#[derive(Clone, Copy)]
pub struct GridHandle {
    cells: StoredValue<Option<Cells>, LocalStorage>,
    pub(super) size: RwSignal<u8>,
    /// The element that a large board pans in.
    pub(super) viewport: NodeRef<Div>,
    pub(super) is_overview: RwSignal<bool>,
    /// How far the board was panned when the overview opened.
    place: StoredValue<[f64; 2]>,
    /// The tab stop of a board that has just been built.
    start: Cell,
    /// The first and last corner of the part that is shown, unless that is all.
    pub(super) crop: StoredValue<Option<[Cell; 2]>>,
    pointed: RwSignal<Option<Cell>>,
}

impl Default for GridHandle {
    fn default() -> GridHandle {
        GridHandle::new()
    }
}

impl GridHandle {
    pub fn new() -> GridHandle {
        GridHandle::starting_at(Cell::new(0, 0))
    }

    /// A handle whose grid takes focus at `start` when it is first entered.
    pub fn starting_at(start: Cell) -> GridHandle {
        GridHandle {
            start,
            crop: StoredValue::new(None),
            pointed: RwSignal::new(None),
            cells: StoredValue::new_local(None),
            size: RwSignal::new(0),
            viewport: NodeRef::new(),
            is_overview: RwSignal::new(false),
            place: StoredValue::new([0.0; 2]),
        }
    }

    /// The number of rows, and of columns.
    pub fn size(self) -> u8 {
        self.size.try_get_untracked().unwrap_or(0)
    }

    /// The cell that has focus, or gets it next.
    pub fn cursor(self) -> Cell {
        let cursor = self.with_cells(|cells| cells.cursor());
        cursor.unwrap_or(self.start)
    }

    /// The cell that is pointed at, held or focused, on a grid that `points`.
    pub fn pointed(self) -> Option<Cell> {
        self.pointed.get()
    }

    pub(super) fn point(self, cell: Option<Cell>) {
        (self.pointed).try_maybe_update(|it| (std::mem::replace(it, cell) != cell, ()));
    }

    /// The cell nearest to `cell` that is shown.
    pub(super) fn shown(self, cell: Cell) -> Cell {
        let crop = self.crop.try_get_value().flatten();
        crop.map_or(cell, |[first, last]| {
            let row = cell.row.clamp(first.row, last.row);
            Cell::new(row, cell.col.clamp(first.col, last.col))
        })
    }

    pub fn focus(self, cell: Cell) {
        let cell = self.shown(cell);
        self.set_cursor(cell);
        if let Some(node) = self.node(cell) {
            // Scrolled first, since focus alone would centre a cell that is out of view.
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            options.set_inline(ScrollLogicalPosition::Nearest);
            node.scroll_into_view_with_scroll_into_view_options(&options);
            _ = node.focus();
        }
    }

    /// Enters the board afresh at `cell`, so that a screen reader names the board too.
    pub fn enter(self, cell: Cell) {
        self.set_cursor(cell);
        focus::hand_over();
    }

    /// Moves focus to `cell`. If there is none, or focus is on it already, a screen reader would
    /// stay silent, so this gives the words to say instead.
    pub fn jump(self, cell: Option<Cell>, missing: impl FnOnce() -> String) -> Option<String> {
        match cell {
            None => Some(missing()),
            Some(cell) if cell == self.cursor() => self.with_cells(|cells| cells.name(cell)),
            Some(cell) => {
                self.focus(cell);
                None
            }
        }
    }

    /// Pans `cell` to the middle of a large board, unless it is in view. The page stays still.
    pub fn reveal(self, cell: Cell) {
        // By the next frame, a board that has just been replaced has its cells and its size.
        request_animation_frame(move || {
            if let Some((node, viewport)) = self.node(cell).zip(self.viewport()) {
                let inner = node.get_bounding_client_rect();
                let outer = viewport.get_bounding_client_rect();
                let is_in_view = inner.left() >= outer.left() + RULER
                    && inner.top() >= outer.top() + RULER
                    && inner.right() <= outer.right()
                    && inner.bottom() <= outer.bottom();
                if !is_in_view {
                    centre(&node, &viewport);
                }
            }
        });
    }

    /// Flashes `cell` red, to go with a refusal.
    pub fn flash(self, cell: Cell) {
        if let Some(node) = self.node(cell) {
            _ = node.set_attribute("data-refused", "");
            clock::after(FLASH_MILLISECONDS, move || {
                _ = node.remove_attribute("data-refused")
            });
        }
    }

    pub(super) fn attach(self, cells: Cells) {
        self.cells.set_value(Some(cells));
    }

    pub(super) fn set_cursor(self, cell: Cell) {
        self.with_cells(|cells| cells.set_cursor(cell));
    }

    pub(super) fn show(self, changes: Changes) {
        if changes.size != self.size() {
            // The cells are about to be replaced.
            let has_focus = |viewport: HtmlElement| viewport.matches(":focus-within") == Ok(true);
            if self.viewport().is_some_and(has_focus) {
                focus::hand_over();
            }
            self.size.set(changes.size);
            self.place.set_value([0.0; 2]);
        }
        self.with_cells(|cells| cells.queue(changes, self.start));
        self.paint();
        self.set_cursor(self.shown(self.cursor()));
    }

    pub(super) fn pan_by(self, [x, y]: [f64; 2]) {
        if let Some(viewport) = self.viewport() {
            viewport.scroll_by_with_x_and_y(x, y);
        }
    }

    /// Opens the overview, or returns to the place that it was opened from.
    pub(super) fn toggle_overview(self) {
        let Some(viewport) = self.viewport() else {
            return;
        };
        if self.is_overview.get_untracked() {
            let [x, y] = self.place.get_value();
            request_animation_frame(move || viewport.scroll_to_with_x_and_y(x, y));
        } else {
            let place = [viewport.scroll_left(), viewport.scroll_top()];
            self.place.set_value(place.map(f64::from));
        }
        self.is_overview.update(|is| *is = !*is);
    }

    /// Leaves the overview for the land around `cell`.
    pub(super) fn zoom_to(self, cell: Cell) {
        self.is_overview.set(false);
        if let Some((node, viewport)) = self.node(cell).zip(self.viewport()) {
            request_animation_frame(move || centre(&node, &viewport));
        }
    }

    pub(super) fn viewport(self) -> Option<HtmlElement> {
        self.viewport.try_get_untracked()?.map(Into::into)
    }

    /// Writes what has changed. A large board is spread over several frames.
    fn paint(self) {
        let start = clock::stopwatch();
        if self.with_cells(Cells::paint) == Some(true) {
            let go_on = move || {
                self.with_cells(|cells| cells.resume(clock::stopwatch() - start));
                self.paint();
            };
            clock::after_paint(go_on);
        }
    }

    fn node(self, cell: Cell) -> Option<HtmlElement> {
        self.with_cells(|cells| cells.node(cell))?
    }

    /// Does nothing before the grid is mounted, or after it is gone.
    fn with_cells<R>(self, task: impl FnOnce(&mut Cells) -> R) -> Option<R> {
        untrack(|| (self.cells).try_update_value(|cells| cells.as_mut().map(task)))?
    }
}

fn centre(node: &HtmlElement, viewport: &HtmlElement) {
    let [inner, outer] = [node, viewport].map(|element| element.get_bounding_client_rect());
    viewport.scroll_by_with_x_and_y(
        inner.x() - outer.x() + (inner.width() - outer.width()) / 2.0,
        inner.y() - outer.y() + (inner.height() - outer.height()) / 2.0,
    );
}
