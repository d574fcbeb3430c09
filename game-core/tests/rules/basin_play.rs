//! Basin's moves, stars and lessons.

use crate::support;

use std::sync::Arc;

use game_core::basin::{Action, Board, Config, Game, HintStage, Lesson, Mark, Outcome, Refusal};
use game_core::basin::{Colour, Ink};
use game_core::{Cell, Side};
use proptest::prelude::*;
use support::basin::{configs, moves};

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

/// The last lesson: springs at E1 and B3, and gold on the south shore but for C5.
fn two_springs() -> Game {
    Game::new(Lesson::ALL[3].board().into())
}

fn tap(game: &mut Game, names: &str) {
    for cell in cells(names) {
        game.apply(Action::Tap(cell)).unwrap();
    }
}

#[test]
fn springs_lock_in_the_order_found() {
    let mut game = two_springs();
    let (first, last) = (cell("B3"), cell("E1"));
    let locked = Outcome::Locked {
        cell: first,
        number: 1,
    };
    assert_eq!(game.apply(Action::Tap(first)), Ok(locked));
    assert_eq!((game.springs_left(), game.stars()), (1, None));
    let again = game.apply(Action::Tap(first)).unwrap_err();
    assert_eq!(again.cell(), Some(first));
    let solved = Outcome::Solved { cell: last };
    assert_eq!(game.apply(Action::Tap(last)), Ok(solved));
    assert_eq!((game.locked(), game.stars()), (&[first, last][..], Some(3)));
}

#[test]
fn a_tap_on_the_shore_is_never_wrong() {
    let mut game = two_springs();
    tap(&mut game, "C5 E5 B3 E1");
    assert_eq!((game.wrong_taps(), game.stars()), (0, Some(3)));
}

#[test]
fn a_wrong_tap_previews_and_counts_once() {
    let mut game = two_springs();
    tap(&mut game, "B2 B2");
    let preview = game.preview().unwrap();
    assert_eq!(preview.gold, cells("A5 B5 D5"));
    assert_eq!(preview.wrong, cells("C5"));
    assert_eq!(game.wrong_taps(), 1);
    assert_eq!(game.apply(Action::Tap(cell("F1"))), Err(Refusal::OffBoard));
}

#[test]
fn marks_toggle_and_undo_and_give_way_to_a_spring() {
    let (mut game, spring) = (two_springs(), cell("B3"));
    let marks = [Mark::Maybe, Mark::RuledOut, Mark::RuledOut].map(|mark| {
        game.apply(Action::Mark(spring, mark)).unwrap();
        game.mark(spring)
    });
    assert_eq!(marks, [Some(Mark::Maybe), Some(Mark::RuledOut), None]);
    game.apply(Action::Undo).unwrap();
    assert_eq!(game.mark(spring), Some(Mark::RuledOut));
    tap(&mut game, "B3");
    assert_eq!((game.mark(spring), game.can_redo()), (None, false));
}

#[test]
fn a_note_has_one_colour_and_maybe_is_the_first() {
    let (mut game, here) = (two_springs(), cell("A1"));
    let [first, second, _] = Colour::ALL.map(Ink::Note);
    game.apply(Action::Mark(here, Mark::Maybe)).unwrap();
    assert_eq!(game.ink(here), Some(first));
    game.apply(Action::Write(here, second)).unwrap();
    assert_eq!(
        (game.ink(here), game.mark(here)),
        (Some(second), Some(Mark::Maybe))
    );
    game.apply(Action::Write(here, second)).unwrap();
    assert_eq!(game.ink(here), None);
}

fn stroke(game: &mut Game, ink: Ink, names: &str) {
    let cells = cells(names);
    game.apply(Action::StartStroke(cells[0], ink)).unwrap();
    for &cell in &cells[1..] {
        game.apply(Action::ContinueStroke(cell)).unwrap();
    }
}

