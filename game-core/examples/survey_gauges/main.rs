//! Audits the boards that the grade buttons give, and prints a table. Fails if any is at fault.
//! A second table counts the settings that reach each grade. With `--practice` it audits the boards
//! for practice instead.
//!
//! ```text
//! cargo run --release -p game-core --example survey_gauges -- 10000
//! ```

mod audit;
mod oracle;
mod practice;
mod reach;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use game_core::basin::{Grade, Locks};
use game_core::gauges::{Board, Config};

use audit::{EAGER_TRIES, audit};

fn main() -> ExitCode {
    let (flags, numbers): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|a| a == "--practice");
    let Ok(boards) = numbers.first().map_or(Ok(10_000), |n| n.parse()) else {
        eprintln!("usage: survey_gauges [--practice] [number of boards]");
        return ExitCode::from(2);
    };
    let faults = if flags.is_empty() {
        let faults = survey(boards);
        println!();
        reach::print(boards.div_ceil(500) as u32);
        faults
    } else {
        practice::survey(boards)
    };
    match faults {
        0 => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

/// Surveys at least this many boards, evenly over grades and mist. Gives the number at fault.
fn survey(boards: u64) -> usize {
    println!(
        "| Grade | Mist | Boards | Faults | Gauges | Of them 0 | Steps | Of them 2 or 3 | Springs in a river | Eager wins | Under a third open |"
    );
    println!("|{}", " --- |".repeat(11));
    let kinds = Grade::ALL.into_iter().flat_map(|g| [(g, false), (g, true)]);
    kinds
        .map(|(grade, mist)| row(grade, mist, boards.div_ceil(6)))
        .sum()
}

fn row(grade: Grade, mist: bool, boards: u64) -> usize {
    let config = Config::default().with_grade(grade).with_mist(mist);
    let (mut faults, mut sums) = (0, [0; 7]);
    for seed in 0..boards {
        let found = Board::search(config, Locks::default(), seed).finish();
        let board = found.ok_or("the search found no board");
        match board.and_then(|board| measure(&board, grade)) {
            Ok(figures) => sums = std::array::from_fn(|i| sums[i] + figures[i]),
            Err(fault) => {
                eprintln!("{grade:?}, mist {mist}, seed {seed}: {fault}");
                faults += 1;
            }
        }
    }
    let [gauges, noughts, steps, advanced, in_river, wins, cramped] =
        sums.map(|n| n as f64 / boards as f64);
    let eager = 100.0 * wins / EAGER_TRIES as f64;
    let cramped = 100.0 * cramped;
    let mist = if mist { "yes" } else { "no" };
    println!(
        "| {grade:?} | {mist} | {boards} | {faults} | {gauges:.1} | {noughts:.1} | {steps:.1} | {advanced:.1} | {in_river:.1} | {eager:.1}% | {cramped:.1}% |"
    );
    faults + usize::from(grade > Grade::Easy && eager >= 5.0)
}

fn measure(board: &Board, grade: Grade) -> Result<[usize; 7], &'static str> {
    let code = board.code().and_then(|code| code.to_string().parse().ok());
    if code.and_then(|code| Board::open(code).finish()).as_ref() != Some(board) {
        return Err("its code opens another board");
    }
    let is_in_river = |spring| {
        let mut others = board.springs().iter().filter(|&other| other != spring);
        others.any(|&other| board.terrain().river(other).contains(spring))
    };
    Ok([
        board.setup().gauges().count(),
        board.setup().gauges().filter(|g| g.reading == 0).count(),
        board.trace().len(),
        board.effort().advanced() as usize,
        board.springs().iter().filter(|&s| is_in_river(s)).count(),
        audit(board, grade)?,
        usize::from(!board.is_roomy()),
    ])
}
