//! Surveys generated Water Path levels, and fails if any breaks a promise.
//!
//! `cargo run --release -p game-core --example survey_path [SEEDS]` covers levels 11 to 200 for
//! that many run seeds, 100 unless told.

mod audit;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use audit::Audit;
use game_core::Cell;
use game_core::path::{Board, Level, SIZE};

const BANDS: [(u32, u32); 6] = [(11, 15), (16, 19), (20, 29), (30, 49), (50, 79), (80, 200)];

fn main() -> ExitCode {
    let Ok(seeds @ 1..) = std::env::args()
        .nth(1)
        .map_or(Ok(100), |s| s.parse::<u32>())
    else {
        eprintln!("usage: survey_path [SEEDS]");
        return ExitCode::FAILURE;
    };
    let (mut misses, mut times, mut layouts) = (0, Vec::new(), BTreeSet::new());
    println!(
        "| Levels | Spare drops | Steps away | Decoys | Obstacles | Nearest canal wins | Canal cells in runs |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (first, last) in BANDS {
        let mut audits = Vec::new();
        for (number, seed) in (first..=last).flat_map(|n| (0..seeds).map(move |s| (n, s))) {
            let (board, time) = timed(Level::new(number, seed).expect("a level in range"));
            times.push(time);
            let audit = Audit::of(&board);
            let mut missed = audit.misses(&board);
            if !layouts.insert(Vec::from_iter(Cell::all(SIZE).map(|c| board.tile(c) as u8))) {
                missed.push("the same as another board");
            }
            for miss in missed {
                eprintln!("level {number}, seed {seed}: {miss}");
                misses += 1;
            }
            audits.push(audit);
        }
        let mean = |of: fn(&Audit) -> u32| {
            f64::from(audits.iter().map(of).sum::<u32>()) / audits.len() as f64
        };
        let nearest_wins = 100.0 * mean(|a| a.nearest_wins.into());
        let in_runs = 100.0 - 100.0 * mean(|a| a.puddles) / mean(|a| a.canals);
        println!(
            "| {first} to {last} | {:.2} | {:.2} | {:.2} | {:.1} | {nearest_wins:.1}% | {in_runs:.1}% |",
            6.0 - mean(|a| a.best),
            mean(|a| a.away),
            mean(|a| a.decoys),
            mean(|a| a.obstacles),
        );
        if nearest_wins > 25.0 || in_runs < 90.0 {
            eprintln!("levels {first} to {last}: the canals are too obvious or too scattered");
            misses += 1;
        }
    }
    times.sort();
    let [median, p99, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "\n{} boards, {} different, {misses} misses",
        times.len(),
        layouts.len()
    );
    println!("Time to make one: median {median:.2?}, p99 {p99:.2?}, worst {worst:.2?}");
    ExitCode::from(u8::from(misses > 0))
}

/// The board, and the fastest of five makings, so that a busy machine does not set the worst time.
fn timed(level: Level) -> (Board, Duration) {
    let make = |_| {
        let start = Instant::now();
        (Board::new(level), start.elapsed())
    };
    let fastest = (0..5).map(make).min_by_key(|&(_, time)| time);
    fastest.expect("five makings")
}