#[test]
fn a_stroke_is_one_undo_and_passes_over_springs() {
    let mut game = two_springs();
    let inked = |game: &Game| Vec::from_iter(game.inks().map(|(cell, _)| cell));
    tap(&mut game, "B3");
    stroke(&mut game, Ink::RuledOut, "B3 C3 D3 C3 C2");
    stroke(&mut game, Ink::Note(Colour::Third), "A1 B1");
    assert_eq!(inked(&game), cells("A1 B1 C2 C3 D3"));
    // Begun on its own ink, a stroke wipes that ink and no other.
    stroke(&mut game, Ink::RuledOut, "C2 B2 B1");
    assert_eq!(inked(&game), cells("A1 B1 C3 D3"));
    for left in ["A1 B1 C2 C3 D3", "C2 C3 D3", ""] {
        game.apply(Action::Undo).unwrap();
        assert_eq!((inked(&game), game.locked().len()), (cells(left), 1));
    }
    let late = game.apply(Action::ContinueStroke(cell("A2")));
    assert_eq!(late, Err(Refusal::NoStroke));
}

#[test]
fn asking_about_gold_is_free_and_can_be_put_away_like_a_preview() {
    let (mut game, dry) = (two_springs(), cell("C5"));
    assert_eq!(game.apply(Action::Ask(dry)), Err(Refusal::NotGold(dry)));
    game.apply(Action::Ask(cell("E5"))).unwrap();
    assert_eq!(
        (game.asked(), game.wrong_taps() + game.hints()),
        (Some(cell("E5")), 0)
    );
    tap(&mut game, "A1");
    assert_eq!(game.asked(), None);
    assert_eq!(game.apply(Action::Dismiss), Ok(Outcome::Dismissed));
    assert_eq!((game.preview(), game.wrong_taps()), (None, 1));
    assert_eq!(game.apply(Action::Dismiss), Err(Refusal::NothingToDismiss));
}

#[test]
fn stars_fall_with_help_and_stay_as_first_earned() {
    for (wrong, stars) in [("", 3), ("A1", 2), ("A1 B1 C1", 2), ("A1 B1 C1 D1", 1)] {
        let mut game = two_springs();
        tap(&mut game, wrong);
        tap(&mut game, "B3");
        game.apply(Action::Restart).unwrap();
        tap(&mut game, "B3 E1");
        assert_eq!(game.stars(), Some(stars));
        game.apply(Action::Restart).unwrap();
        tap(&mut game, "A2 B3 E1");
        assert_eq!(game.stars(), Some(stars));
        assert_eq!(game.wrong_taps() as usize, cells(wrong).len());
    }
}

#[test]
fn giving_up_shows_the_answer_until_restart_and_leaves_one_star() {
    let mut game = two_springs();
    assert_eq!(game.apply(Action::GiveUp), Ok(Outcome::GaveUp));
    assert_eq!(game.revealed(), Some(&cells("E1 B3")[..]));
    assert_eq!(game.apply(Action::Hint), Err(Refusal::AnswerShown));
    game.apply(Action::Restart).unwrap();
    assert_eq!((game.revealed(), game.gave_up()), (None, true));
    tap(&mut game, "B3 E1");
    assert_eq!(game.stars(), Some(1));
}

#[test]
fn a_hint_goes_by_stages_and_repeating_the_last_is_free() {
    use HintStage::*;
    let mut game = two_springs();
    let stages = [(); 4].map(|()| {
        game.apply(Action::Hint).unwrap();
        let hint = game.hint().unwrap();
        assert_eq!(hint.spring.is_some(), hint.stage == Reveal);
        hint.stage
    });
    assert_eq!((stages, game.hints()), ([Nudge, Narrow, Reveal, Reveal], 3));
    let spring = game.hint().unwrap().spring.unwrap();
    game.apply(Action::Tap(spring)).unwrap();
    assert_eq!(game.hint(), None);
}

