//! The controls that decide a Basin board. They, the code and the address show one config.

use game_core::Side;
use game_core::basin::{Axis, Config, Grade};
use game_core::link::{self, Link};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, InputEvent};

use super::play::Play;
use super::source;
use crate::browser::address::Entry;
use crate::browser::entropy;
use crate::state::Line;
use crate::ui::live::{effect, text};
use crate::ui::{self, Button, Choice};
use crate::words::{basin, panel as words};

/// From this width, in pixels, the panel has a column of its own and starts open.
const WIDE: f64 = 900.0;

/// How long a slider must rest, in milliseconds, before its board is made.
const SLIDER_REST: i32 = 80;

#[derive(Clone, Copy)]
struct Panel {
    play: Play,
    /// Why the last change was refused.
    problem: Line,
    /// The slider that made the latest history entry. More moves of it replace that entry.
    last_slider: StoredValue<Option<(Axis, Config)>>,
}

#[component]
pub fn BasinPanel(play: Play) -> AnyView {
    let panel = Panel {
        play,
        problem: Line::new(),
        last_slider: StoredValue::new(None),
    };
    effect(move || {
        play.config.track();
        panel.problem.say("");
    });
    let advice = move || {
        play.config
            .get()
            .and_then(Config::advice)
            .map(words::tight)
            .unwrap_or_default()
    };
    let mut rows: Vec<AnyView> = Axis::ALL.into_iter().map(|axis| panel.row(axis)).collect();
    rows.extend([
        ui::stat("caveat", text(advice)),
        panel.code_field(),
        view! { <p role="alert" class="problem">{text(move || panel.problem.get())}</p> }
            .into_any(),
    ]);
    let is_wide = window().inner_width().ok().and_then(|width| width.as_f64()) >= Some(WIDE);
    let settings = view! {
        <details open=is_wide>
            <summary>{words::TITLE}</summary>
            {rows}
        </details>
    };
    ui::boxed(
        "panel",
        vec![panel.new_board_buttons(), settings.into_any()],
    )
}

impl Panel {
    fn config(self) -> Option<Config> {
        self.play.config.get_untracked()
    }

    fn value(self, axis: Axis) -> String {
        let config = self.play.config.get();
        config
            .map(|config| config.get(axis).to_string())
            .unwrap_or_default()
    }

    fn go(self, config: Config) {
        self.problem.say("");
        self.play.app.nav.go(Link::Basin(config));
    }

    fn new_board_buttons(self) -> AnyView {
        let (play, locks) = (self.play, self.play.app.locks);
        let graded = |grade| {
            Button::new(basin::grade(Some(grade)), move || {
                source::search(play, grade)
            })
            .view()
        };
        let random = move || match self.config() {
            _ if Axis::ALL
                .into_iter()
                .all(|axis| locks.get_untracked().has(axis)) =>
            {
                play.app.voice.refuse(&words::ALL_LOCKED);
            }
            Some(config) => self.go(config.reroll(locks.get_untracked(), entropy::draw())),
            None => {}
        };
        let mut buttons = vec![ui::heading(words::NEW_BOARD)];
        buttons.extend(Grade::ALL.map(graded));
        buttons.push(Button::new(words::RANDOM, random).view());
        ui::boxed("new-board", buttons)
    }

    fn row(self, axis: Axis) -> AnyView {
        let locks = self.play.app.locks;
        let lock = Button::new(&words::lock(axis), move || {
            locks.update(|locks| *locks = locks.toggled(axis))
        });
        let lock = lock
            .pressed(move || locks.get().has(axis))
            .class("icon-only lock");
        let mut parts = match axis {
            Axis::Walls => vec![self.walls()],
            Axis::Seed => self.seed_field(),
            _ => self.slider(axis),
        };
        parts.push(lock.view());
        ui::boxed("axis", parts)
    }

