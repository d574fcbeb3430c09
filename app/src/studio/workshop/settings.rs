//! What is true of a draft as a whole: its title, puzzle, size, walls and mist.

use game_core::Side;
use game_core::made::Title;
use game_core::workshop::{Action, Kind, Relief};
use leptos::prelude::*;

use super::bench::Bench;
use super::words;
use crate::i18n::t;
use crate::play::panel;
use crate::widgets::{Segment, Segments, Switch};

#[component]
pub fn DraftSettings(bench: Bench) -> impl IntoView {
    // What is typed keeps its trailing space until another draft, or another tab, has a say.
    let typed = RwSignal::new(String::new());
    let title = Memo::new(move |_| bench.desk.read().draft().title.clone());
    Effect::new(move || {
        if *title.read() != Title::new(&typed.read_untracked()) {
            typed.set(title.read().as_str().to_owned());
        }
    });
    let rename = move |text: String| {
        bench.rename(Title::new(&text));
        typed.set(text);
    };
    let option = move |size: u8| {
        let is_chosen = bench.canvas.read_untracked().size() == size;
        view! { <option value=size prop:selected=is_chosen>{t!(workshop_size_option, size)}</option> }
    };
    let shape = Memo::new(move |_| (bench.kind.get(), bench.canvas.read().size()));
    let options = move || shape.get().0.sizes().map(option).collect_view();
    let resize = move |event| {
        if let Ok(size) = event_target_value(&event).parse() {
            bench.act(Action::Resize(size));
        }
    };
    view! {
        <section class="draft-settings" aria-label=t!(workshop_settings)>
            <label class="panel-field">
                <span>{t!(workshop_title_field)}</span>
                <input
                    type="text"
                    maxlength=Title::MAX_CHARS
                    autocomplete="off"
                    placeholder=t!(workshop_title_optional)
                    prop:value=typed
                    on:input:target=move |event| rename(event.target().value())
                />
            </label>
            <label class="panel-field">
                <span>{t!(link_axis_size)}</span>
                <select on:change=resize>{options}</select>
            </label>
            <Show when=move || bench.kind.get() != Kind::Villages>
                <ReliefSettings bench />
            </Show>
        </section>
    }
}

#[component]
fn ReliefSettings(bench: Bench) -> impl IntoView {
    // The editor notifies after a refusal too, which puts a refused tick back.
    let holds = move |test: &dyn Fn(&Relief) -> bool| {
        bench.desk.read().draft().canvas.relief().is_some_and(test)
    };
    let wall = move |side: Side| {
        let checked = Signal::derive(move || holds(&|it| it.terrain().walls().has(side)));
        view! { <Switch label=panel::words::wall(side) checked on_change=move |on| _ = bench.act(Action::Wall(side, on)) /> }
    };
    let puzzle = move |kind| {
        let checked = Signal::derive(move || bench.kind.get() == kind);
        view! { <Segment label=words::puzzle(kind) checked on_choose=move || _ = bench.act(Action::Convert(kind)) /> }
    };
    view! {
        <div class="panel-field" role="group" aria-label=t!(link_axis_walls)>
            <span aria-hidden="true">{t!(link_axis_walls)}</span>
            <div class="switches">{Side::ALL.map(wall)}</div>
        </div>
        <div class="panel-field">
            <span aria-hidden="true">{t!(pack_puzzle)}</span>
            <Segments label=t!(pack_puzzle)>{[Kind::Basin, Kind::Gauges].map(puzzle)}</Segments>
            <Show when=move || bench.kind.get() == Kind::Gauges>
                <Switch
                    label=t!(gauges_mist_switch)
                    checked=Signal::derive(move || holds(&Relief::is_misty))
                    on_change=move |on| _ = bench.act(Action::Mist(on))
                />
            </Show>
        </div>
    }
}