#[test]
fn each_lesson_needs_its_idea() {
    let expected = [
        ("A5 C5 E5", "C1", "C1"),
        ("B5 E5", "D1", "D1"),
        ("B5 C5", "C3", "C1 C2 C3"),
        ("A5 B5 D5 E5", "E1 B3", ""),
    ];
    for (lesson, (gold, springs, reach_all_gold)) in Lesson::ALL.into_iter().zip(expected) {
        let board = lesson.board();
        assert!(board.is_unique(), "{lesson:?}");
        assert_eq!(Lesson::new(lesson.number()), Some(lesson));
        assert_eq!(board.target(), cells(gold));
        assert_eq!(board.springs(), cells(springs));
        assert!(Cell::all(5).all(|cell| board.drains(cell).next().is_some()));
        let reaches = |&cell: &Cell| cells(gold).iter().all(|g| board.river(cell).contains(g));
        let found: Vec<Cell> = Cell::all(5).filter(reaches).collect();
        assert_eq!(found, cells(reach_all_gold), "{lesson:?}");
    }
    assert_eq!((Lesson::new(0), Lesson::new(5)), (None, None));
}

fn boards() -> impl Iterator<Item = Arc<Board>> {
    (0..60).map(|seed: u32| {
        let walls = ["", "N", "NS", "NEW", "ES"][seed as usize % 5]
            .parse()
            .unwrap();
        let (size, springs, aging) = (5 + seed % 7, 1 + seed % 6, seed % 11);
        let config = Config::new(size as u8, springs as u8, walls, aging as u8, 5, seed);
        Board::generate(config.unwrap()).finish().into()
    })
}

#[test]
fn gold_runs_list_each_gold_cell_once_and_face_water() {
    let runs = Lesson::ALL[3].board().gold_runs();
    let runs: Vec<_> = runs.iter().map(|r| (r.side, vec![r.from, r.to])).collect();
    let south = |ends| (Side::South, cells(ends));
    assert_eq!(runs, [south("A5 B5"), south("D5 E5")]);

    for board in boards() {
        let mut listed = Vec::new();
        for run in board.gold_runs() {
            for row in run.from.row..=run.to.row {
                for cell in (run.from.col..=run.to.col).map(|col| Cell::new(row, col)) {
                    let beyond = cell.step(run.side, board.size());
                    assert!(beyond.map_or(!board.walls().has(run.side), |c| board.is_sea(c)));
                    listed.push(cell);
                }
            }
        }
        listed.sort();
        assert_eq!(listed, board.target());
    }
}

proptest! {
    #![proptest_config(support::seeded(60))]

    #[test]
    fn any_play_keeps_the_rules(config in configs(5..=11), moves in moves(300)) {
        let board = Arc::new(Board::generate(config).finish());
        let mut game = Game::new(board.clone());
        for step in moves {
            let (before, action) = (game.clone(), step.on(&board));
            let Ok(outcome) = game.apply(action) else {
                assert_eq!(game, before, "a refusal changes nothing");
                continue;
            };
            assert!(game.wrong_taps() >= before.wrong_taps() && game.hints() >= before.hints());
            assert!(game.gave_up() >= before.gave_up());
            assert!(before.stars().is_none() || game.stars() == before.stars());
            assert!(game.locked().iter().all(|&cell| game.mark(cell).is_none()));
            if let Some(answer) = game.revealed() {
                assert!(game.locked().iter().all(|cell| answer.contains(cell)));
            }
            if game.is_solved() {
                let pure = game.wrong_taps() + game.hints() == 0 && !game.gave_up();
                assert_eq!(game.stars().map(|stars| stars == 3), Some(pure));
            }
            if outcome == Outcome::Undone {
                let mut redone = game.clone();
                redone.apply(Action::Redo).unwrap();
                assert_eq!(redone.locked(), before.locked());
                assert!(Cell::all(board.size()).all(|c| redone.ink(c) == before.ink(c)));
            }
        }
    }
}
