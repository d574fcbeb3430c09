//! Where Water Path's runs start and resume.

use game_core::path::Run;
use game_core::source::Source;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::slots::Slots;
use crate::i18n::t;
use crate::platform::entropy;
use crate::state::{Nav, Saves};

#[derive(Clone, Copy)]
pub struct Runs {
    pub is_strict: RwSignal<bool>,
    pub is_asking: RwSignal<bool>,
    saves: Saves,
    nav: Nav,
}

impl Runs {
    pub fn new() -> Runs {
        let saves = Saves::get();
        Runs {
            is_strict: RwSignal::new(saves.with(|store, _| store.last_run_was_strict())),
            is_asking: RwSignal::new(false),
            saves,
            nav: Nav::get(),
        }
    }

    pub fn fill(self, slots: &Slots) {
        let (run, scores) = self.saves.watch(|store, _| (store.run(), store.scores()));
        let note = match (&run, scores.best_level) {
            (Some(run), _) => summary(run),
            (None, 0) => t!(menu_no_run),
            (None, level) => t!(menu_best_level, level),
        };
        let is_strict = self.is_strict.get();
        let high = match is_strict {
            true => t!(menu_strict_high_score, score = scores.strict_high),
            false => t!(menu_high_score, score = scores.high),
        };
        slots.say("run", &note);
        slots.say("high", &high);
        slots.show("resume-run", run.is_some());
        // Beside a run to resume, starting afresh steps back.
        let look = run.map_or("button primary", |_| "button");
        slots.set("start", "class", look);
        if let Some(switch) = slots.find("strict") {
            switch
                .unchecked_into::<HtmlInputElement>()
                .set_checked(is_strict);
        }
        slots.say("others", "");
        for run in self.saves.with(|store, _| store.other_runs()) {
            offer_other(slots, &run);
        }
    }

    pub fn start(self) {
        let (seed, is_strict) = (entropy::draw() as u32, self.is_strict.get());
        self.saves
            .with(|store, now| store.start_run(seed, is_strict, now));
        self.nav.go(Source::Run.into());
    }

    /// Another tab may have started a run that this one has yet to hear of.
    pub fn start_or_ask(self) {
        match self.saves.with(|store, _| store.run()) {
            Some(_) => self.is_asking.set(true),
            None => self.start(),
        }
    }

    pub fn switch_to(self, key: &str) {
        self.saves.with(|store, now| {
            let mut runs = store.other_runs().into_iter();
            store.resume_run(&runs.find(|run| key_of(run) == key)?, now)
        });
        self.nav.go(Source::Run.into());
    }
}

/// A live run that an import brought in, or displaced.
fn offer_other(slots: &Slots, run: &Run) -> Option<()> {
    let button = document().create_element("button").ok()?;
    let label = t!(menu_other_run, level = run.level(), points = run.score());
    button.set_class_name("button");
    button.set_text_content(Some(&label));
    button.set_attribute("data-run", &key_of(run)).ok()?;
    slots.find("others")?.append_child(&button).ok().map(drop)
}

/// One seed can be live in several states.
fn key_of(run: &Run) -> String {
    let (seed, level, lives, score) = (run.seed(), run.level(), run.lives(), run.score());
    format!("{seed} {level} {lives} {score} {}", run.is_strict())
}

fn summary(run: &Run) -> String {
    let (level, points) = (run.level(), run.score());
    match run.is_strict() {
        true => t!(menu_strict_run, level, points),
        false => t!(menu_run, level, points),
    }
}
