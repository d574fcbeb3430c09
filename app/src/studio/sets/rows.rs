//! The boards of a set in a list, which are made one after another.

use art::Style;
use game_core::source::Source;
use leptos::prelude::*;

use crate::common::markup::{tag, text};
use crate::paper::Sketch;
use crate::platform::jobs::Runner;

/// Each source that has been tried, and its board if it has one.
#[derive(Clone, Copy)]
pub struct Sketches(RwSignal<Vec<(Source, Option<Sketch>)>>);

impl Sketches {
    pub fn of(sources: Signal<Vec<Source>>) -> Sketches {
        let (sketches, runner) = (Sketches(RwSignal::default()), Runner::new());
        Effect::new(move |_| {
            let next = sources
                .get()
                .into_iter()
                .find(|it| sketches.get(it).is_none())?;
            let job = Sketch::open(next.clone());
            runner.run_after(1, job, move |made| {
                sketches.0.write().push((next.clone(), made.ok()))
            });
            Some(())
        });
        sketches
    }

    /// Nothing while it is being made, and then its board if it has one.
    pub fn get(self, source: &Source) -> Option<Option<Sketch>> {
        Some(self.0.read().iter().find(|it| it.0 == *source)?.1.clone())
    }
}

/// A thumbnail beside a name and some lines.
pub fn row(sketch: Option<&Sketch>, name: &str, lines: &[String]) -> String {
    let picture = sketch
        .map(|it| it.blank.still(Style::Thumbnail))
        .unwrap_or_default();
    let lines = lines
        .iter()
        .map(|line| tag("small dir='auto'", &text(line)) + " ");
    let words = tag("bdi", &text(name)) + " " + &String::from_iter(lines);
    tag("span class='set-picture' aria-hidden='true'", &picture) + &tag("span", &words)
}
