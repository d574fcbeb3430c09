//! The board of a link, drawn where the grid will be while the rest of the app is downloaded.
//!
//! This is the first part of a release, so nothing that it reaches may use Leptos or the saves. Its
//! markup has the classes of the frame and the grid, so the same styles put all in the same place.

use std::any::Any;
use std::cell::RefCell;

use art::{Drawn, Scene, View};
use game_core::link::Link;
use game_core::puzzle::Boards;
use game_core::source::Source;
use game_core::{Job, with_puzzle};
use html_escape::encode_text;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Introduced, layout, picture, words};
use crate::i18n::t;
use crate::platform::clock;
use crate::widgets::grid::{Fit, Part};
use crate::widgets::heading_class;

/// A board that takes longer to make, in milliseconds, is left to the app, which can show progress.
const PATIENCE: f64 = 1500.0;

thread_local! {
    /// The board that was drawn, which the app need not make again.
    static MADE: RefCell<Option<(Source, Box<dyn Any>)>> = const { RefCell::new(None) };
}

/// Draws in `place` the board that `query` names, if that does not depend on the player's saves.
pub fn show(place: &HtmlElement, query: &str) -> Option<()> {
    let now = clock::now();
    let source = match Link::parse(query).ok()? {
        Link::Today(kind) => Source::Daily(kind, now.date()),
        link => link.source()?,
    };
    let is_out = source
        .date()
        .is_none_or(|date| now.has_begun_somewhere(date));
    if !is_out || matches!(source, Source::Tiny(_)) {
        return None;
    }
    with_puzzle!(source.kind(), P => make::<P>(place, source))
}

/// The board of `source`, if it is the one that was drawn.
pub(super) fn take_board<P: Boards>(source: &Source) -> Option<P::Board> {
    let (_, board) = MADE.take().filter(|(drawn, _)| drawn == source)?;
    board.downcast().ok().map(|board| *board)
}

fn make<P: Drawn + Introduced>(place: &HtmlElement, source: Source) -> Option<()> {
    let board = in_time(source.board::<P>())?.ok()?;
    let game = P::new(board.clone());
    let view = if picture::is_lesson(&source) {
        View::HEIGHTS
    } else {
        P::VIEW
    };
    draw(place, &source, &game, &game.scene(view), P::MARGIN);
    MADE.set(Some((source, Box::new(board))));
    Some(())
}

fn in_time<T>(mut job: Job<T>) -> Option<T> {
    let end = clock::stopwatch() + PATIENCE;
    let steps = std::iter::repeat_with(|| job.step());
    steps
        .take_while(|_| clock::stopwatch() < end)
        .flatten()
        .next()
}

fn draw(
    place: &HtmlElement,
    source: &Source,
    game: &dyn Introduced,
    scene: &Scene,
    margin: f64,
) -> Option<()> {
    let crop = scene.land().filter(|_| picture::is_island(source));
    let part = Part::new(scene.size(), crop);
    place.set_inner_html(&markup(source, game, scene, part));
    let find = |selector| {
        place
            .query_selector(selector)
            .ok()??
            .dyn_into::<HtmlElement>()
            .ok()
    };
    let grid = find(".grid")?;
    let room = [grid.client_width(), grid.client_height()].map(f64::from);
    let fit = Fit::new(room, part.counts, margin, false);
    if fit.is_large {
        _ = grid.class_list().add_1("grid-large");
    }
    part.lay_out(&find(".grid-sheet")?, fit);
    Some(())
}

fn markup(source: &Source, game: &dyn Introduced, scene: &Scene, part: Part) -> String {
    let (title, caption) = (words::title(source, game), words::caption(source, game));
    let [columns, rows] = part.rulers();
    format!(
        "<div class='preview {isle}'><div class='horizon' aria-hidden='true'>{horizon}</div>\
         <div class='play {class}'>\
           <header class='play-header'>\
             <span class='button icon-only'></span><h1 class='{title_class}'>{title}</h1>\
             <span class='button how-to-play'></span><span class='button icon-only'></span>\
           </header>\
           <div class='stage' aria-hidden='true' translate='no'><div class='grid grid-busy'>\
             <div class='grid-viewport' tabindex='-1'><div class='grid-sheet'>\
               <div class='grid-art'><div class='grid-layers'>{scene}</div></div>\
               <div class='grid-columns'>{columns}</div><div class='grid-rows'>{rows}</div>\
             </div></div><div class='grid-bar'></div>\
           </div></div>\
           <div class='desk'>\
             <div class='says'>\
               <p class='goal'>{goal}</p><p class='note' dir='auto'>{note}</p><p class='cost'>{cost}</p>\
             </div>\
             <p class='on-its-way' role='status'>{on_its_way}</p>\
           </div>\
         </div></div>",
        isle = if picture::is_island(source) {
            "isle"
        } else {
            ""
        },
        horizon = game
            .country()
            .map(art::landscape::horizon)
            .unwrap_or_default(),
        class = layout::class_of(source, caption.is_some()),
        title_class = heading_class(&title),
        title = encode_text(&title),
        scene = scene.html(),
        cost = encode_text(
            &caption
                .as_ref()
                .map_or_else(|| game.cost(), |_| String::new())
        ),
        goal = encode_text(&caption.clone().unwrap_or_else(|| game.goal())),
        note = encode_text(&words::sets::note(source).unwrap_or_default()),
        on_its_way = encode_text(&t!(frame_on_its_way)),
    )
}
