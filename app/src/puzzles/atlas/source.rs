//! Fetches the islands when a screen first needs them.

use std::sync::{Arc, OnceLock};

use game_core::atlas::Atlas;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::i18n::t;
use crate::platform::files;
use crate::widgets::{Button, Icon};

const ADDRESS: &str = "atlas/islands.txt";

static LOADED: OnceLock<Arc<Atlas>> = OnceLock::new();

/// The Atlas, or else what to tell the player. A visit fetches it only once.
pub async fn load() -> Result<Arc<Atlas>, String> {
    if let Some(atlas) = LOADED.get() {
        return Ok(atlas.clone());
    }
    let text = files::fetch_text(ADDRESS).await;
    let text = text.ok_or_else(|| t!(atlas_unreachable))?;
    let atlas = Atlas::parse(&text).map_err(|_| t!(atlas_damaged))?;
    Ok(LOADED.get_or_init(|| Arc::new(atlas)).clone())
}

/// The Atlas on its way to a screen.
#[derive(Clone, Copy)]
pub struct Source {
    atlas: RwSignal<Option<Arc<Atlas>>>,
    /// Why the last try failed. It is empty while one is under way.
    failure: RwSignal<String>,
    has_failed: RwSignal<bool>,
}

impl Source {
    pub fn open() -> Source {
        let source = Source {
            atlas: RwSignal::new(LOADED.get().cloned()),
            failure: RwSignal::default(),
            has_failed: RwSignal::new(false),
        };
        if LOADED.get().is_none() {
            source.fetch();
        }
        source
    }

    pub fn atlas(self) -> Option<Arc<Atlas>> {
        self.atlas.get()
    }

    fn fetch(self) {
        self.failure.set(String::new());
        spawn_local(async move {
            // The player may have left the screen meanwhile.
            match load().await {
                Ok(atlas) => _ = self.atlas.try_set(Some(atlas)),
                Err(failure) => {
                    self.failure.try_set(failure);
                    self.has_failed.try_set(true);
                }
            }
        });
    }
}

/// Says that the Atlas is loading, or why it did not. Try Again stays while it tries, with its focus.
#[component]
pub fn Waiting(source: Source) -> impl IntoView {
    let news = move || match source.failure.get() {
        failure if failure.is_empty() => t!(atlas_loading),
        failure => failure,
    };
    view! {
        <div class="atlas-waiting">
            <p aria-live="polite" prop:textContent=news></p>
            <Show when=move || source.has_failed.get()>
                <Button label=t!(atlas_retry) icon=Icon::RESTART class="primary" on_press=move || source.fetch() />
            </Show>
        </div>
    }
}

/// Shows its children once the Atlas has come: `<WithAtlas let:atlas>…</WithAtlas>`.
#[component]
pub fn WithAtlas<V: IntoView + 'static>(
    children: impl Fn(Arc<Atlas>) -> V + Send + 'static,
) -> impl IntoView {
    let source = Source::open();
    move || match source.atlas() {
        Some(atlas) => untrack(|| children(atlas)).into_any(),
        None => view! { <Waiting source /> }.into_any(),
    }
}
