//! A Basin request is a board code, or a JSON object of the six settings.

use std::error::Error;
use std::sync::Arc;

use game_core::Cell;
use game_core::basin::{Axis, Board, Config, Grade};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Settings {
    size: u32,
    springs: u32,
    walls: String,
    aging: u32,
    reach: u32,
    seed: u32,
}

pub fn answer(line: &str) -> Result<(Arc<Board>, Value), String> {
    let config = read_config(line).map_err(|error| error.to_string())?;
    let board = Board::generate(config).finish();
    let size = board.size();
    let row = |row| Vec::from_iter((0..size).map(|col| board.height(Cell::new(row, col))));
    let fields = json!({
        "code": config.code(),
        "size": size,
        "springs_asked": config.springs(),
        "walls": config.walls().to_string(),
        "aging": config.aging(),
        "reach": config.reach(),
        "seed": config.seed(),
        "roomy": config.is_roomy(),
        "heights": Vec::from_iter((0..size).map(row)),
        "sea": pairs(Cell::all(size).filter(|&cell| board.is_sea(cell))),
        "target": pairs(board.target().iter().copied()),
        "springs": pairs(board.springs().iter().copied()),
        "unique": board.is_unique(),
        "grade": board.grade().map(|grade| match grade {
            Grade::Easy => "easy",
            Grade::Medium => "medium",
            Grade::Hard => "hard",
        }),
    });
    Ok((board.into(), fields))
}

fn read_config(line: &str) -> Result<Config, Box<dyn Error>> {
    if !line.starts_with('{') {
        return Ok(Config::from_code(line)?);
    }
    let asked: Settings = serde_json::from_str(line)?;
    // Set by axis, so that a size of 300 is refused in the same words as one of 33.
    Ok(Config::new(5, 1, asked.walls.parse()?, 0, 0, asked.seed)?
        .with(Axis::Size, asked.size)?
        .with(Axis::Springs, asked.springs)?
        .with(Axis::Aging, asked.aging)?
        .with(Axis::Reach, asked.reach)?)
}

pub fn pairs(cells: impl Iterator<Item = Cell>) -> Vec<[u8; 2]> {
    cells.map(|cell| [cell.row, cell.col]).collect()
}
