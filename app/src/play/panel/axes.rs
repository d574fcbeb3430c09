//! A control and a lock for each of the six settings.

use std::ops::RangeInclusive;

use game_core::Side;
use game_core::basin::{Axis, Locks};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::field::Field;
use super::problem::Problem;
use super::slider::Slider;
use super::words;
use crate::common::link_errors;
use crate::i18n::t;
use crate::platform::entropy;
use crate::widgets::{Button, Icon};

#[component]
pub fn AxisRow(
    axis: Axis,
    range: RangeInclusive<u32>,
    values: Memo<Option<[u32; 6]>>,
    locks: RwSignal<Locks>,
    on_change: Callback<u32>,
) -> impl IntoView {
    let least = *range.start();
    let value = Memo::new(move |_| values.get().map_or(least, |values| values[axis as usize]));
    let is_locked = Memo::new(move |_| locks.get().has(axis));
    let problem = RwSignal::new(String::new());
    let moved_on = move || (values.track(), is_locked.track());
    Effect::watch(moved_on, move |_, _, _| problem.set(String::new()), false);

    let control = match axis {
        Axis::Walls => view! { <WallBoxes range value problem on_change /> }.into_any(),
        Axis::Seed => view! { <SeedField range value is_locked problem on_change /> }.into_any(),
        Axis::Size | Axis::Springs | Axis::Aging | Axis::Reach => {
            view! { <Slider label=link_errors::axis(axis) meaning=words::meaning(axis) range value on_change /> }.into_any()
        }
    };
    let toggle = move |()| locks.update(|locks| *locks = locks.toggled(axis));
    view! {
        <div class="panel-axis">
            {control}
            <Lock label=words::lock(axis) locked=is_locked on_toggle=toggle />
        </div>
        <Problem text=problem />
    }
}

/// A padlock that keeps a setting from being rerolled.
#[component]
pub fn Lock(
    label: String,
    #[prop(into)] locked: Signal<bool>,
    #[prop(into)] on_toggle: Callback<()>,
) -> impl IntoView {
    let shackle = move || {
        if locked.get() {
            "M8 11V8a4 4 0 0 1 8 0v3"
        } else {
            "M8 11V6a4 4 0 0 1 8-1"
        }
    };
    view! {
        <button
            type="button"
            class="panel-lock"
            aria-label=label.clone()
            title=label
            aria-pressed=move || locked.get().to_string()
            on:click=move |_| on_toggle.run(())
        >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=shackle />
                <rect x="5" y="11" width="14" height="10" rx="2" />
            </svg>
        </button>
    }
}

#[component]
fn WallBoxes(
    range: RangeInclusive<u32>,
    value: Memo<u32>,
    problem: RwSignal<String>,
    on_change: Callback<u32>,
) -> impl IntoView {
    let most = *range.end();
    let wall = move |side: Side| {
        let bit = 1 << side as u32;
        let toggle = move |click: MouseEvent| match value.get_untracked() ^ bit {
            walls if walls <= most => on_change.run(walls),
            _ => {
                click.prevent_default();
                problem.set(t!(link_no_ocean));
            }
        };
        view! {
            <label class="segment">
                <input type="checkbox" prop:checked=move || value.get() & bit != 0 on:click=toggle />
                <span>{words::wall(side)}</span>
            </label>
        }
    };
    view! {
        <div role="group" class="panel-field" aria-label=link_errors::axis(Axis::Walls)>
            <span aria-hidden="true">{link_errors::axis(Axis::Walls)}</span>
            <div class="segments">{Side::ALL.map(wall)}</div>
        </div>
    }
}

#[component]
fn SeedField(
    range: RangeInclusive<u32>,
    value: Memo<u32>,
    is_locked: Memo<bool>,
    problem: RwSignal<String>,
    on_change: Callback<u32>,
) -> impl IntoView {
    let most = *range.end();
    let on_enter = Callback::new(move |text: String| {
        let seed = text.trim().parse().ok().filter(|&seed| seed <= most);
        seed.map(|seed| on_change.run(seed))
            .ok_or_else(|| t!(panel_bad_seed, most = most.to_string()))
    });
    let reroll = move |()| match is_locked.get_untracked() {
        true => problem.set(t!(panel_seed_locked)),
        false => on_change.run((entropy::draw() % (u64::from(most) + 1)) as u32),
    };
    let text = Signal::derive(move || value.get().to_string());
    view! {
        <Field label=link_errors::axis(Axis::Seed) value=text on_enter problem keyboard="numeric" />
        <Button label=t!(panel_reroll_terrain) icon=Icon::DIE class="icon-only quiet" disabled=is_locked on_press=reroll />
    }
}
