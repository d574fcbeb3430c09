//! The grid's markup.

use game_core::Cell;
use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;

use web_sys::Element;

use super::cells::{Cells, cell_of};
use super::face::Looks;
use super::fit::{Fit, room_in};
use super::handle::GridHandle;
use super::input::{Drag, Input};
use super::keys;
use super::pointer::Tracker;
use super::sheet::Part;
use crate::i18n::t;
use crate::platform::events::on_window;
use crate::widgets::{Button, Guard};

/// A board with rulers, as large as fits in its parent's box. If its cells would be too small to
/// tap, it pans and offers an overview.
#[component]
pub fn Grid(
    handle: GridHandle,
    /// The accessible name.
    #[prop(into)]
    label: Signal<String>,
    /// Lists the cells in reading order. Only those whose look has changed are touched.
    #[prop(into)]
    looks: Looks,
    /// Handles an input, and says whether it meant anything.
    #[prop(into)]
    on_input: Callback<Input, bool>,
    #[prop(into, optional)] drag: Signal<Drag>,
    /// While this holds the board is about to be replaced, and takes no input.
    #[prop(into, optional)]
    busy: Signal<bool>,
    /// Whether several cells can be selected together.
    #[prop(optional)]
    selectable: bool,
    /// How much of the art shows around the cells, counted in cells.
    #[prop(default = 0.15)]
    margin: f64,
    /// The first and last corner of the part to show, which focus then keeps to.
    #[prop(into, optional)]
    crop: Signal<Option<[Cell; 2]>>,
    /// Whether to tell `handle` of the cell that is pointed at. A hold then does only that, unless a
    /// drag draws.
    #[prop(optional)]
    points: bool,
    /// Pictures to lie beneath the cells, in a box that is exactly theirs.
    children: Children,
) -> impl IntoView {
    let (root, grid) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let room = room_in(root);
    let part = Memo::new(move |_| {
        handle.crop.set_value(crop.get());
        Part::new(handle.size.get(), crop.get())
    });
    let fit = Memo::new(move |_| {
        let is_overview = handle.is_overview.get();
        Fit::new(room.get(), part.get().counts, margin, is_overview)
    });
    let sheet = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(sheet) = sheet.get() {
            part.get().lay_out(&sheet, fit.get());
        }
    });
    let is_large = Memo::new(move |_| fit.get().is_large);
    let is_overview = Memo::new(move |_| is_large.get() && handle.is_overview.get());
    let drag = Signal::derive(move || match is_overview.get() {
        true => Drag::Pans,
        false => drag.get(),
    });
    keep_in_step(handle, grid, looks);

    let guard = Guard::get();
    let send = Callback::new(move |input| match input {
        Input::DragEnd => on_input.run(input),
        _ if busy.get_untracked() => false,
        // The overview's cells are too small to aim at, so choosing one only zooms.
        Input::Choose(cell) | Input::Context(cell) if is_overview.get_untracked() => {
            guard.settle();
            handle.zoom_to(cell);
            true
        }
        _ => untrack(|| on_input.run(input)),
    });
    let tracker = Tracker::new(handle, grid, drag, busy, send, points);
    // The window sees a drag that leaves the grid.
    on_window(ev::pointermove, move |event| tracker.moved(&event));
    on_window(ev::pointerup, move |event| tracker.up(&event));
    on_window(ev::pointercancel, move |event| tracker.up(&event));
    on_window(ev::keydown, move |key| {
        keys::shortcut(&key, |input| send.run(input));
    });

    let on_key = move |event: ev::KeyboardEvent| {
        if keys::press(&event, handle, |input| send.run(input)) {
            event.prevent_default();
        }
    };
    // A screen reader can move focus without a key or a click.
    let on_focus = move |event: ev::FocusEvent| {
        if let Some(cell) = cell_of(&event) {
            handle.set_cursor(cell);
            let by_key = event_target::<Element>(&event).matches(":focus-visible") == Ok(true);
            if points && by_key {
                handle.point(Some(cell));
            }
        }
    };
    let ruler = move |class, axis: usize| {
        let spans = move || part.get().rulers()[axis].clone();
        view! { <div class=class aria-hidden="true" translate="no" inner_html=spans></div> }
    };

    view! {
        <div
            node_ref=root
            class="grid"
            class:grid-large=is_large
            class:grid-busy=busy
            class:grid-empty=move || handle.size.get() == 0
        >
            <div node_ref=handle.viewport class="grid-viewport" tabindex="-1">
                <div node_ref=sheet class="grid-sheet">
                    <div class="grid-art" aria-hidden="true" translate="no">
                        <div class="grid-layers">{children()}</div>
                    </div>
                    {ruler("grid-columns", 0)}
                    {ruler("grid-rows", 1)}
                    <div
                        node_ref=grid
                        role="grid"
                        class:grid-draws=move || drag.get() == Drag::Draws
                        aria-label=label
                        aria-multiselectable=selectable.then_some("true")
                        on:keydown=on_key
                        on:focusin=on_focus
                        on:focusout=move |_| handle.point(None)
                        on:pointerover=move |event| tracker.hover(&event, true)
                        on:pointerleave=move |event| tracker.hover(&event, false)
                        on:pointerdown=move |event| tracker.down(&event)
                        on:click=move |event| tracker.click(&event)
                        on:contextmenu=move |event| tracker.context_menu(&event)
                    ></div>
                </div>
            </div>
            <Show when=move || is_large.get()>
                <PanBar handle drag />
            </Show>
        </div>
    }
    .into_any()
}

/// Keeps the cells of `grid` in step with `looks`, from the moment that it is mounted.
fn keep_in_step(handle: GridHandle, grid: NodeRef<Div>, mut looks: Looks) {
    let mut is_attached = false;
    Effect::new(move || {
        if let Some(grid) = grid.get() {
            if !std::mem::replace(&mut is_attached, true) {
                handle.attach(Cells::new(grid.into()));
            }
            handle.show(looks.changes());
        }
    });
}

/// How to get about a board that is larger than its box.
#[component]
fn PanBar(handle: GridHandle, drag: Signal<Drag>) -> impl IntoView {
    let is_overview = move || handle.is_overview.get();
    let draws = move || drag.get() == Drag::Draws;
    view! {
        <div class="grid-bar">
            <p hidden=move || !is_overview()>{t!(grid_zoom_in)}</p>
            <p hidden=move || is_overview() || draws()>{t!(grid_pan_by_drag)}</p>
            <p hidden=move || !draws()>
                <span class="grid-by-touch">{t!(grid_pan_by_fingers)}</span>
                <span class="grid-by-mouse">{t!(grid_pan_by_scroll)}</span>
            </p>
            <Button
                label=t!(grid_overview)
                pressed=handle.is_overview
                on_press=move || handle.toggle_overview()
            />
        </div>
    }
}
