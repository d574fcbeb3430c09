//! Hints finish every board, and all that they claim is checked from the rivers alone.

use std::collections::BTreeSet;
use std::sync::Arc;

use game_core::basin::{Action, Board, Config, Game, Hint, Lesson, Outcome, Reason};
use game_core::{Cell, Side};
use support::basin::wets;

use crate::support;

type Cells = BTreeSet<Cell>;

pub fn board(size: u32, springs: u32, walls: &str, seed: u32) -> Arc<Board> {
    let (walls, aging) = (walls.parse().unwrap(), (seed % 11) as u8);
    let config = Config::new(size as u8, springs as u8, walls, aging, 5, seed);
    Board::generate(config.unwrap()).finish().into()
}

fn is_candidate(board: &Board, cell: Cell) -> bool {
    !board.is_sea(cell) && wets(board, cell).iter().all(|&cell| board.is_gold(cell))
}

fn is_uppermost(board: &Board, cell: Cell) -> bool {
    let mut neighbours = Side::ALL.iter().filter_map(|&s| cell.step(s, board.size()));
    !neighbours.any(|n| board.height(n) > board.height(cell) && is_candidate(board, n))
}

fn can_cover(sets: &[Cells], dry: &Cells, springs: u8) -> bool {
    dry.first().is_none_or(|gold| {
        let mut options = sets.iter().filter(|set| set.contains(gold));
        springs > 0 && options.any(|set| can_cover(sets, &(dry - set), springs - 1))
    })
}

pub fn check(game: &Game, narrow: &Hint, spring: Cell) {
    let board = game.board();
    let mut dry: Cells = board.target().iter().copied().collect();
    dry = (game.locked().iter()).fold(dry, |dry, &cell| &dry - &wets(board, cell));
    let candidates = || Cell::all(board.size()).filter(|&cell| is_candidate(board, cell));
    let uppermost = || candidates().filter(|&cell| is_uppermost(board, cell));
    let sets: Vec<Cells> = uppermost().map(|cell| wets(board, cell)).collect();
    let is_rival = |&cell: &Cell| cell != spring && wets(board, cell).contains(&narrow.gold);
    let all_rivals: Vec<Cell> = uppermost().filter(is_rival).collect();
    let left_by = |cell| &dry - &wets(board, cell);

    assert!(narrow.cells.contains(&spring));
    for &cell in &narrow.cells {
        assert!(is_candidate(board, cell) && wets(board, cell).contains(&narrow.gold));
        assert!(!board.is_shore(cell), "{cell} is offered as a spring");
    }
    assert_eq!(narrow.reason == Reason::OneThatWorks, !board.is_unique());
    match &narrow.reason {
        Reason::OnlySource => assert_eq!(all_rivals, []),
        Reason::LastSpring { remaining } => {
            assert!(game.springs_left() == 1 && remaining.iter().eq(&dry));
            assert!(candidates().filter(|&c| left_by(c).is_empty()).eq([spring]));
        }
        Reason::WetsMore { rivals } => {
            assert!(!rivals.is_empty() && *rivals == all_rivals);
            for &rival in rivals {
                assert!(left_by(spring).is_subset(&left_by(rival)));
                assert_ne!(left_by(spring), left_by(rival));
            }
        }
        Reason::TooFewSprings { rivals, others } => {
            assert_eq!(others + 1, game.springs_left());
            assert!(!rivals.is_empty() && rivals.iter().map(|r| r.cell).eq(all_rivals));
            for rival in rivals {
                let stranded: Cells = rival.stranded.iter().copied().collect();
                assert_eq!(stranded.len(), usize::from(others + 1));
                assert!(stranded.is_subset(&left_by(rival.cell)));
                assert!(sets.iter().all(|set| (set & &stranded).len() < 2));
            }
        }
        Reason::NoCombination { rivals, others } => {
            assert!(!rivals.is_empty() && *rivals == all_rivals);
            assert!(
                rivals
                    .iter()
                    .all(|&r| !can_cover(&sets, &left_by(r), *others))
            );
        }
        _ => assert!(can_cover(&sets, &left_by(spring), game.springs_left() - 1)),
    }
}

fn finish_by_hints(board: Arc<Board>) -> Vec<Reason> {
    let (mut game, mut reasons) = (Game::new(board), Vec::new());
    while !game.is_solved() {
        let [nudge, narrow, reveal] = [(); 3].map(|()| {
            game.apply(Action::Hint).unwrap();
            game.hint().unwrap().clone()
        });
        assert!(nudge.cells.contains(&reveal.gold));
        let spring = reveal.spring.unwrap();
        check(&game, &narrow, spring);
        assert_ne!(game.apply(Action::Tap(spring)), Ok(Outcome::Previewed));
        reasons.push(reveal.reason);
    }
    reasons
}

#[test]
fn hints_are_true_and_finish_every_board() {
    let mut reasons = Vec::new();
    for lesson in Lesson::ALL {
        reasons.extend(finish_by_hints(lesson.board().into()));
    }
    for seed in 0..240 {
        let walls = ["", "", "N", "EW", "NEW"][seed as usize % 5];
        let board = board(5 + seed % 11, 1 + seed % 6, walls, seed);
        reasons.extend(finish_by_hints(board));
    }
    reasons.extend(finish_by_hints(board(32, 6, "", 1)));
    assert!(reasons.contains(&Reason::OnlySource) && reasons.contains(&Reason::OneThatWorks));
}

#[test]
fn a_board_with_several_answers_takes_exactly_those() {
    let tight = (0..90).map(|seed| board(5, 2 + seed % 5, "NEW", seed));
    let mut boards_checked = 0;
    for board in tight.filter(|board| !board.is_unique()) {
        let is_inland = |&cell: &Cell| !board.is_sea(cell) && !board.is_shore(cell);
        let inland: Vec<Cell> = Cell::all(5).filter(is_inland).collect();
        let choices = (0..1_u32 << inland.len())
            .filter(|chosen| chosen.count_ones() as usize == board.springs().len());
        if board.springs().len() > 3 {
            continue;
        }
        for chosen in choices {
            let (mut game, mut wet) = (Game::new(board.clone()), Cells::new());
            for index in (0..inland.len()).filter(|index| chosen >> index & 1 == 1) {
                game.apply(Action::Tap(inland[index])).unwrap();
                wet.extend(wets(&board, inland[index]));
            }
            assert_eq!(game.is_solved(), wet.iter().eq(board.target()));
        }
        boards_checked += 1;
    }
    assert!(boards_checked > 0);
}
