//! **Add Boards**: new ones, one of the Atlas, any code or link, or a draft.

use game_core::atlas::Stop;
use game_core::pack::{Contents, Draw, Kind, Layout, Pack};
use game_core::puzzle::Grade;
use game_core::set::{AddError, Set, gather};
use game_core::source::Source;
use leptos::prelude::{Set as _, *};
use wasm_bindgen::JsValue;
use web_sys::SubmitEvent;

use super::editor::Desk;
use crate::common::markup::text;
use crate::common::{ShelfRow, link_errors};
use crate::i18n::t;
use crate::platform::jobs::Runner;
use crate::platform::{clock, entropy, focus};
use crate::play::panel::{self, Problem};
use crate::play::words::puzzle_name;
use crate::puzzles::atlas;
use crate::studio::workshop::{Preview, preview};
use crate::widgets::{Popup, Tone};

/// Each form's fields, as typed, make something to [`gather`].
type Reading = fn(&dyn Fn(&str) -> String) -> Option<String>;

#[component]
pub fn AddDialog(desk: Desk, is_open: RwSignal<bool>) -> impl IntoView {
    let (runner, problem) = (Runner::new(), RwSignal::new(String::new()));
    let add = move |pasted: &str| {
        problem.set(String::new());
        runner.run(gather(pasted, clock::now()), move |items| {
            let count = items.as_ref().map_or(0, Vec::len);
            let mut added = Ok(());
            desk.change(&mut |it| {
                added = items.clone().and_then(|items| it.add(items, clock::now()))
            });
            match added {
                Ok(()) => {
                    let total = desk.outline.read_untracked().boards.len();
                    is_open.set(false);
                    // A status is not heard while a dialog is open.
                    focus::once_heard(move || desk.status.say(t!(sets_added, count, total)));
                }
                Err(error) => problem.set(refusal(error)),
            }
        });
    };
    let form = move |fields: String, button: String, read: Reading| {
        let submit = move |submit: SubmitEvent| {
            submit.prevent_default();
            let form: JsValue = event_target(&submit);
            let value = |name: &str| {
                let field = js_sys::Reflect::get(&form, &name.into()).ok()?;
                js_sys::Reflect::get(&field, &"value".into())
                    .ok()?
                    .as_string()
            };
            match read(&|name| value(name).unwrap_or_default()) {
                Some(pasted) => add(&pasted),
                None => problem.set(t!(pack_bad_count, most = Set::MAX_BOARDS)),
            }
        };
        let html = format!("{fields}<button class='button'>{}</button>", text(&button));
        view! { <form class="set-fields" novalidate on:submit=submit inner_html=html></form> }
    };
    let generated = move || {
        let count = format!(
            "<input name='count' type='number' inputmode='numeric' value='4' min='1' max='{}'>",
            Set::MAX_BOARDS
        );
        [
            field(t!(sets_add_new), &count),
            select(
                t!(sets_add_grade),
                "grade",
                &Grade::ALL.map(panel::words::grade),
            ),
            select(
                t!(pack_puzzle),
                "puzzle",
                &Kind::ALL.map(|it| puzzle_name(it.puzzle())),
            ),
        ]
        .concat()
    };
    let islands = || {
        select(
            t!(sets_add_atlas),
            "stop",
            &Vec::from_iter(Stop::all().map(atlas::words::title)),
        )
    };
    let pasted = || {
        let input = "<input name='pasted' type='text' autocomplete='off' autocapitalize='off' spellcheck='false'>";
        field(t!(sets_add_code), input)
    };
    let drafts = StoredValue::new(desk.saves.with(|store, _| store.drafts()));
    // One more in each frame, so that a long list does not hold up the dialog.
    let drawn = RwSignal::new(0);
    Effect::new(move || {
        if drawn.get() < drafts.read_value().len() {
            clock::after_paint(move || _ = drawn.try_update(|drawn| *drawn += 1));
        }
    });
    let draft = move |place: usize| {
        let kept = drafts.read_value()[place].clone();
        let Preview {
            name,
            facts,
            picture,
            is_ready,
            made,
        } = preview(kept.document);
        let choose = move || match made.get() {
            Some(Some(made)) => add(&made.query()),
            Some(None) => problem.set(t!(sets_draft_unready)),
            None => problem.set(t!(shelf_checking)),
        };
        view! { <ShelfRow name facts picture is_ready changed=Some(kept.changed) on_open=choose>""</ShelfRow> }
    };
    view! {
        <Popup title=t!(sets_add) tone=Tone::Reference on_close=move || is_open.set(false)>
            <div class="set-sources">
                {form(generated(), t!(sets_add_generated), pack_of)}
                {form(islands(), t!(sets_add_from_atlas), |value| {
                    Some(Source::Atlas(Stop::all().nth(value("stop").parse().ok()?)?).query())
                })}
                {form(pasted(), t!(sets_add_pasted), |value| Some(value("pasted")))}
                <p class="aside" aria-live="polite" prop:textContent=move || if runner.is_slow() { t!(sets_adding) } else { String::new() }></p>
                <Problem text=problem />
                <p class="aside" hidden=move || drafts.read_value().is_empty()>{t!(sets_add_drafts)}</p>
                <ul class="shelf"><For each=move || 0..drawn.get() key=|&place| place children=draft /></ul>
            </div>
        </Popup>
    }
}

/// New boards are those of a pack, so that no two are alike and four fit a page.
fn pack_of(value: &dyn Fn(&str) -> String) -> Option<String> {
    let number = |name| value(name).parse::<usize>().ok();
    let (kind, grade) = (
        Kind::ALL.get(number("puzzle")?)?,
        Grade::ALL.get(number("grade")?)?,
    );
    let count = number("count").filter(|&count| count <= Set::MAX_BOARDS)?;
    let draw = Draw::new(*kind, &[*grade], count as u8, entropy::draw() as u32).ok()?;
    Some(Pack::new(Contents::Drawn(draw), Layout::Two, false).query())
}

fn field(label: String, control: &str) -> String {
    format!(
        "<label class='set-field'><span>{}</span>{control}</label>",
        text(&label)
    )
}

/// Its value is the place of the option that is chosen.
fn select(label: String, name: &str, options: &[String]) -> String {
    let option =
        |(at, words): (usize, &String)| format!("<option value='{at}'>{}</option>", text(words));
    let options = String::from_iter(options.iter().enumerate().map(option));
    field(label, &format!("<select name='{name}'>{options}</select>"))
}

fn refusal(error: AddError) -> String {
    match error {
        AddError::Link(cause) => link_errors::link(cause),
        AddError::NoBoard => t!(sets_no_board),
        AddError::NotBegun(date) => t!(link_day_not_begun, date),
        AddError::Full(room) => t!(sets_full, most = Set::MAX_BOARDS, room),
    }
}
