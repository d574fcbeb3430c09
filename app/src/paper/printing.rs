use leptos::ev;
use leptos::prelude::*;

use crate::platform::events;

/// Puts `pages` on paper in place of the calling screen. They are made only when the browser is
/// about to print, whoever asked it to.
pub fn when_printing(pages: impl Fn() -> String + 'static) {
    events::on_window(ev::beforeprint, move |_| lay(&untrack(&pages)));
    // A phone lays the pages out again after `afterprint`, so they stay for as long as the screen.
    on_cleanup(|| lay(""));
}

fn lay(pages: &str) {
    if let Some(earlier) = document().get_element_by_id("printout") {
        earlier.remove();
    }
    if let Some(body) = document().body().filter(|_| !pages.is_empty()) {
        _ = body.insert_adjacent_html("afterbegin", &format!("<div id='printout'>{pages}</div>"));
    }
}
