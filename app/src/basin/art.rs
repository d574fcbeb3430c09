//! The layers of picture beneath a Basin board, and when each is drawn.

use game_core::basin::{Board, Game};
use leptos::prelude::*;

use super::play::Play;
use super::{relief, rivers};
use crate::browser::clock;
use crate::ui;
use crate::ui::live::{effect, text};

/// From this size the cells and the pictures together would hold up a phone.
const LARGE: u8 = 13;

/// Bottom first. Each follows no more than it draws, so that a tap redraws only the water.
pub fn layers(play: Play) -> Vec<AnyView> {
    vec![
        layer(play, "", Follows::Board(relief::land), 1),
        layer(play, "", Follows::Moves(rivers::springs), 1),
        layer(play, "", Follows::Moves(rivers::preview), 1),
        layer(play, "downhill", Follows::Board(relief::downhill_marks), 3),
        layer(play, "walls", Follows::Board(relief::walls), 0),
    ]
}

#[derive(Clone, Copy)]
enum Follows {
    Board(fn(&Board) -> String),
    Moves(fn(&Game) -> String),
}

/// On a large board the layer is drawn `lag` frames after the cells.
fn layer(play: Play, class: &'static str, follows: Follows, lag: u8) -> AnyView {
    let picture = RwSignal::new(String::new());
    effect(move || {
        if let Follows::Moves(_) = follows {
            play.read(|_| ());
        }
        let is_large = play.board(Board::size) >= LARGE;
        redraw(play, follows, picture, if is_large { lag } else { 0 });
    });
    ui::changing_markup(class, text(move || picture.get()))
}

fn redraw(play: Play, follows: Follows, picture: RwSignal<String>, lag: u8) {
    if lag > 0 {
        clock::after_paint(move || redraw(play, follows, picture, lag - 1));
    } else if !picture.is_disposed() {
        picture.set(untrack(|| match follows {
            Follows::Board(draw) => play.board(draw),
            Follows::Moves(draw) => play.read(draw),
        }));
    }
}
