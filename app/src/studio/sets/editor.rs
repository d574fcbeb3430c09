//! Making a set. Each change is made to the set as it is saved now, so no tab undoes another's.

use game_core::link::Link;
use game_core::made::Title;
use game_core::pack::Order;
use game_core::set::{Item, Line, Outline, Set, Unready};
use leptos::prelude::{Set as _, *};

use super::adding::AddDialog;
use super::rows::{Sketches, row};
use super::{name_of, share};
use crate::common::{Page, ScreenLink, StatusLine};
use crate::i18n::{format, t};
use crate::platform::{clock, focus, page};
use crate::state::{Entry, Nav, Saves, Sharing, Status};
use crate::widgets::{Bar, Button, Icon, Switch, Text};

#[derive(Clone, Copy)]
pub struct Desk {
    pub outline: Memo<Outline>,
    pub saves: Saves,
    pub status: Status,
    id: StoredValue<String>,
    changed: Trigger,
    /// The board that was removed last, and where it was.
    removed: RwSignal<Option<(usize, Line)>>,
}

impl Desk {
    pub fn change(self, change: &mut dyn FnMut(&mut Outline)) {
        let id = self.id.get_value();
        self.saves.with(|store, now| {
            let base = store.document::<Outline>(&id).unwrap_or_default();
            let mut outline = base.clone();
            change(&mut outline);
            store.put_document(&id, Some(&base), &outline, now);
        });
        self.changed.notify();
    }

    /// Rows keep their places, so focus has to follow the board.
    fn shift(self, from: usize, to: usize) {
        let count = self.outline.read().boards.len();
        if to < count {
            self.change(&mut |outline| outline.swap(from, to));
            let button = if to < from { 1 } else { 2 };
            focus_on(format!(
                ".set-list > :nth-child({}) button:nth-of-type({button})",
                to + 1
            ));
        }
        let number = 1 + if to < count { to } else { from };
        self.status.say(t!(sets_moved, number, count));
    }

    fn remove(self, index: usize) {
        self.change(&mut |outline| {
            self.removed
                .set(outline.remove(index).map(|it| (index, it)))
        });
        self.status.say(t!(sets_removed, number = index + 1));
        focus_on(".set-adding > :last-child".into());
    }

    fn put_back(self) {
        if let Some((index, line)) = self.removed.get() {
            self.change(&mut |outline| outline.insert(index, line.clone()));
            self.removed.set(None);
            self.status.clear();
            focus_on(".set-adding > :first-child".into());
        }
    }
}

fn focus_on(selector: String) {
    clock::after(0, move || {
        _ = page::main().and_then(|main| focus::find(&main, &selector)?.focus().ok())
    });
}

