//! How rare a tangled board is, and that the Hard search finds one all the same.

use std::time::Instant;

use game_core::basin::{Board, Config, Grade, Locks};

use crate::report::{Report, mean, percent};
use crate::sample::Sampler;

pub fn measure(report: &mut Report, sampler: &mut Sampler) {
    let is_sought = |c: Config| c.is_roomy() && (10..=14).contains(&c.size()) && c.springs() >= 4;
    let configs = sampler.configs(3000, is_sought);
    let tangled = configs
        .iter()
        .map(|&c| Board::generate(c).finish().is_tangled());
    report.note(
        "% tangled, at sizes 10 to 14 with 4 to 6 springs",
        percent(tangled),
    );

    let (mut found, mut times) = (Vec::new(), Vec::new());
    for (&from, entropy) in configs.iter().zip(0..200) {
        let start = Instant::now();
        let board = Board::search(Grade::Hard, from, Locks::default(), entropy).finish();
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        found.push(board.is_some_and(|board| board.is_tangled()));
    }
    report.check(
        "% of Hard searches that end tangled",
        percent(found),
        100.0..,
    );
    report.note("ms, mean Hard search", mean(times.clone()));
    report.note(
        "ms, slowest Hard search",
        times.into_iter().fold(0.0, f64::max),
    );
}
