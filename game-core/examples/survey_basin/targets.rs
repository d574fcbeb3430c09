//! Every target that does not depend on the clock.

use game_core::Cell;
use game_core::basin::{Axis, Board, Config, Grade};

use crate::audit::{self, inland, neighbours};
use crate::report::{Report, mean, percent};
use crate::sample::{Sampler, coast_per_spring};

/// Surveys `boards` roomy configs, and a tenth as many for each other question.
pub fn measure(report: &mut Report, sampler: &mut Sampler, boards: usize) {
    roomy(report, sampler, boards);
    for part in [cramped, reach, shore_distance, aging, giveaways, stability] {
        part(report, sampler, boards / 10);
    }
}

fn make(config: Config) -> Board {
    Board::generate(config).finish()
}

fn make_with(configs: &[Config], axis: Axis, value: u32) -> Vec<Board> {
    let changed = configs.iter().map(|c| c.with(axis, value).unwrap());
    changed.map(make).collect()
}

/// Audits each board, and returns its grade and its count of springs.
fn audit_all(report: &mut Report, kind: &str, configs: &[Config]) -> Vec<(Option<Grade>, usize)> {
    let (mut faults, mut outcomes) = (0, Vec::new());
    for &config in configs {
        let board = make(config);
        if let Some(fault) = audit::fault(&board) {
            println!("{}: {fault}", config.code());
            faults += 1;
        }
        outcomes.push((board.grade(), board.springs().len()));
    }
    let what = format!("failures in {} {kind} configs", configs.len());
    report.check(&what, faults.into(), ..=0.0);
    outcomes
}

fn roomy(report: &mut Report, sampler: &mut Sampler, count: usize) {
    let mut configs = sampler.configs(count / 2, Config::is_roomy);
    configs.extend(sampler.configs(count / 4, |c| c.is_roomy() && c.size() <= 12));
    configs.extend(sampler.configs(count / 4, |c| c.is_roomy() && coast_per_spring(c) < 5.5));
    let outcomes = audit_all(report, "roomy", &configs);
    for grade in Grade::ALL {
        let share = percent(outcomes.iter().map(|outcome| outcome.0 == Some(grade)));
        report.check(&format!("% graded {grade:?}"), share, 15.0..);
    }
}

fn cramped(report: &mut Report, sampler: &mut Sampler, count: usize) {
    let configs = sampler.configs(count, |c| !c.is_roomy());
    let outcomes = audit_all(report, "other", &configs);
    for (low, high) in [(4.0, 5.0), (3.0, 4.0), (2.0, 3.0), (0.0, 2.0)] {
        let band = configs.iter().zip(&outcomes);
        let band = band.filter(|(c, _)| (low..high).contains(&coast_per_spring(**c)));
        let whole =
            band.map(|(c, (grade, count))| grade.is_some() && *count == usize::from(c.springs()));
        let what =
            format!("% unique with all springs, from {low} to under {high} coast cells each");
        report.note(&what, percent(whole));
    }
    let several = percent(outcomes.iter().map(|outcome| outcome.0.is_none()));
    report.note("% of all these with several answers", several);
}

fn reach(report: &mut Report, sampler: &mut Sampler, count: usize) {
    let configs = sampler.configs(count, |c| coast_per_spring(c) >= 10.0);
    let relative_height = |board: &Board| {
        let summit = Cell::all(board.size()).map(|c| board.height(c)).max();
        let springs = board.springs().iter().map(|&c| board.height(c).into());
        100.0 * mean(springs) / f64::from(summit.unwrap())
    };
    let mut least = 0.0;
    for reach in [0, 5, 10] {
        let boards = make_with(&configs, Axis::Reach, reach);
        let height = mean(boards.iter().map(relative_height));
        let what = format!("% of the summit, mean spring height at reach {reach}");
        report.check(&what, height, least..);
        least = (height + 10.0).ceil();
    }
}

fn shore_distance(report: &mut Report, sampler: &mut Sampler, count: usize) {
    for (sizes, name) in [(12..=32, "12 and up"), (12..=12, "12")] {
        let wanted = |c: Config| c.springs() == 3 && sizes.contains(&c.size());
        let boards = make_with(&sampler.configs(count / 2, wanted), Axis::Reach, 5);
        let is_coastal = |b: &Board, cell| neighbours(b, cell).any(|next| b.is_shore(next));
        let springs = boards
            .iter()
            .flat_map(|b| b.springs().iter().map(|&s| is_coastal(b, s)));
        let what = format!("% of 3 springs next to the shore at reach 5, size {name}");
        report.check(&what, percent(springs), ..=50.0);
    }
}

