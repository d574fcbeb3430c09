//! Measures the Basin generator against its targets, and fails if it misses one.
//!
//! ```text
//! cargo run --release -p game-core --example survey_basin -- [roomy configs] [seed]
//! ```

mod audit;
mod hard;
mod report;
mod sample;
mod speed;
mod targets;

use std::process::ExitCode;

use report::Report;
use sample::Sampler;

fn main() -> ExitCode {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|text| text.parse()).collect();
    let (boards, seed) = match numbers.as_deref() {
        Ok([]) => (20_000, 1),
        Ok(&[boards]) if boards >= 1000 => (boards, 1),
        Ok(&[boards, seed]) if boards >= 1000 => (boards, seed),
        _ => {
            eprintln!("usage: survey_basin [roomy configs, at least 1000] [seed]");
            return ExitCode::from(2);
        }
    };
    let (mut report, mut sampler) = (Report::default(), Sampler::new(seed));
    targets::measure(&mut report, &mut sampler, boards as usize);
    hard::measure(&mut report, &mut Sampler::new(seed));
    speed::measure(&mut report, &mut sampler, boards as usize / 4);
    println!("{} targets missed", report.misses.len());
    ExitCode::from(u8::from(!report.misses.is_empty()))
}

/// A small seeded slice of the survey, without its timings.
#[test]
fn the_generator_meets_its_targets() {
    let mut report = Report::default();
    targets::measure(&mut report, &mut Sampler::new(2), 500);
    assert!(report.misses.is_empty(), "{:#?}", report.misses);
}
