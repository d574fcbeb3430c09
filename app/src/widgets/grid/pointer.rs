//! Taps, long presses, drags and pans, by mouse, pen or finger.

use game_core::Cell;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{DomRect, MouseEvent, PointerEvent};

use super::cells::cell_of;
use super::handle::GridHandle;
use super::input::{Drag, Input};
use crate::platform::clock;

/// How far a pointer may slip, in pixels, before a press is more than a tap.
const SLIP: f64 = 8.0;

/// The longest step, in pixels, between two points at which a drag is sampled.
const STRIDE: f64 = 4.0;

/// iOS sends no `contextmenu`, so a long press is timed here.
const LONG_PRESS_MILLISECONDS: u32 = 500;

/// A click this many milliseconds after a press was lifted belongs to something else, such as a
/// screen reader.
const CLICK_DELAY: f64 = 400.0;

/// Pixels from the corner of the window.
type Point = [f64; 2];

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// It is still a tap.
    Resting,
    /// It was last in this cell.
    Drawing(Cell),
    Panning,
    /// It has done all that it will.
    Spent,
}

/// The latest press on the grid.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    is_mouse: bool,
    /// The cell that it began on.
    cell: Cell,
    /// Where it began or, once it draws or pans, where it last was.
    at: Point,
    stage: Stage,
    began: f64,
    lifted: Option<f64>,
}

impl Press {
    fn was_just_lifted(&self, event: &MouseEvent) -> bool {
        (self.lifted).is_some_and(|lifted| event.time_stamp() - lifted < CLICK_DELAY)
    }
}

/// Turns pointer events into [`Input`].
#[derive(Clone, Copy)]
pub struct Tracker {
    handle: GridHandle,
    grid: NodeRef<Div>,
    drag: Signal<Drag>,
    busy: Signal<bool>,
    send: Callback<Input, bool>,
    points: bool,
    press: StoredValue<Option<Press>>,
}

impl Tracker {
    pub fn new(
        handle: GridHandle,
        grid: NodeRef<Div>,
        drag: Signal<Drag>,
        busy: Signal<bool>,
        send: Callback<Input, bool>,
        points: bool,
    ) -> Tracker {
        Tracker {
            handle,
            grid,
            drag,
            busy,
            send,
            points,
            press: StoredValue::new(None),
        }
    }

    pub fn down(self, event: &PointerEvent) {
        if !event.is_primary() {
            // A second finger makes the first one pan, where the browser does not take over.
            return self.enter(Stage::Panning);
        }
        // The last press may have been lifted where no event told of it.
        self.enter(Stage::Spent);
        let cell = self.cell_under(event).filter(|_| event.button() == 0);
        let press = cell.map(|cell| Press {
            pointer: event.pointer_id(),
            is_mouse: event.pointer_type() == "mouse",
            cell,
            at: position(event),
            // A press counts only for the board that it began on.
            stage: match self.busy.get_untracked() {
                true => Stage::Spent,
                false => Stage::Resting,
            },
            began: event.time_stamp(),
            lifted: None,
        });
        self.press.set_value(press);
        if press.is_some_and(|press| !press.is_mouse) {
            self.handle.point(None);
        }
        let can_be_held = |press: &Press| !press.is_mouse || self.holds_to_point();
        if let Some(Press { began, .. }) = press.filter(can_be_held) {
            let if_still_held = move || {
                if self.held().is_some_and(|press| press.began == began) {
                    self.long_press();
                }
            };
            clock::after(LONG_PRESS_MILLISECONDS, if_still_held);
        }
    }

    /// A finger points only by holding, and what it lit stays when it is lifted out of the way.
    pub fn hover(self, event: &PointerEvent, is_over: bool) {
        if self.points && event.pointer_type() != "touch" {
            self.handle.point(cell_of(event).filter(|_| is_over));
        }
    }

    fn holds_to_point(self) -> bool {
        self.points && self.drag.get_untracked() == Drag::Pans
    }

    pub fn moved(self, event: &PointerEvent) {
        let Some(press) = self.held_by(event) else {
            return;
        };
        // Another button has joined in, or a menu has kept the release from the page.
        if press.is_mouse && event.buttons() != 1 {
            return self.enter(Stage::Spent);
        }
        let to = position(event);
        if press.stage == Stage::Resting && distance(press.at, to) > SLIP {
            self.set_off(press, to);
        }
        match self.held().map(|press| press.stage) {
            Some(Stage::Drawing(last)) => self.draw(last, press.at, to),
            Some(Stage::Panning) => (self.handle).pan_by([0, 1].map(|i| press.at[i] - to[i])),
            _ => return,
        }
        self.update(|press| press.at = to);
    }

    pub fn up(self, event: &PointerEvent) {
        if let Some(press) = self.held_by(event) {
            if press.stage != Stage::Resting {
                self.enter(Stage::Spent);
            }
            self.update(|press| press.lifted = Some(event.time_stamp()));
        }
    }

