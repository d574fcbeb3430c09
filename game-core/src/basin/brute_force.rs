//! Checks the solver and the grades against trying every set of cells.
//!
//! The checks use only the rivers of a board, never its signatures.

use super::solver::{Cover, GaveUp};
use super::{Board, Config, Grade, Setup, Walls};
use crate::Cell;
use crate::rng::Rng;
use crate::terrain::flow::Flow;
use crate::terrain::land::Land;

fn bit(board: &Board, cell: Cell) -> u64 {
    1 << cell.index(board.size())
}

fn wets(board: &Board, cell: Cell) -> u64 {
    let shore = board.river(cell).into_iter().filter(|&c| board.is_shore(c));
    shore.map(|cell| bit(board, cell)).sum()
}

fn gold(board: &Board) -> u64 {
    board.target().iter().map(|&cell| bit(board, cell)).sum()
}

/// Every set of `count` land cells that produces the target.
fn answers(board: &Board, count: usize) -> Vec<Vec<Cell>> {
    fn extend(rest: &[(Cell, u64)], dry: u64, count: usize) -> Vec<Vec<Cell>> {
        if count == 0 {
            return Vec::from_iter((dry == 0).then(Vec::new));
        }
        let mut sets = Vec::new();
        for (place, &(cell, wet)) in rest.iter().enumerate() {
            for mut set in extend(&rest[place + 1..], dry & !wet, count - 1) {
                set.insert(0, cell);
                sets.push(set);
            }
        }
        sets
    }
    let land = Cell::all(board.size()).filter(|&cell| !board.is_sea(cell));
    let mut cells = Vec::from_iter(land.map(|cell| (cell, wets(board, cell))));
    cells.retain(|&(_, wet)| wet & !gold(board) == 0);
    extend(&cells, gold(board), count)
}

fn grade_by_definition(board: &Board) -> Grade {
    let is_candidate = |&cell: &Cell| !board.is_sea(cell) && wets(board, cell) & !gold(board) == 0;
    let candidates = Vec::from_iter(Cell::all(board.size()).filter(is_candidate));
    let mut uppermost = candidates.clone();
    for &candidate in &candidates {
        let below = board.river(candidate);
        uppermost.retain(|cell| !below[1..].contains(cell));
    }
    for cell in Cell::all(board.size()) {
        assert_eq!(board.is_candidate(cell), candidates.contains(&cell));
        assert_eq!(board.is_uppermost(cell), uppermost.contains(&cell));
    }
    let is_forced = |spring: &Cell| {
        board.target().iter().any(|gold| {
            let wetters = uppermost.iter().filter(|&&c| board.river(c).contains(gold));
            wetters.eq([spring])
        })
    };
    let decoys = uppermost.len() - board.springs().len();
    match (board.springs().iter().all(is_forced), decoys) {
        (false, _) => Grade::Hard,
        (true, 0..=2) => Grade::Easy,
        (true, _) => Grade::Medium,
    }
}

fn inland(board: &Board) -> Vec<Cell> {
    let is_inland = |&cell: &Cell| !board.is_sea(cell) && !board.is_shore(cell);
    Cell::all(board.size()).filter(is_inland).collect()
}

fn check(board: &Board, rng: &mut Rng) {
    let mut answers = answers(board, board.springs().len());
    assert!(answers.iter().any(|answer| answer == board.springs()));
    assert_eq!(board.is_unique(), answers.len() == 1, "{board:?}");
    let grade = board.is_unique().then(|| grade_by_definition(board));
    assert_eq!(board.grade(), grade, "{board:?}");

    // Tap as a player might, keeping each cell that some answer still holds.
    let inland = inland(board);
    answers.retain(|answer| answer.iter().all(|cell| inland.contains(cell)));
    let (mut locked, cells) = (Vec::new(), Vec::from_iter(Cell::all(board.size())));
    for _ in 0..60 {
        locked.extend(rng.pick(&cells));
        let holds = |answer: &Vec<Cell>| locked.iter().all(|cell| answer.contains(cell));
        if let Some(mut answer) = board.answer_with(&locked) {
            answer.sort();
            assert!(holds(&answer) && answers.contains(&answer), "{board:?}");
        } else {
            assert!(!answers.iter().any(holds), "{board:?}");
            locked.pop();
        }
    }
}

fn generate(rng: &mut Rng, size: u32, springs: u32, walls: u32) -> Board {
    let values = [
        size,
        springs,
        walls,
        rng.below(11),
        rng.below(11),
        rng.word(),
    ];
    Board::generate(Config::from_values(values).unwrap()).finish()
}

fn small_board(rng: &mut Rng) -> Board {
    let (size, springs, walls) = (5 + rng.below(3), 1 + rng.below(6), rng.below(15));
    generate(rng, size, springs, walls)
}

#[test]
fn generated_boards_say_what_they_are() {
    let mut rng = Rng::new(*b"test", &[1]);
    let mut grades = Vec::new();
    for _ in 0..250 {
        let board = small_board(&mut rng);
        check(&board, &mut rng);
        let fewer = answers(&board, board.springs().len() - 1);
        assert!(fewer.is_empty(), "{board:?}");
        grades.push(board.grade());
    }
    assert!(grades.contains(&None));
    assert!(Grade::ALL.iter().all(|&g| grades.contains(&Some(g))));
}

/// Moving one spring of a unique board gives near misses, which are the solver's hardest cases.
#[test]
fn boards_with_a_moved_spring_are_judged_exactly() {
    let mut rng = Rng::new(*b"test", &[2]);
    let mut counts = [0, 0];
    for _ in 0..120 {
        let board = small_board(&mut rng);
        let mut free = inland(&board);
        free.retain(|cell| !board.springs().contains(cell));
        for _ in 0..6 {
            let mut springs = Vec::from_iter(board.springs().iter().copied().skip(1).take(3));
            springs.extend(rng.pick(&free));
            if springs.is_empty() {
                continue;
            }
            let moved = Board::new(Setup::new(board.terrain().clone(), &springs).unwrap());
            check(&moved, &mut rng);
            counts[usize::from(moved.is_unique())] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

/// Play asks the solver on every tap of a board with several answers.
#[test]
fn taps_on_cramped_boards_take_few_steps() {
    let mut rng = Rng::new(*b"test", &[3]);
    for size in (5..=29).chain(5..=15).chain(5..=15) {
        let board = generate(&mut rng, size, 6, 7);
        let heights = Cell::all(board.size()).map(|cell| board.height(cell).into());
        let land = Land::new(board.size(), board.walls(), heights.collect());
        let flow = Flow::new(&land);
        let springs = board.springs().iter().map(|cell| cell.index(board.size()));
        let gold = flow.target(&Vec::from_iter(springs));
        let fits = |&spot: &usize| land.is_inland(spot) && flow.is_candidate(spot, &gold);
        for tap in land.spots().filter(fits) {
            let mut cover = Cover::new(&flow, land.spots().filter(fits), 20_000);
            let rest = cover.find(gold - flow.signatures[tap], board.springs().len() - 1);
            assert_ne!(rest, Err(GaveUp), "{:?}", board.config());
        }
    }
}

#[test]
fn a_search_out_of_steps_claims_nothing() {
    let heights = [1, 1, 1, 1, 2, 1, 1, 1, 1];
    let land = Land::new(3, Walls::NONE, heights.into());
    let flow = Flow::new(&land);
    let find = |steps| Cover::new(&flow, [4].into_iter(), steps).find(flow.signatures[4], 1);
    assert_eq!((find(0), find(100)), (Err(GaveUp), Ok(Some(vec![4]))));
}
