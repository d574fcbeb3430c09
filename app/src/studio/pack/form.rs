//! The choice of a pack. Another layout shows at once. Other boards put the pack away, and wait for
//! **Make Pack**.

use game_core::atlas::Island;
use game_core::link::Link;
use game_core::pack::{Draw, Kind, Layout, Order, Pile};
use game_core::puzzle::Grade;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::choices::Choices;
use super::words;
use crate::i18n::t;
use crate::platform::entropy;
use crate::play::panel::{self, Problem};
use crate::play::words::{puzzle_name, sets};
use crate::puzzles::atlas;
use crate::state::{Entry, Nav};
use crate::widgets::{Guard, Segment, Segments, Switch};

#[component]
pub fn Form(
    order: Memo<Option<Order>>,
    /// Why the address gives no pack.
    refusal: Signal<Option<String>>,
) -> impl IntoView {
    let (choices, problem) = (
        RwSignal::new(Choices::default()),
        RwSignal::new(String::new()),
    );
    let (guard, nav) = (Guard::get(), Nav::get());
    Effect::new(move || problem.set(refusal.get().unwrap_or_default()));
    Effect::new(move || _ = order.get().map(|order| choices.write().adopt(&order)));
    let set = Memo::new(move |_| match order.get()?.pile {
        Pile::Set(set) => Some(set),
        Pile::Pack(_) => None,
    });

    let make = move |submit: SubmitEvent| {
        submit.prevent_default();
        let choices = choices.get();
        match choices.contents(entropy::draw() as u32) {
            Ok(contents) => {
                problem.set(String::new());
                guard.settle();
                nav.visit_query(choices.order_of(Pile::Pack(contents)).query(), Entry::New);
            }
            Err(error) => problem.set(words::bad_draw(error)),
        }
    };
    let lay_out = move |change: &dyn Fn(&mut Choices)| {
        choices.update(change);
        if let Some(shown) = order.get() {
            nav.visit_query(choices.read().order_of(shown.pile).query(), Entry::Replace);
        }
    };

    let puzzle = move |kind: Option<Kind>| {
        let label = kind.map_or_else(|| t!(pack_atlas), |it| puzzle_name(it.puzzle()));
        let checked = Signal::derive(move || choices.read().kind == kind);
        view! { <Segment label checked on_choose=move || choices.write().kind = kind /> }
    };
    let layout = move |layout: Layout| {
        let checked = Signal::derive(move || choices.read().layout == layout);
        let choose = move || lay_out(&|choices| choices.layout = layout);
        view! { <Segment label=layout.boards().to_string() checked on_choose=choose /> }
    };
    view! {
        <form class="pack-form" novalidate on:submit=make>
            <p class="aside" dir="auto" prop:textContent=move || set.get().map_or_else(|| t!(pack_intro), |it| sets::name(&it))></p>
            // Back returns to a pack that was put away.
            <div class="pack-form" hidden=move || set.read().is_some() on:input=move |_| nav.go(Link::Pack)>
                <Segments label=t!(pack_puzzle)>{Kind::ALL.map(Some).map(puzzle)} {puzzle(None)}</Segments>
                <Show when=move || choices.read().kind.is_some() fallback=move || view! { <Islands choices /> }>
                    <GradesAndCount choices />
                </Show>
            </div>
            <div class="page-field" hidden=move || set.get().is_some_and(|it| it.is_lesson())>
                <span aria-hidden="true">{t!(pack_per_page)}</span>
                <Segments label=t!(pack_per_page)>{Layout::ALL.map(layout)}</Segments>
            </div>
            <Switch
                label=t!(pack_answer_sheets)
                checked=Signal::derive(move || choices.read().has_answers)
                on_change=move |is_on| lay_out(&|choices| choices.has_answers = is_on)
            />
            <Problem text=problem />
            <button type="submit" class="button primary" hidden=move || set.read().is_some()>{t!(pack_make)}</button>
        </form>
    }
}

#[component]
fn GradesAndCount(choices: RwSignal<Choices>) -> impl IntoView {
    let grade = move |grade: Grade| {
        let checked = Signal::derive(move || choices.read().grades.contains(&grade));
        let change = move |is_on: bool| {
            let grades = &mut choices.write().grades;
            grades.retain(|&other| other != grade);
            grades.extend(is_on.then_some(grade));
        };
        view! { <Switch label=panel::words::grade(grade) checked on_change=change /> }
    };
    let count = Memo::new(move |_| choices.read().count.clone());
    view! {
        <div role="group" class="switches" aria-label=t!(pack_grades)>{Grade::ALL.map(grade)}</div>
        <label class="page-field">
            <span>{t!(pack_count)}</span>
            <input
                type="number"
                inputmode="numeric"
                min="1"
                max=Draw::MAX_BOARDS
                prop:value=count
                on:input:target=move |event| choices.write().count = event.target().value()
            />
        </label>
    }
}

#[component]
fn Islands(choices: RwSignal<Choices>) -> impl IntoView {
    let option = move |island: Island| {
        view! {
            <option value=island.key() prop:selected=move || choices.read().island == island>
                {atlas::words::island(island)}
            </option>
        }
    };
    let choose = move |event| {
        if let Some(island) = Island::from_key(&event_target_value(&event)) {
            choices.write().island = island;
        }
    };
    view! {
        <label class="page-field">
            <span>{t!(pack_island)}</span>
            <select on:change=choose>{Island::ALL.map(option)}</select>
        </label>
    }
}
