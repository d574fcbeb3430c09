//! The time, and things to be done later.

use std::time::Duration;

use game_core::save::Moment;
use leptos::prelude::{request_animation_frame, set_timeout, window};

pub fn now() -> Moment {
    let now = js_sys::Date::new_0();
    Moment::new(now.get_time() as i64, -now.get_timezone_offset() as i32)
}

/// Milliseconds on a clock that only goes forward.
pub fn stopwatch() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Runs `task` once `milliseconds` have passed. With 0, that is after all pending effects.
pub fn after(milliseconds: u32, task: impl FnOnce() + 'static) {
    set_timeout(task, Duration::from_millis(milliseconds.into()));
}

/// Runs `task` just after the next frame has been drawn.
pub fn after_paint(task: impl FnOnce() + 'static) {
    request_animation_frame(|| after(0, task));
}

/// Ends once `milliseconds` have passed.
pub async fn sleep(milliseconds: u32) {
    let mut start = |wake: js_sys::Function, _| after(milliseconds, move || _ = wake.call0(&wake));
    _ = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::new(&mut start)).await;
}

/// The minutes until the next date begins here, rounded up. A day may have 23 or 25 hours.
pub fn minutes_to_midnight() -> u32 {
    let time = js_sys::Date::new_0();
    let now = time.get_time();
    time.set_hours(24);
    time.set_minutes(0);
    time.set_seconds(0);
    ((time.get_time() - now) / 60_000.0).ceil() as u32
}
