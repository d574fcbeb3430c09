//! Taps, drags and pans, by mouse, pen or finger.

use std::cell::Cell as Shared;
use std::rc::Rc;

use game_core::Cell;
use leptos::prelude::window;
use web_sys::{HtmlElement, MouseEvent, PointerEvent};

use super::{Drag, GridHandle, Handler, Input, cells};
use crate::browser::{clock, dom};

/// How far a mouse may slip, in pixels, before a click becomes a pan.
const SLIP: i32 = 6;

/// A pointer that is down on the grid.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    /// Where it last was, in pixels from the viewport's corner.
    at: (i32, i32),
    cell: Cell,
    has_moved: bool,
}

struct Tracker {
    grid: HtmlElement,
    handle: GridHandle,
    drag: Drag,
    on_input: Handler,
    press: Shared<Option<Press>>,
    /// Browsers follow some drags with a click, which is no tap.
    ignores_click: Shared<bool>,
}

pub fn connect(grid: &HtmlElement, handle: GridHandle, drag: Drag, on_input: Handler) {
    let tracker = Rc::new(Tracker {
        grid: grid.clone(),
        handle,
        drag,
        on_input,
        press: Shared::new(None),
        ignores_click: Shared::new(false),
    });
    let on = |target: &web_sys::EventTarget, name, handler: fn(&Rc<Tracker>, &PointerEvent)| {
        let tracker = tracker.clone();
        dom::listen(target, name, move |event| handler(&tracker, &event));
    };
    on(grid, "pointerdown", |tracker, event| tracker.down(event));
    on(grid, "click", |tracker, event| tracker.click(event));
    on(grid, "contextmenu", |tracker, event| tracker.context(event));
    // The window sees a drag that leaves the grid.
    on(&window(), "pointermove", |tracker, event| {
        tracker.moved(event)
    });
    on(&window(), "pointerup", Tracker::up);
    on(&window(), "pointercancel", Tracker::up);
}

impl Tracker {
    fn down(&self, event: &PointerEvent) {
        // A second finger begins a pinch, and the browser pans for the first by itself.
        let is_ours = self.drag == Drag::Draws || event.pointer_type() == "mouse";
        if event.button() == 0 && event.is_primary() && is_ours {
            self.press.set(cells::cell_of(event).map(|cell| Press {
                pointer: event.pointer_id(),
                at: position(event),
                cell,
                has_moved: false,
            }));
        }
    }

    fn press_of(&self, event: &PointerEvent) -> Option<Press> {
        (self.press.get()).filter(|press| press.pointer == event.pointer_id())
    }

    fn moved(&self, event: &PointerEvent) {
        if let Some(mut press) = self.press_of(event) {
            match self.drag {
                Drag::Draws => self.draw(&mut press, position(event)),
                Drag::Pans => pan(&mut press, position(event)),
            }
            self.press.set(Some(press));
        }
    }

    /// Reports every cell on the line to `to`, however far the pointer jumped.
    fn draw(&self, press: &mut Press, to: (i32, i32)) {
        let (bounds, size) = (
            self.grid.get_bounding_client_rect(),
            self.handle.cells_across(),
        );
        let width = bounds.width() / f64::from(size);
        let along = |pixel: i32, start: f64| {
            let index = (f64::from(pixel) - start) / width;
            (0.0..f64::from(size))
                .contains(&index)
                .then_some(index as u8)
        };
        let (from, (dx, dy)) = (press.at, (to.0 - press.at.0, to.1 - press.at.1));
        let steps = dx.abs().max(dy.abs()) / 4 + 1;
        for step in 1..=steps {
            let col = along(from.0 + dx * step / steps, bounds.left());
            let row = along(from.1 + dy * step / steps, bounds.top());
            let Some(cell) = row.zip(col).map(|(row, col)| Cell::new(row, col)) else {
                continue;
            };
            if cell != press.cell {
                if !press.has_moved {
                    (self.on_input)(Input::Drag(press.cell));
                }
                (press.cell, press.has_moved) = (cell, true);
                (self.on_input)(Input::Drag(cell));
            }
        }
        press.at = to;
    }

    fn up(self: &Rc<Self>, event: &PointerEvent) {
        let Some(press) = self.press_of(event) else {
            return;
        };
        self.press.set(None);
        if press.has_moved {
            self.ignores_click.set(true);
            let tracker = self.clone();
            clock::after(0, move || tracker.ignores_click.set(false));
            if self.drag == Drag::Draws {
                (self.on_input)(Input::DragEnd);
            }
        }
    }

    fn click(&self, event: &MouseEvent) {
        if let Some(cell) = cells::cell_of(event).filter(|_| !self.ignores_click.get()) {
            self.handle.set_cursor(cell);
            (self.on_input)(Input::Choose(cell));
        }
    }

    fn context(&self, event: &MouseEvent) {
        if cells::cell_of(event).is_some_and(|cell| (self.on_input)(Input::Context(cell))) {
            event.prevent_default();
        }
    }
}

fn position(event: &MouseEvent) -> (i32, i32) {
    (event.client_x(), event.client_y())
}

fn pan(press: &mut Press, to: (i32, i32)) {
    let (dx, dy) = (press.at.0 - to.0, press.at.1 - to.1);
    let can_pan = |frame: &HtmlElement| frame.scroll_width() > frame.client_width();
    if (press.has_moved || dx.abs().max(dy.abs()) > SLIP)
        && let Some(frame) = dom::find(".frame").filter(can_pan)
    {
        frame.scroll_by_with_x_and_y(dx.into(), dy.into());
        (press.at, press.has_moved) = (to, true);
    }
}
