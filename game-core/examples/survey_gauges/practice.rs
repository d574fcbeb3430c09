//! Whether every board for practice turns on its technique.

use std::time::Instant;

use game_core::basin::Locks;
use game_core::gauges::{Board, Config, Tactic};

use crate::oracle::{Cells, Oracle};

/// Surveys at least this many boards, evenly over the techniques. Gives the number at fault.
pub fn survey(boards: u64) -> usize {
    println!(
        "| Technique | Boards | Faults | Size 6, 7, 8 | Gauges | Steps | Search, ms: mean, most |"
    );
    println!("|{}", " --- |".repeat(7));
    let row = |tactic| row(tactic, boards.div_ceil(5));
    Tactic::ALL.into_iter().map(row).sum()
}

fn row(tactic: Tactic, boards: u64) -> usize {
    let (mut faults, mut sizes, mut gauges, mut steps) = (0, [0; 3], 0, 0);
    let (mut spent, mut most) = (0, 0);
    for seed in 0..boards {
        let began = Instant::now();
        let search = Board::search(Config::practice(tactic), Locks::default(), seed);
        let board = search.finish().expect("practice always finds a board");
        let millis = began.elapsed().as_millis() as usize;
        (spent, most) = (spent + millis, most.max(millis));
        if let Err(fault) = audit(&board, tactic) {
            eprintln!("{tactic:?}, seed {seed}: {fault}");
            faults += 1;
            continue;
        }
        sizes[usize::from(board.terrain().size()) - 6] += 1;
        gauges += board.setup().gauges().count();
        steps += board.trace().len();
    }
    let [gauges, steps, spent] = [gauges, steps, spent].map(|sum| sum as f64 / boards as f64);
    let [six, seven, eight] = sizes;
    println!(
        "| {tactic:?} | {boards} | {faults} | {six}, {seven}, {eight} | {gauges:.1} | {steps:.1} | {spent:.0}, {most} |"
    );
    faults
}

pub fn audit(board: &Board, tactic: Tactic) -> Result<(), &'static str> {
    let oracle = Oracle::new(board.setup());
    let code = board.code().and_then(|code| code.to_string().parse().ok());
    if !(6..=8).contains(&board.terrain().size()) {
        Err("it is not small")
    } else if code.and_then(|code| Board::open(code).finish()).as_ref() != Some(board) {
        Err("its code opens another board")
    } else if oracle.answers() != [Cells::from_iter(board.springs().iter().copied())] {
        Err("the springs are not the one answer")
    } else if oracle.falls_to_tactics(|other| other != tactic) {
        Err("the other techniques finish it")
    } else if !oracle.falls_to_tactics(|other| other == tactic) {
        Err("its technique does not finish it")
    } else if board.hardest_tactic() != Some(tactic) {
        Err("its result names another technique")
    } else if oracle.eager_wins(|_| 0) {
        Err("the eager player wins")
    } else {
        Ok(())
    }
}
