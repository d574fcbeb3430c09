//! The choice of another board. Every control changes the address, and follows it.

use game_core::Job;
use game_core::basin::Axis;
use game_core::link::{self, Link};
use game_core::puzzle::Wish;
use game_core::source::Source;
use leptos::prelude::*;

use super::panel::words::not_found;
use super::panel::{BasinPanel, BoardPanel, CodeField, GradeButtons};
use super::{Screen, WayOn};
use crate::common::{ScreenLink, link_errors};
use crate::i18n::t;
use crate::platform::entropy;
use crate::puzzles::atlas::IslandPanel;
use crate::state::Entry;
use crate::widgets::Switch;

impl Screen {
    /// Moves on to another board like the one on screen.
    pub(super) fn search_like(self) {
        let locks = self.locks.get_untracked();
        let job = (self.held()).search_like(&self.source(), locks, entropy::draw());
        self.go_to(job, Entry::New, move |found| {
            if found.is_none() {
                self.status.refuse(t!(frame_none_like_it));
            }
        });
    }

    fn go_to(
        self,
        job: Job<Option<Source>>,
        entry: Entry,
        then: impl Fn(Option<&Source>) + 'static,
    ) {
        self.searching.run(job, move |found| {
            // A press meanwhile was told that a board is on its way.
            self.status.clear();
            then(found.as_ref());
            if let Some(source) = found {
                self.nav.visit(source.into(), entry);
            }
        });
    }
}

#[component]
pub fn SidePanel(screen: Screen) -> impl IntoView {
    match screen.source() {
        Source::Atlas(stop) => view! { <IslandPanel stop /> }.into_any(),
        Source::Daily(kind, date) => view! {
            <Show when=move || { date < screen.saves.today() }>
                <div class="toolbar">
                    <ScreenLink to=Link::Today(kind) class="button">{t!(frame_today)}</ScreenLink>
                </div>
            </Show>
        }
        .into_any(),
        Source::Trial(_) => view! { <div class="toolbar"><WayOn screen /></div> }.into_any(),
        Source::Code(..) | Source::Lesson(..) => view! { <BoardChoice screen /> }.into_any(),
        _ => ().into_any(),
    }
}

#[component]
fn BoardChoice(screen: Screen) -> impl IntoView {
    let code = Memo::new(move |_| Some(screen.wanted.get()?.code()?.to_owned()));
    // Why the last search brought no board.
    let problem = RwSignal::new(String::new());
    let pending = RwSignal::new(None);
    // The slider that was moved last, and the board that it led to.
    let last_slide = StoredValue::new(None);
    let search = move |wish| {
        let slider = match wish {
            Wish::Setting(axis, _) if !matches!(axis, Axis::Walls | Axis::Seed) => Some(axis),
            _ => None,
        };
        // Back skips a board that was only a step on a slider's way.
        let is_step = slider.is_some()
            && last_slide.get_value() == slider.zip(screen.wanted.get_untracked())
            && !screen.held().is_touched();
        let (from, locks) = (code.get_untracked(), screen.locks.get_untracked());
        let job = Source::search(screen.kind, wish, from.as_deref(), locks, entropy::draw());
        problem.set(String::new());
        pending.set(Some(wish));
        let entry = if is_step { Entry::Replace } else { Entry::New };
        screen.go_to(job, entry, move |found| match (found, wish) {
            (Some(_), Wish::Grade(_) | Wish::Random) => show_board(),
            (Some(source), _) => last_slide.set_value(slider.zip(Some(source.clone()))),
            (None, Wish::Grade(grade)) => problem.set(not_found(grade)),
            (None, _) => problem.set(t!(panel_out_of_reach)),
        });
    };
    let on_code = move |text: String| {
        let query = link::read_any(&text).map_err(link_errors::link)?;
        screen.nav.visit_query(query, Entry::New);
        show_board();
        Ok(())
    };
    let on_grade = move |grade| search(Wish::Grade(grade));
    let text = Signal::derive(move || code.get().unwrap_or_default());
    // While its board is looked for, a control shows what was asked of it.
    let settings = move || {
        let mut settings = screen.shown().settings(&code.get()?)?;
        match pending.get().filter(|_| screen.searching.is_busy()) {
            Some(Wish::Setting(axis, value)) => settings.values[axis as usize] = value,
            Some(Wish::Mist(mist)) => settings.mist = Some(mist),
            _ => {}
        }
        Some(settings)
    };
    let source = screen.source();
    let Some(first) = source.code().and_then(|code| screen.shown().settings(code)) else {
        return view! {
            <BoardPanel>
                <GradeButtons on_grade problem />
                <CodeField code=text on_code />
                <Lessons screen />
            </BoardPanel>
        }
        .into_any();
    };
    let mist = move || {
        let checked = Signal::derive(move || settings().is_some_and(|it| it.mist == Some(true)));
        view! {
            <div class="panel-axis">
                <Switch label=t!(gauges_mist_switch) checked on_change=move |mist| search(Wish::Mist(mist)) />
            </div>
        }
    };
    view! {
        <BasinPanel
            values=Signal::derive(move || Some(settings()?.values))
            limits=first.limits
            locks=screen.locks
            on_wish=search
            code=text
            on_code
            advice=Signal::derive(move || settings().and_then(|it| it.advice).unwrap_or_default())
            problem
        >
            {first.mist.map(|_| mist())}
        </BasinPanel>
    }
    .into_any()
}

/// On a phone the controls that choose a board lie below it.
fn show_board() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

#[component]
fn Lessons(screen: Screen) -> impl IntoView {
    let (kind, current) = (screen.kind, screen.source().lesson());
    let item = move |number| {
        let is_done = Memo::new(move |_| {
            screen.frame.is_celebrating();
            (screen.saves).watch(|store, _| store.lesson_solved(kind.name(), number))
        });
        let name = move || match is_done.get() {
            true => t!(villages_lesson_done, number),
            false => t!(villages_lesson, number),
        };
        view! {
            <li class:done=is_done>
                <ScreenLink
                    to=Link::from(Source::Lesson(kind, number))
                    attr:aria-label=name
                    attr:aria-current=(current == Some(number)).then_some("page")
                >
                    {number}
                </ScreenLink>
            </li>
        }
    };
    view! {
        <nav class="villages-lessons" aria-label=t!(villages_lessons) hidden=kind.lessons() == 0>
            <span aria-hidden="true">{t!(villages_lessons)}</span>
            <ol>{(1..=kind.lessons()).map(item).collect_view()}</ol>
        </nav>
    }
}