    /// A tap chooses the cell that it began on, even if it slipped over a border.
    pub fn click(self, event: &MouseEvent) {
        let cell = match self.press.write_value().take() {
            Some(press) if press.was_just_lifted(event) => {
                (press.stage == Stage::Resting).then_some(press.cell)
            }
            _ => cell_of(event),
        };
        if let Some(cell) = cell {
            match cell_of(event) {
                Some(_) => self.handle.set_cursor(cell),
                None => self.handle.focus(cell),
            }
            self.send.run(Input::Choose(cell));
        }
    }

    pub fn context_menu(self, event: &MouseEvent) {
        let is_live = |press: &Press| press.lifted.is_none() || press.was_just_lifted(event);
        let is_ours = match self.press.get_value().filter(is_live) {
            // Android sends this for a long press, before or after the timer here.
            Some(press) if !press.is_mouse => {
                self.long_press();
                true
            }
            // A right click during a drag only ends it.
            Some(press) if press.stage != Stage::Resting => {
                self.enter(Stage::Spent);
                true
            }
            _ => {
                self.enter(Stage::Spent);
                let cell = self.cell_under(event);
                cell.is_some_and(|cell| self.send.run(Input::Context(cell)))
            }
        };
        if is_ours {
            event.prevent_default();
        }
    }

    /// A press on a cell's rounded corner has the row as its target.
    fn cell_under(self, event: &MouseEvent) -> Option<Cell> {
        let at = position(event);
        cell_of(event).or_else(|| self.cells_along(at, at).pop())
    }

    fn long_press(self) {
        let Some(press) = self.held().filter(|press| press.stage == Stage::Resting) else {
            return;
        };
        if self.holds_to_point() {
            self.handle.point(Some(press.cell));
        } else if !self.send.run(Input::Context(press.cell)) {
            return;
        }
        self.enter(Stage::Spent);
    }

    /// Decides what a press becomes, now that it has really moved.
    fn set_off(self, press: Press, to: Point) {
        let draws = self.drag.get_untracked() == Drag::Draws;
        let can_pan = self.handle.viewport().is_some_and(|viewport| {
            viewport.scroll_width() > viewport.client_width()
                || viewport.scroll_height() > viewport.client_height()
        });
        let has_left = || self.cells_along(to, to) != [press.cell];
        self.enter(if !draws && can_pan {
            // The browser pans for a finger by itself.
            match press.is_mouse {
                true => Stage::Panning,
                false => Stage::Spent,
            }
        } else if !has_left() {
            Stage::Resting
        } else if draws && self.send.run(Input::DragStart(press.cell)) {
            Stage::Drawing(press.cell)
        } else {
            Stage::Spent
        });
    }

    fn draw(self, mut last: Cell, from: Point, to: Point) {
        for cell in self.cells_along(from, to) {
            if cell != last {
                last = cell;
                self.send.try_run(Input::Drag(cell));
            }
        }
        self.update(|press| press.stage = Stage::Drawing(last));
    }

    /// The cells in view on the line to `to`, however far the pointer jumped.
    fn cells_along(self, from: Point, to: Point) -> Vec<Cell> {
        let (Some(grid), Some(viewport)) = (self.grid.get_untracked(), self.handle.viewport())
        else {
            return Vec::new();
        };
        let grid = grid.get_bounding_client_rect();
        let viewport = viewport.get_bounding_client_rect();
        let width = grid.width() / f64::from(self.handle.size());
        let steps = (distance(from, to) / STRIDE) as u32 + 1;
        let point = |step| {
            let share = f64::from(step) / f64::from(steps);
            [0, 1].map(|i| from[i] + (to[i] - from[i]) * share)
        };
        let index = |offset: f64| (offset / width) as u8;
        (1..=steps)
            .map(point)
            .filter(|&point| holds(&grid, point) && holds(&viewport, point))
            .map(|[x, y]| Cell::new(index(y - grid.top()), index(x - grid.left())))
            .collect()
    }

    /// Moves the held press on to `stage`, ending its drag if it had one.
    fn enter(self, stage: Stage) {
        if let Some(press) = self.held() {
            self.update(|press| press.stage = stage);
            if matches!(press.stage, Stage::Drawing(_)) {
                self.send.run(Input::DragEnd);
            }
        }
    }

    fn held(self) -> Option<Press> {
        (self.press.try_get_value()?).filter(|press| press.lifted.is_none())
    }

    fn held_by(self, event: &PointerEvent) -> Option<Press> {
        (self.held()).filter(|press| press.pointer == event.pointer_id())
    }

    fn update(self, change: impl FnOnce(&mut Press)) {
        (self.press).try_update_value(|press| press.as_mut().map(change));
    }
}

fn position(event: &MouseEvent) -> Point {
    [event.client_x(), event.client_y()].map(f64::from)
}

fn distance(from: Point, to: Point) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

fn holds(bounds: &DomRect, [x, y]: Point) -> bool {
    (bounds.left()..bounds.right()).contains(&x) && (bounds.top()..bounds.bottom()).contains(&y)
}
