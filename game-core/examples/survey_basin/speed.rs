//! Native timings. The targets are about half of those for wasm.

use std::time::Instant;

use game_core::basin::{Board, Config};

use crate::report::{Report, mean};
use crate::sample::{Sampler, coast_per_spring};

pub fn measure(report: &mut Report, sampler: &mut Sampler, boards: usize) {
    let mut longest_step = 0.0_f64;
    let mut times = |configs: Vec<Config>| {
        let mut times = Vec::new();
        for steps in configs.into_iter().map(step_times) {
            longest_step = steps.iter().copied().fold(longest_step, f64::max);
            times.push(steps.iter().sum::<f64>());
        }
        times.sort_by(f64::total_cmp);
        times
    };
    let small = times(sampler.configs(boards, |c| c.size() <= 12));
    let any = times(sampler.configs(boards, |_| true));
    let is_slowest_kind = |c: Config| c.size() >= 24 && coast_per_spring(c) < 6.0;
    let hardest = times(sampler.configs(boards / 4, is_slowest_kind));

    report.note("ms, mean up to size 12", mean(small.clone()));
    report.check("ms, p99 up to size 12", small[boards * 99 / 100], ..12.0);
    report.note("ms, mean on any config", mean(any.clone()));
    report.note("ms, mean on large, tight configs", mean(hardest.clone()));
    let worst = any.into_iter().chain(hardest).fold(0.0, f64::max);
    report.check("ms, slowest board", worst, ..200.0);
    report.check("ms, longest step", longest_step, ..3.0);
}

/// Milliseconds for each step. A step does the same work every time, so a slow one is timed again
/// and the best time kept: that leaves out interruptions by other programs.
fn step_times(config: Config) -> Vec<f64> {
    let mut best = time_once(config);
    for _ in 0..20 {
        if best.iter().any(|&time| time > 1.5) {
            best = (best.iter().zip(time_once(config)))
                .map(|(a, b)| a.min(b))
                .collect();
        }
    }
    best
}

fn time_once(config: Config) -> Vec<f64> {
    let (mut job, mut times) = (Board::generate(config), Vec::new());
    loop {
        let start = Instant::now();
        let board = job.step();
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        if board.is_some() {
            return times;
        }
    }
}