fn aging(report: &mut Report, sampler: &mut Sampler, count: usize) {
    let configs = sampler.configs(count, |_| true);
    let [pristine, aged] = [0, 10].map(|aging| make_with(&configs, Axis::Aging, aging));
    let changed = pristine
        .iter()
        .zip(&aged)
        .map(|(a, b)| a.target() != b.target());
    report.check(
        "% of targets that aging 10 changes",
        percent(changed),
        95.0..,
    );

    let sea = |board: &Board| percent(Cell::all(board.size()).map(|cell| board.is_sea(cell)));
    let ragged = percent(aged.iter().map(|board| sea(board) > 0.0));
    report.check("% of boards with sea cells at aging 10", ragged, 95.0..);
    report.check("% sea at aging 10, mean", mean(aged.iter().map(sea)), 8.0..);
    let most = |boards: &[Board]| boards.iter().map(sea).fold(0.0, f64::max);
    report.check("% sea at aging 10, most", most(&aged), ..=30.0);
    report.check("% sea at aging 0, most", most(&pristine), ..=0.0);
}

/// Ways to guess from the look of the land, with no thought for the gold.
fn giveaways(report: &mut Report, sampler: &mut Sampler, count: usize) {
    let configs = sampler.configs(count, |c| c.is_roomy() && c.springs() >= 2);
    let boards = make_with(&configs, Axis::Reach, 5);
    type Score = fn(&Board, Cell) -> f64;
    let guesses: [(&str, Score); 3] = [
        ("highest", |board, cell| board.height(cell).into()),
        ("most protruding", bulge),
        ("most uneven", |board, cell| bulge(board, cell).abs()),
    ];
    for (name, score) in guesses {
        let hits = Vec::from_iter(boards.iter().map(|board| {
            let mut cells = inland(board);
            cells.sort_by(|&a, &b| score(board, b).total_cmp(&score(board, a)));
            let taps = &cells[..board.springs().len()];
            percent(taps.iter().map(|tap| board.springs().contains(tap)))
        }));
        let solved = percent(hits.iter().map(|&share| share == 100.0));
        report.check(
            &format!("% solved by tapping the {name} cells"),
            solved,
            ..5.0,
        );
        report.note("% of those taps that find a spring", mean(hits));
    }
    let luck = boards
        .iter()
        .map(|b| b.springs().len() as f64 / inland(b).len() as f64);
    report.note(
        "% of random inland taps that find a spring",
        100.0 * mean(luck),
    );

    for (margin, most) in [(1, 10.0), (3, 1.0)] {
        let share = |cells: fn(&Board) -> Vec<Cell>| {
            let is_peak =
                |b: &Board, c| neighbours(b, c).all(|n| b.height(n) + margin <= b.height(c));
            mean(
                boards
                    .iter()
                    .map(|b| percent(cells(b).into_iter().map(|c| is_peak(b, c)))),
            )
        };
        let what = format!("% of springs {margin} or more above every neighbour");
        report.check(&what, share(|board| board.springs().to_vec()), ..most);
        report.note("% of all inland cells likewise", share(inland));
    }
}

/// How far a cell stands above the mean of its neighbours.
fn bulge(board: &Board, cell: Cell) -> f64 {
    f64::from(board.height(cell)) - mean(neighbours(board, cell).map(|n| board.height(n).into()))
}

fn stability(report: &mut Report, sampler: &mut Sampler, count: usize) {
    let configs = sampler.configs(count, |c| coast_per_spring(c) >= 10.0);
    let mut kept = Vec::new();
    for config in configs {
        let board = make(config);
        let reach = config.with(Axis::Reach, (config.get(Axis::Reach) + 5) % 11);
        let springs = config.with(Axis::Springs, config.get(Axis::Springs) - 1);
        for other in [reach, springs].into_iter().flatten().map(make) {
            let same = Cell::all(board.size()).map(|c| board.height(c) == other.height(c));
            kept.push(percent(same));
        }
    }
    let least = kept.iter().copied().fold(100.0, f64::min);
    let what = "% of heights kept when springs or reach change";
    report.check(&format!("{what}, least"), least, 80.0..);
    report.note(&format!("{what}, mean"), mean(kept));
}
