//! Boards to draw, and ways to read a picture.

use std::sync::Arc;

use art::Scene;
use game_core::{Cell, basin, gauges, villages};
use roxmltree::{Document, Node};

pub fn basin(size: u8, walls: &str) -> Arc<basin::Board> {
    let config = basin::Config::new(size, 3, walls.parse().unwrap(), 3, 5, 7).unwrap();
    basin::Board::generate(config).finish().into()
}

pub fn gauges(seed: u64) -> Arc<gauges::Board> {
    let config = gauges::Config::default().with_grade(basin::Grade::Medium);
    let board = gauges::Board::search(config, basin::Locks::default(), seed);
    board.finish().unwrap().into()
}

pub fn villages() -> Arc<villages::Board> {
    let rows = ["W.~~..", "..#~..", ".^#...", "V...V.", "......", "......"];
    villages::Board::new(villages::Setup::from_rows(&rows).unwrap()).into()
}

/// What `read` makes of each element of `class`.
pub fn all<T>(svg: &str, class: &str, read: impl Fn(Node) -> T) -> Vec<T> {
    let (document, class) = (Document::parse(svg).unwrap(), format!("art-{class}"));
    let is_wanted = |node: &Node| node.attribute("class") == Some(&class);
    document.descendants().filter(is_wanted).map(read).collect()
}

/// Where each part of the paths of `class` starts.
pub fn starts(svg: &str, class: &str) -> Vec<[i32; 2]> {
    let data = all(svg, class, |path| path.attribute("d").unwrap().to_owned()).concat();
    let start = |part: &str| {
        let mut numbers = part.split(|c: char| c == ' ' || c.is_alphabetic()).skip(1);
        [(); 2].map(|()| numbers.next().unwrap().parse().unwrap())
    };
    data.split('M').skip(1).map(start).collect()
}

pub fn cell([x, y]: [i32; 2]) -> Cell {
    Cell::new((y / 100) as u8, (x / 100) as u8)
}

/// The cells that bear a shape of `class`, in reading order.
pub fn stamped(svg: &str, class: &str) -> Vec<Cell> {
    let mut cells = Vec::from_iter(starts(svg, class).into_iter().map(cell));
    cells.sort();
    cells.dedup();
    cells
}

/// The text of `class` that stands in `at`.
pub fn written(svg: &str, class: &str) -> impl Fn(Cell) -> String + use<> {
    let letters = all(svg, class, |text| {
        let y = text.attribute("y").unwrap().parse().unwrap();
        let places = text.attribute("x").unwrap().split(' ');
        let places = Vec::from_iter(places.map(|x| cell([x.parse().unwrap(), y])));
        let letters = text.text().unwrap().chars().enumerate();
        Vec::from_iter(letters.map(|(at, letter)| (places[at.min(places.len() - 1)], letter)))
    });
    move |at| {
        (letters
            .iter()
            .flatten()
            .filter(|it| it.0 == at)
            .map(|it| it.1))
        .collect()
    }
}

/// The classes of the layers that must be drawn to get from one scene to the next.
pub fn redrawn(before: &Scene, after: Scene) -> Vec<&'static str> {
    let after = after.after(before);
    let new = after
        .layers()
        .iter()
        .filter(|it| !before.layers().contains(it));
    new.map(|layer| layer.class()).collect()
}