    /// The board follows a slider as it moves, and the address when it is let go.
    fn slider(self, axis: Axis) -> Vec<AnyView> {
        let play = self.play;
        let slide = move |input: HtmlInputElement, event: Event| {
            let Some(Ok(config)) = self
                .config()
                .map(|config| config.with(axis, input.value_as_number() as u32))
            else {
                return;
            };
            source::show(play, config, SLIDER_REST);
            if event.type_() == "change" {
                let here = untrack(|| play.app.nav.link());
                let last = self.last_slider.get_value();
                let goes_on =
                    last.is_some_and(|last| last.0 == axis && Link::Basin(last.1) == here);
                self.last_slider.set_value(Some((axis, config)));
                let entry = if goes_on { Entry::Replace } else { Entry::New };
                play.app.nav.visit(Link::Basin(config), entry);
            }
        };
        let (least, most) = (
            axis.range().start().to_string(),
            axis.range().end().to_string(),
        );
        let attributes = [
            ("type", "range"),
            ("min", &least),
            ("max", &most),
            ("title", words::meaning(axis)),
        ];
        let shown = move || format!("<b aria-hidden=\"true\">{}</b>", self.value(axis));
        vec![
            ui::field(axis.name(), &attributes, move || self.value(axis), slide),
            ui::changing_markup("value", text(shown)),
        ]
    }

    fn walls(self) -> AnyView {
        let wall = |side| {
            let has_wall = move || {
                self.play
                    .config
                    .get()
                    .is_some_and(|config| config.walls().has(side))
            };
            let toggle = move || {
                let Some(config) = self.config() else { return };
                match config.walls().with(side, !config.walls().has(side)) {
                    Ok(walls) => self.go(config.with_walls(walls)),
                    Err(error) => self.problem.say(&error.to_string()),
                }
            };
            Choice::new(words::wall(side), has_wall, toggle).checkbox()
        };
        let name = Axis::Walls.name();
        let boxes = ui::boxed("segments", Side::ALL.map(wall).into());
        let label = ui::markup("", format!("<span aria-hidden=\"true\">{name}</span>"));
        ui::region("group", "field", name, vec![label, boxes])
    }

    fn seed_field(self) -> Vec<AnyView> {
        let enter = move |input: HtmlInputElement, event: Event| {
            if is_commit(&event) {
                let seed = input.value().trim_ascii().parse().ok();
                match self
                    .config()
                    .zip(seed)
                    .map(|(config, seed)| config.with(Axis::Seed, seed))
                {
                    Some(Ok(config)) => self.go(config),
                    _ => self.problem.say(words::BAD_SEED),
                }
            }
        };
        let attributes = [("inputmode", "numeric"), ("autocomplete", "off")];
        let dice = Button::new(words::REROLL_TERRAIN, move || {
            source::reroll_terrain(self.play)
        });
        vec![
            ui::field(
                Axis::Seed.name(),
                &attributes,
                move || self.value(Axis::Seed),
                enter,
            ),
            dice.class("icon-only dice").view(),
        ]
    }

    /// A whole code is followed at once. Anything else is refused only once the player is done.
    fn code_field(self) -> AnyView {
        let enter = move |input: HtmlInputElement, event: Event| {
            let is_paste = (event.dyn_ref())
                .is_some_and(|event: &InputEvent| event.input_type() == "insertFromPaste");
            match link::read_code(&input.value()) {
                Ok(config) => {
                    input.set_value(&config.code());
                    self.go(config);
                }
                Err(error) if is_paste || is_commit(&event) => self.problem.say(&error.to_string()),
                Err(_) => {}
            }
        };
        let attributes = [
            ("class", "code"),
            ("autocomplete", "off"),
            ("autocapitalize", "off"),
            ("autocorrect", "off"),
            ("spellcheck", "false"),
        ];
        let code = move || self.play.config.get().map(Config::code).unwrap_or_default();
        ui::boxed(
            "axis",
            vec![ui::field(words::CODE, &attributes, code, enter)],
        )
    }
}

/// Whether the player has finished typing.
fn is_commit(event: &Event) -> bool {
    event.type_() != "input"
}
