//! The time, and things to be done later.

use game_core::save::Moment;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

pub fn now() -> Moment {
    let now = js_sys::Date::new_0();
    Moment::new(now.get_time() as i64, -now.get_timezone_offset() as i32)
}

/// Milliseconds on a clock that only goes forward.
pub fn stopwatch() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Runs `task` once `milliseconds` have passed. With 0, that is after all pending effects.
pub fn after(milliseconds: i32, task: impl FnOnce() + 'static) {
    let task = as_function(Box::new(task));
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&task, milliseconds);
}

/// Runs `task` just after the next frame has been drawn.
pub fn after_paint(task: impl FnOnce() + 'static) {
    _ = window().request_animation_frame(&as_function(Box::new(|| after(0, task))));
}

fn as_function(task: Box<dyn FnOnce()>) -> js_sys::Function {
    Closure::once_into_js(task).unchecked_into()
}
