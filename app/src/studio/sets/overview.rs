//! What a set's link opens: its boards, how far the player has come, and the result to hand in.

use game_core::link;
use game_core::puzzle::Finish;
use game_core::set::Set;
use game_core::source::Source;
use leptos::prelude::{Set as _, *};

use super::rows::{Sketches, row};
use super::share;
use crate::common::markup::{tag, text};
use crate::common::{Page, StatusLine};
use crate::i18n::{phrases, t};
use crate::paper::{Booklet, Sketch, when_printing};
use crate::platform::{guest, page};
use crate::play::words::{self, sets};
use crate::state::{Nav, Saves, Sharing};
use crate::widgets::{Button, Icon, Text};

/// A board of the set, once it has been tried, and how it was solved.
type Standing = (Option<Option<Sketch>>, Option<Finish>);

#[component]
pub fn SetOverview(set: Set) -> impl IntoView {
    let (saves, nav, sharing) = (Saves::get(), Nav::get(), Sharing::get());
    let (title, author, query) = (
        sets::name(&set),
        sets::author(&set),
        link::with_guest(set.query(), guest::is_on()),
    );
    let (places, set) = (
        Signal::stored(Vec::from_iter(set.places())),
        StoredValue::new(set),
    );
    let sketches = Sketches::of(places);
    let standing = move |source: &Source| -> Standing {
        let made = sketches.get(source);
        let sketch = made.as_ref().and_then(Option::as_ref);
        let finish =
            sketch.and_then(|it| saves.watch(|store, _| store.finish_of(it.kind(), &it.id)));
        let stars = |finish: Finish| finish.stars.filter(|_| !set.read_value().is_lesson());
        (
            made,
            finish.map(|it| Finish {
                stars: stars(it),
                ..it
            }),
        )
    };
    // Nothing is said of the whole until every board has been looked up.
    let finishes = Memo::new(move |_| {
        let places = places.read();
        sketches.get(places.last()?)?;
        Some(Vec::from_iter(places.iter().map(|it| standing(it).1)))
    });
    let progress = move || {
        let (finishes, count) = (finishes.get()?, places.read().len());
        Some(t!(
            sets_progress,
            solved = finishes.iter().flatten().count(),
            count
        ))
    };
    let next = Memo::new(move |_| {
        finishes
            .get()
            .map_or(Some(0), |all| all.iter().position(Option::is_none))
    });
    let is_begun = move || {
        finishes
            .get()
            .is_some_and(|all| all.iter().any(Option::is_some))
    };
    let way_on = move || match next.get().unwrap_or_default() {
        index if is_begun() => t!(sets_continue, number = index + 1),
        _ => t!(sets_start),
    };

    let name = RwSignal::new(String::new());
    let result = move || {
        let head = [
            format!("{} · {}", t!(menu_name), sets::name(&set.read_value())),
            name.get().trim().to_owned(),
        ];
        let mut lines = Vec::from_iter(
            head.into_iter()
                .chain(progress())
                .filter(|it| !it.is_empty()),
        );
        for (index, finish) in finishes.get().unwrap_or_default().into_iter().enumerate() {
            let puzzle = words::puzzle_name(places.read()[index].kind());
            lines.push(format!("{}. {puzzle} · {}", index + 1, score(finish)));
        }
        lines.join("\n")
    };
    let item = move |(number, source): (usize, Source)| {
        let (href, caption) = (nav.href(source.query()), sets::caption_on_paper(&source));
        let puzzle = words::puzzle_name(source.kind());
        let standing = Memo::new(move |_| standing(&source));
        let html = move || {
            let (made, finish) = standing.get();
            let state = match made {
                Some(None) => t!(sets_unreadable),
                _ => finish
                    .map(|_| format!("✓ {}", score(finish)))
                    .unwrap_or_default(),
            };
            let sketch = made.flatten();
            let name = sketch
                .as_ref()
                .map_or(puzzle.clone(), |it| it.graded(puzzle.clone()));
            row(
                sketch.as_ref(),
                &format!("{number}. {name}"),
                &[caption.clone(), state],
            )
        };
        view! { <li><a class="set-row" href=href inner_html=html></a></li> }
    };
    when_printing(move || {
        // The browser does not wait, so any board that has yet to be made is made at once.
        let sketch = |it: Source| {
            sketches
                .get(&it)
                .unwrap_or_else(|| Sketch::open(it).finish().ok())
        };
        match Option::from_iter(places.get().into_iter().map(sketch)) {
            Some(boards) => Booklet::of_set(&set.read_value(), boards).html(),
            None => tag("p", &text(&t!(sets_link_impossible))),
        }
    });
    let shared = title.clone();
    view! {
        <Page title class="sets">
            <div class="card page-section">
                <div class="set-start">
                    <p>
                        <bdi class="aside">{author}</bdi>
                        <Text text=move || progress().unwrap_or_default() />
                    </p>
                    <a
                        class="button primary"
                        hidden=move || next.get().is_none()
                        href=move || nav.href(places.read()[next.get().unwrap_or_default()].query())
                        prop:textContent=way_on
                    ></a>
                </div>
                <details class="set-result" hidden=move || !is_begun() open=move || next.get().is_none()>
                    <summary>{t!(sets_result)}</summary>
                    <label class="set-field">
                        <span>{t!(sets_your_name)}</span>
                        <input type="text" dir="auto" maxlength="60" autocomplete="off" on:input=move |event| name.set(event_target_value(&event)) />
                    </label>
                    <pre prop:textContent=result></pre>
                    <div class="toolbar">
                        <Button label=t!(sets_copy) on_press=move || sharing.copy(result()) />
                        <Button label=t!(common_share) icon=Icon::SHARE on_press=move || sharing.send(result()) />
                    </div>
                </details>
                <ol class="set-list" aria-label=t!(sets_boards)>{(1..).zip(places.get_untracked()).map(item).collect_view()}</ol>
                <div class="toolbar">
                    <Button label=t!(sets_play_link) icon=Icon::SHARE class="quiet" on_press=move || share(sharing, &shared, &query) />
                    <Button label=t!(common_print) icon=Icon::PRINT class="quiet" on_press=page::print />
                </div>
            </div>
            <StatusLine />
        </Page>
    }
}

/// How a board went, in one form for every puzzle.
fn score(finish: Option<Finish>) -> String {
    let Some(Finish {
        stars,
        drops,
        hints,
        gave_up,
        ..
    }) = finish
    else {
        return t!(sets_unsolved);
    };
    let parts = [
        Some(stars.map_or_else(|| t!(sets_solved), phrases::stars_seen)),
        drops.map(|count| t!(sets_drops, count)),
        Some(if gave_up {
            t!(sets_gave_up)
        } else {
            t!(sets_hints, count = hints)
        }),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
