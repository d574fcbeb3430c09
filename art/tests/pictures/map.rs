use std::collections::BTreeSet;

use art::{Drawn, Style, View};
use game_core::basin::{Action, Colour, Game, Ink};
use game_core::{Cell, Side};

use crate::read::{self, all, cell, redrawn, stamped, starts, written};

#[test]
fn each_height_shore_and_level_edge_is_in_its_place() {
    for (size, walls) in [(5, "NW"), (12, "E"), (32, "")] {
        let board = read::basin(size, walls);
        let terrain = board.terrain();
        let those = |is: &dyn Fn(Cell) -> bool| Vec::from_iter(Cell::all(size).filter(|&c| is(c)));
        for style in [Style::Screen, Style::Paper] {
            let svg = Game::still(&board, style, false);
            let height = written(&svg, "height");
            for at in Cell::all(size) {
                assert_eq!(height(at).parse().unwrap_or(0), terrain.height(at), "{at}");
            }
            assert_eq!(stamped(&svg, "gold"), those(&|at| board.is_gold(at)));
            let dry = those(&|at| board.is_shore(at) && !board.is_gold(at));
            assert_eq!(stamped(&svg, "dry"), dry);

            let bars = starts(&svg, "level");
            for (side, axis) in [(Side::East, 0), (Side::South, 1)] {
                let on_side = bars.iter().filter(|bar| bar[axis] % 100 == 0);
                let drawn = Vec::from_iter(on_side.map(|bar| cell(bar.map(|at| at - 1))));
                let beyond = |at: Cell| at.step(side, size).map(|next| terrain.height(next));
                let is_level = |at| terrain.is_land(at) && beyond(at) == Some(terrain.height(at));
                assert_eq!(drawn, those(&is_level));
            }
        }
    }
}

#[test]
fn flow_has_no_height_and_a_mark_from_each_cell_to_each_lower_one() {
    let board = read::basin(12, "E");
    let svg = Game::new(board.clone())
        .scene(View::FLOW)
        .still(Style::Screen);
    assert!(all(&svg, "height", |_| ()).is_empty());
    let data = all(&svg, "arrows", |path| {
        path.attribute("d").unwrap().to_owned()
    })
    .concat();
    let mark = |part: &str| {
        let words = part.split([' ', 'L']);
        let numbers = Vec::from_iter(words.filter_map(|word| word.parse().ok()));
        (
            cell([numbers[0], numbers[1]]),
            cell([numbers[2], numbers[3]]),
        )
    };
    let falls = Cell::all(12).flat_map(|from| {
        let below = board.drains(from).filter_map(move |it| from.step(it, 12));
        below
            .filter(|&to| !board.is_sea(to))
            .map(move |to| (from, to))
    });
    assert!(data.split('M').skip(1).map(mark).eq(falls));
}

#[test]
fn each_spring_has_its_own_colour_and_pattern_and_repeats_its_height() {
    let board = read::basin(12, "");
    let svg = Game::still(&board, Style::Screen, true);
    for (class, attribute) in [("stream", "color"), ("thread", "stroke-dasharray")] {
        let values = all(&svg, class, |it| {
            it.attribute(attribute).unwrap().to_owned()
        });
        assert_eq!(BTreeSet::from_iter(values).len(), 3);
    }
    let on_drops = all(&svg, "spring", |spring| {
        let text = spring.children().find(|it| it.has_tag_name("text"));
        text.unwrap().text().unwrap().parse::<u16>().unwrap()
    });
    let heights = board.springs().iter().map(|&at| board.height(at));
    assert_eq!(on_drops, Vec::from_iter(heights));
}

#[test]
fn a_move_redraws_only_its_own_layers_and_each_state_has_its_own_shape() {
    let board = read::basin(12, "");
    let mut game = Game::new(board.clone());
    let is_idle = |at: &Cell| board.terrain().is_inland(*at) && !board.springs().contains(at);
    let idle = Vec::from_iter(Cell::all(12).filter(is_idle));
    let is_dry = |at: &Cell| board.is_shore(*at) && !board.is_gold(*at);
    let stray = idle.iter().find(|&&at| board.river(at).iter().any(is_dry));
    let moves: [(_, &[_]); 4] = [
        (
            Action::Tap(board.springs()[0]),
            &["river found", "golds", "well"],
        ),
        (
            Action::Write(idle[20], Ink::RuledOut),
            &["working veiled", "working crosses"],
        ),
        (
            Action::Write(idle[21], Ink::Note(Colour::First)),
            &["working notes"],
        ),
        (Action::Tap(*stray.unwrap()), &["river poured", "signs"]),
    ];
    for (action, layers) in moves {
        let before = game.scene(View::default());
        game.apply(action).unwrap();
        assert_eq!(redrawn(&before, game.scene(View::default())), layers);
    }

    let svg = game.scene(View::default()).still(Style::Screen);
    let signs = ["gold", "dry", "tick", "drop", "wrong", "cross", "motif"];
    let shapes = signs.map(|sign| {
        let shape = |path: roxmltree::Node| {
            let stamp = path.attribute("d").unwrap().split(['M', 'm']).nth(2);
            (
                stamp.unwrap().to_owned(),
                path.has_attribute("stroke-dasharray"),
            )
        };
        all(&svg, sign, shape).remove(0)
    });
    assert_eq!(BTreeSet::from(shapes).len(), signs.len());
}
