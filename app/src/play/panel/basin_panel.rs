use std::ops::RangeInclusive;

use game_core::basin::{Axis, Locks};
use game_core::puzzle::Wish;
use leptos::prelude::*;

use super::axes::AxisRow;
use super::code::CodeField;
use super::fold::BoardPanel;
use super::grades::GradeButtons;
use crate::i18n::t;
use crate::widgets::Announced;

/// Chooses a Basin or Gauges board. It holds no config: values come in, and changes go out.
#[component]
pub fn BasinPanel(
    /// A value for each of [`Axis::ALL`], once there is a board.
    #[prop(into)]
    values: Signal<Option<[u32; 6]>>,
    #[prop(default = Axis::range)] limits: fn(Axis) -> RangeInclusive<u32>,
    locks: RwSignal<Locks>,
    #[prop(into)] on_wish: Callback<Wish>,
    #[prop(into)] code: Signal<String>,
    /// Opens the board that the text names, or says why not.
    #[prop(into)]
    on_code: Callback<String, Result<(), String>>,
    /// A warning about the settings as they stand.
    #[prop(optional, into)]
    advice: Signal<String>,
    /// Why the last wish brought no board.
    #[prop(optional, into)]
    problem: Signal<String>,
    /// Further settings, under the six.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let values = Memo::new(move |_| values.get());
    let refusal = RwSignal::new(String::new());
    Effect::new(move || refusal.set(problem.get()));
    let moved_on = move || (values.track(), locks.track());
    Effect::watch(moved_on, move |_, _, _| refusal.set(String::new()), false);
    let random = move |()| match locks.get_untracked().has_all() {
        true => refusal.set(t!(panel_all_locked)),
        false => on_wish.run(Wish::Random),
    };
    let on_grade = move |grade| on_wish.run(Wish::Grade(grade));
    let row = move |axis| {
        let on_change = Callback::new(move |value| on_wish.run(Wish::Setting(axis, value)));
        view! { <AxisRow axis range=limits(axis) values locks on_change /> }
    };
    let settings = move || {
        view! {
            {Axis::ALL.map(row)}
            {children.as_ref().map(|children| children())}
            <Announced class="panel-advice" heard=advice />
        }
    };
    view! {
        <BoardPanel settings>
            <GradeButtons on_grade on_random=random problem=refusal />
            <CodeField code on_code />
        </BoardPanel>
    }
}
