//! The sets that the player has made, and the ready lesson.

use art::Style;
use game_core::link::Link;
use game_core::pack::Order;
use game_core::save::Kept;
use game_core::set::{Outline, lesson};
use leptos::prelude::*;

use super::rows::Sketches;
use super::{name_of, start};
use crate::common::{DeleteButton, Page, QueryLink, ScreenLink, Section, ShelfRow, StatusLine};
use crate::i18n::t;
use crate::state::{Nav, Saves};
use crate::widgets::{Afresh, Button, Icon};

#[component]
pub fn SetShelf() -> impl IntoView {
    let (saves, nav) = (Saves::get(), Nav::get());
    // A row keeps its place when it is deleted, so only a change from outside lists them again.
    let listed = Memo::new(move |_| {
        saves.watch(|store, _| [store.documents::<Outline>(), store.removed_documents()])
    });
    let first = |kept: &Kept<Outline>| kept.document.boards.first()?.source();
    let sketches = Sketches::of(Signal::derive(move || {
        listed.read().iter().flatten().filter_map(first).collect()
    }));
    let item = move |kept: Kept<Outline>, is_deleted: bool| {
        let (name, source, id) = (
            name_of(&kept.document),
            first(&kept),
            StoredValue::new(kept.id),
        );
        let is_deleted = RwSignal::new(is_deleted);
        let change = move |deletes| {
            saves.with(|store, _| match deletes {
                true => store.remove_document::<Outline>(&id.read_value()),
                false => store.restore_document::<Outline>(&id.read_value()),
            });
        };
        let picture = move || {
            Some(
                sketches
                    .get(source.as_ref()?)??
                    .blank
                    .still(Style::Thumbnail),
            )
        };
        view! {
            <ShelfRow
                name=name.clone()
                facts=t!(sets_count, count = kept.document.boards.len())
                picture=Signal::derive(move || picture().unwrap_or_default())
                is_ready=Signal::stored(Some(kept.document.set().is_ok()))
                changed=Some(kept.changed)
                is_deleted
                on_open=move || nav.go(Link::SetEditor(id.get_value()))
            >
                <DeleteButton name is_deleted on_change=change />
            </ShelfRow>
        }
    };
    let rows = move || {
        let [kept, deleted] = listed.get();
        let all = kept
            .into_iter()
            .map(|it| (it, false))
            .chain(deleted.into_iter().map(|it| (it, true)));
        all.map(|(kept, is_deleted)| item(kept, is_deleted))
            .collect_view()
    };
    view! {
        <Page title=t!(sets_title) class="sets">
            <Section title=t!(sets_yours)>
                <p class="aside">{t!(sets_intro)}</p>
                <div class="toolbar">
                    <Button label=t!(sets_new) icon=Icon::PLUS class="primary" on_press=move || start(saves, nav, None) />
                    <ScreenLink to=Link::Pack icon=Icon::PRINT class="button">{t!(pack_title)}</ScreenLink>
                </div>
                <ul class="shelf"><Afresh view=rows /></ul>
            </Section>
            <Section title=t!(lesson_title)>
                <p class="aside">{t!(lesson_pitch)} " " {t!(lesson_caveat)}</p>
                <div class="toolbar">
                    <ScreenLink to=Link::Set(lesson::set()) icon=Icon::PLAY class="button">{t!(sets_play)}</ScreenLink>
                    <QueryLink query=Order::of(lesson::set()).query() icon=Some(Icon::PRINT) class="button">{t!(common_print)}</QueryLink>
                </div>
            </Section>
            <StatusLine />
        </Page>
    }
}
