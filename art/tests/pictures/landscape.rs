use art::{Drawn, Style, View};
use game_core::Cell;
use game_core::path::{self, Attempt, Level};
use game_core::villages::Game;

use crate::read::{self, redrawn, stamped, written};

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').filter_map(Cell::parse).collect()
}

#[test]
fn a_blank_landscape_has_its_obstacles_costs_and_dry_canals() {
    let svg = Game::still(&read::villages(), Style::Screen, false);
    let bearing = |class| {
        let text = written(&svg, class);
        Vec::from_iter(Cell::all(6).filter(|&at| !text(at).is_empty()))
    };
    assert_eq!(bearing("emoji"), cells("C2 C3"));
    assert_eq!(bearing("cost"), cells("B3"));
    assert_eq!(stamped(&svg, "bed"), cells("C1 D1 D2"));
    assert_eq!(stamped(&svg, "canal"), []);

    let board = path::Board::new(Level::new(1, 7).unwrap());
    let emoji = written(&Attempt::still(&board, Style::Screen, false), "emoji");
    for at in Cell::all(path::SIZE) {
        let wanted: &[_] = match board.tile(at) {
            path::Tile::Well => &["💧"],
            path::Tile::Village => &["🏠"],
            path::Tile::Obstacle => &["🦁", "🐘", "🌾"],
            path::Tile::Ground | path::Tile::Canal => &[""],
        };
        assert!(wanted.contains(&emoji(at).as_str()), "{at}");
    }
}

#[test]
fn a_move_leaves_the_land_alone() {
    let board = read::villages();
    let dug = art::villages::scene(&board, &cells("B1"), false);
    assert_eq!(
        stamped(&dug.still(Style::Screen), "canal"),
        cells("C1 D1 D2")
    );
    assert_eq!(redrawn(&Game::blank(&board), dug), ["network"]);

    let board = path::Board::new(Level::new(1, 7).unwrap());
    let mut attempt = Attempt::new(board.clone());
    attempt
        .apply(path::Action::Choose(Cell::new(0, 0)))
        .unwrap();
    let laid = attempt.scene(View::default());
    assert_eq!(redrawn(&Attempt::blank(&board), laid), ["route"]);
}
