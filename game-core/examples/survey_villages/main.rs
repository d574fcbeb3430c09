//! Makes Villages boards of each grade in turn, audits them and prints a table. It fails on any fault.
//!
//! ```text
//! cargo run --release -p game-core --example survey_villages -- 10000
//! ```

mod audit;
mod oracle;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::process::ExitCode;
use std::time::Instant;

use audit::{Findings, GAMES, audit};
use game_core::villages::{Board, Config, Grade};

struct Sample {
    config: Config,
    board: Board,
    micros: u128,
    findings: Findings,
}

fn main() -> ExitCode {
    let Ok(count) = std::env::args()
        .nth(1)
        .map_or(Ok(10_000), |count| count.parse())
    else {
        eprintln!("usage: survey_villages [number of boards]");
        return ExitCode::from(2);
    };
    let samples: Vec<Sample> = (0..count).map(sample).collect();
    println!("Figures in threes are the median, p99 and most.");
    for grade in Grade::ALL {
        let of_grade = samples
            .iter()
            .filter(|sample| sample.config.grade() == grade);
        report(grade, &of_grade.collect::<Vec<_>>());
    }
    let faults = faults(&samples);
    faults.iter().for_each(|fault| println!("{fault}"));
    println!("{count} boards, {} faults", faults.len());
    ExitCode::from(u8::from(!faults.is_empty()))
}

fn sample(number: u32) -> Sample {
    let config = Config::new(Grade::ALL[number as usize % 3], number / 3);
    let start = Instant::now();
    let board = Board::generate(config).finish();
    Sample {
        micros: start.elapsed().as_micros(),
        findings: audit(&board, config.grade()),
        config,
        board,
    }
}

fn faults(samples: &[Sample]) -> Vec<String> {
    let (mut seen, mut lines) = (HashSet::new(), Vec::new());
    for sample in samples {
        let repeated = (!seen.insert(sample.board.setup())).then_some(&"it was made before");
        let faults = sample.findings.faults.iter().chain(repeated);
        lines.extend(faults.map(|fault| format!("{:?}: {fault}", sample.config)));
    }
    lines
}

fn report(grade: Grade, samples: &[&Sample]) {
    let values = |value: fn(&Sample) -> u128| samples.iter().map(move |sample| value(sample));
    let spread = |value| {
        let mut sorted: Vec<u128> = values(value).collect();
        sorted.sort_unstable();
        let at = |percent: usize| sorted.get(sorted.len().saturating_sub(1) * percent / 100);
        [50, 99, 100].map(|percent| at(percent).copied().unwrap_or(0))
    };
    let sum = |value| values(value).sum::<u128>();
    println!("{grade:?}: {} boards", samples.len());
    println!("  par {:?}", spread(|sample| sample.board.par().into()));
    println!(
        "  par networks {:?}",
        spread(|sample| sample.findings.networks as u128)
    );
    println!(
        "  microseconds to make {:?}",
        spread(|sample| sample.micros)
    );
    println!(
        "  checked by brute force: {}",
        sum(|sample| sample.findings.brute_forced.into())
    );
    let wins = sum(|sample| sample.findings.nearest_wins as u128);
    println!(
        "  nearest first at par: {wins} of {} games",
        samples.len() * GAMES
    );
}
