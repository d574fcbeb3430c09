//! The site's address, and how fast the browser lets it change.

use leptos::prelude::{document, location, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlAnchorElement, MouseEvent};

use super::events;

/// Safari throws at the 101st write to the history in 30 seconds. These two stay below that.
const BURST: f64 = 35.0;
const MILLISECONDS_PER_WRITE: f64 = 500.0;

/// The full address of this site with `query`, wherever the site is hosted.
pub fn with_query(query: &str) -> String {
    let location = location();
    let parts = [location.origin(), location.pathname()];
    parts.map(Result::unwrap_or_default).concat() + query
}

pub fn has_fragment() -> bool {
    location().hash().is_ok_and(|fragment| !fragment.is_empty())
}

/// Writes `query` to the history, and has the router read it from there.
///
/// The router's own navigation skips an entry that is on top of a stack of its own, which Back and
/// replaced addresses put out of step. It also panics when Safari refuses a write.
pub fn write(query: &str, replaces: bool) {
    let (address, state) = (with_query(query), &JsValue::NULL);
    let written = window().history().and_then(|history| match replaces {
        true => history.replace_state_with_url(state, "", Some(&address)),
        false => history.push_state_with_url(state, "", Some(&address)),
    });
    _ = written.and_then(|()| window().dispatch_event(&Event::new("popstate")?));
}

/// Hands `follow` the query of each link to this site that is pressed, ahead of the router.
pub fn on_link(follow: impl Fn(String) + 'static) {
    let listener = Closure::<dyn Fn(MouseEvent)>::new(move |click: MouseEvent| {
        let is_plain =
            !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key());
        let link = events::source(&click, "a[href]:not([target], [download])");
        if let Some(link) = link.map(JsCast::unchecked_into::<HtmlAnchorElement>)
            && is_plain
            && !click.default_prevented()
            && link.href() == with_query(&link.search())
        {
            click.prevent_default();
            follow(link.search());
        }
    });
    _ = document()
        .add_event_listener_with_callback("click", listener.into_js_value().unchecked_ref());
}

/// Paces writes to the history, so that the browser refuses none.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    /// When the writes so far will all have been earned back.
    repaid_at: f64,
}

impl Allowance {
    /// Takes one write at `now`, or says how many milliseconds to wait for one.
    pub fn take(&mut self, now: f64) -> Result<(), u32> {
        let repaid_at = self.repaid_at.max(now) + MILLISECONDS_PER_WRITE;
        let wait = repaid_at - now - BURST * MILLISECONDS_PER_WRITE;
        if wait > 0.0 {
            return Err(wait.ceil() as u32);
        }
        self.repaid_at = repaid_at;
        Ok(())
    }
}
