//! Gauges requests: `{"grade":"hard","seed":7}` with an optional `"mist":true`, a code, or the date
//! of a daily board.

use std::error::Error;
use std::sync::Arc;

use game_core::basin::{Grade, Locks};
use game_core::gauges::{Board, Config};
use game_core::{Cell, Date};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::basin::pairs;

#[derive(Deserialize)]
struct Request {
    grade: String,
    seed: u64,
    #[serde(default)]
    mist: bool,
}

/// Describes the board that `line` asks for. In mist the coast is no clue, and `target` is empty.
pub fn answer(line: &str) -> Result<(Arc<Board>, Value), String> {
    let board = board(line).map_err(|error| error.to_string())?;
    let (setup, terrain) = (board.setup(), board.terrain());
    let gauges = setup.gauges().map(|g| [g.cell.row, g.cell.col, g.reading]);
    let fields = json!({
        "code": board.code().map(|code| code.to_string()),
        "grade": board.grade().map(name),
        "mist": setup.is_misty(),
        "walls": terrain.walls().to_string(),
        "heights": Vec::from_iter(terrain.heights().chunks(terrain.size().into())),
        "sea": pairs(Cell::all(terrain.size()).filter(|&cell| terrain.is_sea(cell))),
        "target": pairs(setup.gold().into_iter().flatten()),
        "gauges": Vec::from_iter(gauges),
        "springs": pairs(board.springs().iter().copied()),
    });
    Ok((board.into(), fields))
}

fn board(line: &str) -> Result<Board, Box<dyn Error>> {
    if let Some(date) = Date::parse(line) {
        return Ok(Board::daily(date).finish());
    }
    if !line.starts_with('{') {
        let board = Board::open(line.parse()?).finish();
        return Ok(board.ok_or("No board has this code.")?);
    }
    let request: Request = serde_json::from_str(line)?;
    let grade = Grade::ALL.into_iter().find(|&g| name(g) == request.grade);
    let grade = grade.ok_or("the grade must be easy, medium or hard")?;
    let config = Config::default().with_grade(grade).with_mist(request.mist);
    let board = Board::search(config, Locks::default(), request.seed).finish();
    Ok(board.ok_or("No board of this grade was found.")?)
}

fn name(grade: Grade) -> String {
    format!("{grade:?}").to_lowercase()
}
