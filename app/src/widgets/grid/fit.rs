//! How large a board is drawn in the box that it is given. All lengths are CSS pixels.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

/// The smallest cell that may be tapped.
const TAP_SIZE: f64 = 24.0;
/// The thickness of a ruler, as in `style/grid.css`.
pub const RULER: f64 = 16.0;
/// The height of the bar under a large board, as in `style/grid.css`.
const BAR: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub cell: f64,
    /// The band of art around the cells.
    pub margin: f64,
    /// Blank space opposite the row ruler, which centres the land where there is room.
    pub balance: f64,
    /// The board is larger than its box when its cells are big enough to tap.
    pub is_large: bool,
}

impl Fit {
    /// Fits so many columns and rows and a `margin`, counted in cells, into a box. The margin gives
    /// way before the board is made to pan.
    pub fn new(room: [f64; 2], cells: [u8; 2], margin: f64, is_overview: bool) -> Fit {
        let ([width, height], [columns, rows]) = (room, cells.map(|it| f64::from(it.max(1))));
        let share = |length: f64, cells: f64| (length - RULER) / (cells + 2.0 * margin);
        let (room, size) = match share(width, columns) < share(height, rows) {
            true => (width - RULER, columns),
            false => (height - RULER, rows),
        };
        let across = size + 2.0 * margin;
        let is_large = room > 0.0 && room < TAP_SIZE * size;
        let (cell, margin) = match (is_large, is_overview) {
            (true, true) => {
                let room = width.min(height - BAR) - RULER - 1.0;
                (room / across, room / across * margin)
            }
            (true, false) => (TAP_SIZE, TAP_SIZE * margin),
            (false, _) => {
                let cell = (room / across).floor().max(TAP_SIZE);
                (cell, (cell * margin).min((room - cell * size) / 2.0))
            }
        };
        let (cell, margin) = (cell.max(1.0), margin.floor().max(0.0));
        let spare = width - RULER - cell * columns - 2.0 * margin;
        Fit {
            cell,
            margin,
            balance: spare.floor().clamp(0.0, RULER),
            is_large,
        }
    }
}

/// The width and height of an element, which follow it before each paint.
pub fn room_in(element: NodeRef<Div>) -> ReadSignal<[f64; 2]> {
    let (room, set_room) = signal([0.0; 2]);
    // An effect holds its last value until its owner is gone.
    Effect::new(move |_| {
        let element = element.get()?;
        let measured = element.clone();
        let measure = move || {
            set_room.try_set([measured.client_width(), measured.client_height()].map(f64::from));
        };
        // The observer's first report would follow a layout with no room, which counts as a shift.
        measure();
        let callback = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        Some(Watch {
            observer,
            _callback: callback,
        })
    });
    room
}

struct Watch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    fn span(fit: Fit, size: u8) -> f64 {
        RULER + fit.cell * f64::from(size) + 2.0 * fit.margin
    }

    #[wasm_bindgen_test]
    fn a_board_is_whole_or_pans_and_its_cells_can_be_tapped() {
        for side in (200..900).step_by(7).map(f64::from) {
            for size in 4..=32 {
                let fit = Fit::new([side + 50.0, side], [size; 2], 0.4, false);
                assert!(fit.cell >= TAP_SIZE, "{size} in {side}");
                assert_eq!(fit.is_large, span(fit, size) > side, "{size} in {side}");
            }
        }
        assert!(!Fit::new([304.0, 304.0], [12; 2], 0.4, false).is_large);
    }

    #[wasm_bindgen_test]
    fn the_overview_is_whole_above_its_bar() {
        let fit = Fit::new([340.0, 340.0], [32; 2], 0.4, true);
        assert!(fit.is_large && span(fit, 32) <= 340.0 - BAR);
    }
}
