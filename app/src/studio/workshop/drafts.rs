//! The list of saved drafts.

use game_core::workshop::Draft;
use leptos::prelude::*;

use super::bench::Bench;
use super::words;
use crate::i18n::t;
use crate::widgets::{Button, Confirm, Icon, Popup, Tone};

#[component]
pub fn DraftsDialog(bench: Bench) -> impl IntoView {
    let (saves, deleted) = (bench.saves, Trigger::new());
    let drafts = Memo::new(move |_| {
        deleted.track();
        saves.watch(|store, _| store.drafts())
    });
    let (is_asking, doomed) = (
        RwSignal::new(false),
        RwSignal::new(<(String, String)>::default()),
    );
    let delete = move || {
        let (id, _) = doomed.get_untracked();
        saves.with(|store, _| store.remove_draft(&id));
        deleted.notify();
        if id == *bench.id.read_untracked() {
            bench.start(Draft::blank(bench.kind.get_untracked()));
        }
        bench.status.say(t!(workshop_deleted));
    };
    let row = move |(id, draft): (String, Option<Draft>)| {
        let (name, facts) = describe(draft.as_ref());
        let (delete_label, target) = (
            t!(workshop_delete_draft, draft = name),
            (id.clone(), name.clone()),
        );
        let ask = move || {
            doomed.set(target.clone());
            is_asking.set(true);
        };
        let (is_current, is_damaged) = (id == *bench.id.read_untracked(), draft.is_none());
        let open = move |_| {
            if let Some(draft) = draft.clone() {
                bench.dialog.set(None);
                bench.take_up(id.clone(), draft);
                // So it is the one that the next visit opens.
                bench.save();
            }
        };
        view! {
            <li>
                <button type="button" class="button" aria-current=is_current.then_some("true") disabled=is_damaged on:click=open>
                    <bdi>{name}</bdi>
                    " "
                    <small>{facts}</small>
                </button>
                <Button label=delete_label icon=Icon::CLOSE class="icon-only" on_press=ask />
            </li>
        }
    };
    view! {
        <Popup title=t!(workshop_drafts) tone=Tone::Reference on_close=move || bench.dialog.set(None)>
            <p hidden=move || !drafts.read().is_empty()>{t!(workshop_no_drafts)}</p>
            <ul class="drafts">
                <For each=move || drafts.get() key=|(id, _)| id.clone() children=row />
            </ul>
            <p class="aside">{t!(workshop_drafts_kept)}</p>
        </Popup>
        <Confirm
            open=is_asking
            title=t!(workshop_delete_title)
            text=Signal::derive(move || t!(workshop_delete_text, draft = doomed.get().1))
            agree=t!(workshop_delete)
            on_agree=delete
        />
    }
}

/// A name, and a line about it.
fn describe(draft: Option<&Draft>) -> (String, String) {
    let Some(Draft { canvas, title }) = draft else {
        return (t!(workshop_damaged_name), t!(workshop_damaged));
    };
    let name = match title.as_str() {
        "" => t!(workshop_untitled),
        title => title.to_owned(),
    };
    (
        name,
        t!(
            workshop_draft_facts,
            puzzle = words::puzzle(canvas.kind()),
            size = canvas.size()
        ),
    )
}
