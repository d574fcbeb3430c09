use std::ops::RangeInclusive;

use game_core::basin::{Axis, Grade, Locks};
use leptos::prelude::*;

use super::axes::{AxisRow, Change};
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
    #[prop(into)] on_change: Callback<Change>,
    /// Whether a move has been made on the board, so that Back should return to it.
    #[prop(into)]
    played: Signal<bool>,
    #[prop(into)] on_grade: Callback<Grade>,
    #[prop(into)] on_random: Callback<()>,
    #[prop(into)] code: Signal<String>,
    /// Opens the board that the text names, or says why not.
    #[prop(into)]
    on_code: Callback<String, Result<(), String>>,
    /// A warning about the settings as they stand.
    #[prop(optional, into)]
    advice: Signal<String>,
    /// Why the last grade button brought no board.
    #[prop(optional, into)]
    problem: Signal<String>,
    /// Further settings, under the six.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let values = Memo::new(move |_| values.get());
    let refusal = RwSignal::new(String::new());
    Effect::new(move || refusal.set(problem.get()));
    let moved_on = move || (values.track(), locks.track());
    Effect::watch(moved_on, move |_, _, _| refusal.set(String::new()), false);
    let random = move |()| match Axis::ALL
        .iter()
        .all(|&axis| locks.get_untracked().has(axis))
    {
        true => refusal.set(t!(panel_all_locked)),
        false => on_random.run(()),
    };

    // The slider that was moved last, and the settings that it led to.
    let last_slide = StoredValue::new(None);
    let change = move |axis: Axis, value: u32| {
        let Some(mut settings) = values.get_untracked() else {
            return;
        };
        let replace = last_slide.get_value() == Some((axis, settings)) && !played.get_untracked();
        settings[axis as usize] = value;
        let is_slider = !matches!(axis, Axis::Walls | Axis::Seed);
        last_slide.set_value(is_slider.then_some((axis, settings)));
        on_change.run(Change {
            axis,
            value,
            replace,
        });
    };
    let row = move |axis| {
        let on_change = Callback::new(move |value| change(axis, value));
        view! { <AxisRow axis range=limits(axis) values locks on_change /> }
    };
    let settings = move || {
        view! {
            {Axis::ALL.map(row)}
            {children.map(|children| children())}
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
