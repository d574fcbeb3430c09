//! The list of saved drafts.

use game_core::made::{Made, Verdict};
use game_core::save::Kept;
use game_core::workshop::{Desk, Draft};
use leptos::prelude::*;

use super::bench::Bench;
use super::words;
use crate::common::{DeleteButton, ShelfRow};
use crate::i18n::t;
use crate::platform::clock;
use crate::platform::jobs::Runner;
use crate::widgets::{Popup, Tone};

/// How many rows are drawn in one frame.
const BATCH: usize = 4;

#[component]
pub fn DraftsDialog(bench: Bench) -> impl IntoView {
    // A row keeps its place when it is deleted, so only a change from outside lists them again.
    let lists = Memo::new(move |_| {
        (bench.saves).watch(|store, _| [store.drafts(), store.removed_drafts()])
    });
    let edition = Memo::new(move |last: Option<&u32>| lists.with(|_| last.map_or(0, |it| it + 1)));
    let count = move || lists.read().iter().flatten().count();
    let drawn = RwSignal::new(BATCH);
    Effect::new(move || {
        if drawn.get() < count() {
            clock::after_paint(move || _ = drawn.try_update(|drawn| *drawn += BATCH));
        }
    });
    let keys = move || (0..count().min(drawn.get())).map(move |place| (edition.get(), place));
    let row = move |(_, place): (u32, usize)| {
        let lists = lists.read_untracked();
        let kept = lists.iter().flatten().nth(place)?.clone();
        Some(row(bench, kept, place >= lists[0].len()))
    };
    view! {
        <Popup title=t!(workshop_drafts) tone=Tone::Reference on_close=move || bench.dialog.set(None)>
            <p hidden=move || count() != 0>{t!(workshop_no_drafts)}</p>
            <ul class="shelf"><For each=move || Vec::from_iter(keys()) key=|key| *key children=row /></ul>
            <p class="aside">{t!(workshop_drafts_kept)}</p>
        </Popup>
    }
}

/// What a list shows of a draft.
pub struct Preview {
    pub name: String,
    pub facts: String,
    pub picture: String,
    pub is_ready: Signal<Option<bool>>,
    /// Its board, once the verdict is in and if it is ready.
    pub made: RwSignal<Option<Option<Made>>>,
}

pub fn preview(draft: Option<Draft>) -> Preview {
    let made = RwSignal::new(Some(None::<Made>));
    let is_ready = Signal::derive(move || made.read().as_ref().map(Option::is_some));
    let (mut name, mut facts) = (t!(workshop_damaged_name), t!(workshop_damaged));
    let mut picture = String::new();
    if let Some(Draft { canvas, title }) = draft {
        name = match title.as_str() {
            "" => t!(workshop_untitled),
            title => title.to_owned(),
        };
        let (puzzle, size) = (words::puzzle(canvas.kind()), canvas.size());
        facts = t!(workshop_draft_facts, puzzle, size);
        picture = art::workshop::scene(&canvas).still(art::Style::Thumbnail);
        made.set(None);
        Runner::new().run_after(1, canvas.plan().verdict(), move |verdict| {
            made.set(Some(match verdict {
                Verdict::Ready { board, .. } => Some(Made {
                    board,
                    title: title.clone(),
                }),
                _ => None,
            }));
        });
    }
    Preview {
        name,
        facts,
        picture,
        is_ready,
        made,
    }
}

fn row(bench: Bench, kept: Kept<Option<Draft>>, is_deleted: bool) -> AnyView {
    let (saves, id) = (bench.saves, StoredValue::new(kept.id));
    let is_current = move || *id.read_value() == bench.desk.read_untracked().id();
    let is_deleted = RwSignal::new(is_deleted);
    let Preview {
        name,
        facts,
        picture,
        is_ready,
        ..
    } = preview(kept.document);
    let open = move || match saves.with(|store, _| Desk::open(store, &id.read_value())) {
        _ if is_current() => bench.dialog.set(None),
        Some(desk) => bench.take_up(desk),
        None => bench.status.refuse(t!(workshop_damaged)),
    };
    let change = move |deletes: bool| {
        if !deletes {
            saves.with(|store, _| store.restore_draft(&id.read_value()));
            return bench.status.say(t!(workshop_restored));
        }
        saves.with(|store, _| store.remove_draft(&id.read_value()));
        if is_current() {
            bench.clear();
        }
        bench.status.say(t!(workshop_deleted));
    };
    view! {
        <ShelfRow
            name=name.clone()
            facts
            picture
            is_ready
            changed=Some(kept.changed)
            is_current=is_current()
            is_deleted
            on_open=open
        >
            <DeleteButton name is_deleted on_change=change />
        </ShelfRow>
    }
    .into_any()
}