#[component]
pub fn SetEditor(id: String) -> impl IntoView {
    let (saves, status, nav, sharing) = (Saves::get(), Status::get(), Nav::get(), Sharing::get());
    let (id, changed) = (StoredValue::new(id), Trigger::new());
    let outline = Memo::new(move |_| {
        changed.track();
        saves.watch(|store, _| {
            store
                .document::<Outline>(&id.read_value())
                .unwrap_or_default()
        })
    });
    let desk = Desk {
        outline,
        saves,
        status,
        id,
        changed,
        removed: RwSignal::new(None),
    };
    let sources = Memo::new(move |_| {
        outline
            .read()
            .boards
            .iter()
            .filter_map(Line::source)
            .collect()
    });
    let (sketches, is_adding) = (Sketches::of(sources.into()), RwSignal::new(false));

    let length = Memo::new(move |_| outline.read().length());
    let used = move || {
        let (count, length) = (outline.read().boards.len(), length.get());
        t!(
            sets_used,
            count,
            most = Set::MAX_BOARDS,
            length,
            limit = Set::MAX_CODE
        )
    };
    let ready = Memo::new(move |_| {
        let is_broken = |source| matches!(sketches.get(source), Some(None));
        let set = outline.read().set()?;
        let broken = set.items().iter().map(Item::source).position(is_broken);
        broken.map_or(Ok(set.clone()), |index| Err(Unready::Unreadable(index + 1)))
    });
    let problem = move || ready.get().err().map(reason).unwrap_or_default();
    let button = move |label: String, icon, class, act: fn(Nav, Sharing, &Outline, Set)| {
        let press = move || match ready.get() {
            Ok(set) => act(nav, sharing, &outline.get(), set),
            Err(error) => status.refuse(reason(error)),
        };
        view! { <Button label icon class disabled=Signal::derive(move || ready.read().is_err()) on_press=press /> }
    };
    let field = move |label: String, part: fn(&mut Outline) -> &mut String| {
        let typed = move |event| desk.change(&mut |it| *part(it) = event_target_value(&event));
        view! {
            <label class="set-field">
                <span>{label}</span>
                <input type="text" dir="auto" maxlength=Title::MAX_CHARS prop:value=move || part(&mut outline.get()).clone() on:input=typed />
            </label>
        }
    };
    view! {
        <Page title=t!(sets_title) class="sets">
            <ScreenLink to=Link::Sets icon=Icon::BACK class="button quiet">{t!(sets_all)}</ScreenLink>
            <div class="card page-section">
                <div class="set-fields">
                    {field(t!(sets_field_title), |it| &mut it.title)}
                    {field(t!(sets_field_author), |it| &mut it.author)}
                </div>
                <ol class="set-list" aria-label=t!(sets_boards)>
                    <For each=move || 0..outline.read().boards.len() key=|&index| index children=move |index| board(desk, sketches, index) />
                </ol>
                <div class="toolbar set-adding">
                    <Button label=t!(sets_add) icon=Icon::PLUS on_press=move || is_adding.set(true) />
                    <Show when=move || desk.removed.read().is_some()>
                        <Button label=t!(sets_put_back) icon=Icon::UNDO on_press=move || desk.put_back() />
                    </Show>
                </div>
            </div>
            <div class="card page-section">
                <p class="set-meter">
                    <Text text=used />
                    <Bar percent=Signal::derive(move || (100 * length.get() / Set::MAX_CODE) as u32) />
                    <b prop:textContent=problem></b>
                </p>
                <Switch
                    label=t!(sets_guest)
                    checked=Signal::derive(move || outline.read().guest)
                    on_change=move |is_on| desk.change(&mut |it| it.guest = is_on)
                />
                <div class="toolbar">
                    {button(t!(sets_play_link), Icon::SHARE, "primary", |_, sharing, outline, _| {
                        share(sharing, &name_of(outline), &outline.query().unwrap_or_default());
                    })}
                    {button(t!(sets_play), Icon::PLAY, "", |nav, _, _, set| nav.go(Link::Set(set)))}
                    {button(t!(common_print), Icon::PRINT, "", |nav, _, _, set| {
                        nav.visit_query(Order::of(set).query(), Entry::New);
                    })}
                </div>
            </div>
            <StatusLine />
            <Show when=move || is_adding.get()>
                <AddDialog desk is_open=is_adding />
            </Show>
        </Page>
    }
}

fn board(desk: Desk, sketches: Sketches, index: usize) -> impl IntoView {
    let number = index + 1;
    let line = Memo::new(move |_| {
        desk.outline
            .read()
            .boards
            .get(index)
            .cloned()
            .unwrap_or_default()
    });
    let state = Memo::new(move |_| {
        let line = line.read();
        (
            line.source().map_or(Some(None), |it| sketches.get(&it)),
            line.added(),
        )
    });
    let html = move || {
        let (made, added) = state.get();
        let readiness = match made {
            None => t!(shelf_checking),
            Some(None) => t!(sets_unreadable),
            Some(Some(_)) => t!(shelf_ready),
        };
        let facts = Vec::from_iter(added.map(format::short_date).into_iter().chain([readiness]));
        let sketch = made.flatten();
        let name = sketch.as_ref().map(|it| it.name()).unwrap_or_default();
        row(
            sketch.as_ref(),
            &format!("{number}. {name}"),
            &[facts.join(" · ")],
        )
    };
    let typed = move |event| {
        desk.change(&mut |outline| {
            if let Some(line) = outline.boards.get_mut(index) {
                line.caption = event_target_value(&event);
            }
        });
    };
    view! {
        <li class="set-board">
            <div class="set-row" inner_html=html></div>
            <input
                type="text"
                dir="auto"
                maxlength=Item::MAX_CAPTION
                aria-label=t!(sets_caption, number)
                placeholder=t!(sets_caption_hint)
                prop:value=move || line.get().caption
                on:input=typed
            />
            <Button label=t!(sets_up, number) icon=Icon::UP class="icon-only" on_press=move || desk.shift(index, index.wrapping_sub(1)) />
            <Button label=t!(sets_down, number) icon=Icon::DOWN class="icon-only" on_press=move || desk.shift(index, number) />
            <Button label=t!(sets_remove, number) icon=Icon::CLOSE class="icon-only" costly=true on_press=move || desk.remove(index) />
        </li>
    }
}

fn reason(unready: Unready) -> String {
    match unready {
        Unready::Empty => t!(sets_empty),
        Unready::TooMany => t!(sets_too_many, most = Set::MAX_BOARDS),
        Unready::TooLong => t!(sets_too_long),
        Unready::Unreadable(number) => t!(sets_bad_board, number),
    }
}
