//! Water Path requests: a level and a run seed (`14 7`), or the date of a daily board.

use game_core::path::{Board, Level, SIZE, Tile};
use game_core::{Cell, Date};
use serde_json::{Value, json};

/// Describes the board that `line` asks for.
pub fn answer(line: &str) -> Result<(Board, Value), String> {
    let board = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [number, seed] => Board::new(level(number, seed)?),
        [word] if let Some(date) = Date::parse(word) => Board::daily(date),
        _ => return Err("expected a level and a seed, such as `14 7`, or a date".into()),
    };
    let row = |row| {
        (0..SIZE)
            .map(|col| symbol(board.tile(Cell::new(row, col))))
            .collect()
    };
    let route = board.cheapest_route();
    let fields = json!({
        "level": board.level().number(),
        "seed": board.level().seed(),
        "country": board.level().country().name(),
        "budget": board.budget(),
        "best": board.best(),
        "obstacles": board.obstacles(),
        "rows": (0..SIZE).map(row).collect::<Vec<String>>(),
        "route": route.iter().map(|cell| [cell.row, cell.col]).collect::<Vec<_>>(),
    });
    Ok((board, fields))
}

fn level(number: &str, seed: &str) -> Result<Level, String> {
    let seed = seed
        .parse()
        .map_err(|_| format!("the seed must be from 0 to {}", u32::MAX))?;
    let level = number.parse().ok().and_then(|n| Level::new(n, seed));
    level.ok_or_else(|| format!("the level must be from 1 to {}", Level::MAX))
}

fn symbol(tile: Tile) -> char {
    match tile {
        Tile::Well => 'W',
        Tile::Village => 'V',
        Tile::Ground => '.',
        Tile::Canal => '~',
        Tile::Obstacle => '#',
    }
}
