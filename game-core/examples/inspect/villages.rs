//! Villages requests: `{"grade":"hard","seed":7}`, a code, or the date of a daily board.

use std::sync::Arc;

use game_core::Date;
use game_core::villages::{Board, Config, Grade};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Request {
    grade: String,
    seed: u32,
}

/// Describes the board that `line` asks for.
pub fn answer(line: &str) -> Result<(Arc<Board>, Value), String> {
    let config = config(line)?;
    let board = Board::generate(config).finish();
    let fields = json!({
        "code": config.code(),
        "grade": name(config.grade()),
        "best": board.par(),
        "rows": board.setup().rows(),
    });
    Ok((board.into(), fields))
}

fn config(line: &str) -> Result<Config, String> {
    if let Some(date) = Date::parse(line) {
        return Ok(Config::daily(date));
    }
    if !line.starts_with('{') {
        return Config::from_code(line).map_err(|fault| fault.to_string());
    }
    let request: Request = serde_json::from_str(line).map_err(|error| error.to_string())?;
    let grade = Grade::ALL
        .into_iter()
        .find(|&grade| name(grade) == request.grade);
    let grade = grade.ok_or("the grade must be easy, medium or hard")?;
    Ok(Config::new(grade, request.seed))
}

fn name(grade: Grade) -> String {
    format!("{grade:?}").to_lowercase()
}
