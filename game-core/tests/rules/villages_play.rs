//! Digging, stars, hints and saves of Villages.

use crate::support;

use std::sync::Arc;

use game_core::Cell;
use game_core::basin::HintStage;
use game_core::puzzle::Puzzle;
use game_core::villages::{
    Action, Advice, Board, Config, Finding, Game, Grade, Hint, Lesson, Outcome, Refusal, Role,
    Saved, Tile, Work,
};
use proptest::prelude::*;
use proptest::sample::select;

/// On the last lesson, par is 10 with a fork at D4. These two own routes cost 11.
const OWN_ROUTES: &str = "A5 A4 A3 A2 A1 B5 E7 F7 G7 G6 G5";
const PAR: &str = "C1 D1 D2 D3 D4 E4 F4 C4 C5 B5";

fn game() -> Game {
    Game::new(Arc::new(Lesson::ALL[7].board()))
}

fn cells(names: &str) -> Vec<Cell> {
    names
        .split_whitespace()
        .map(|name| Cell::parse(name).unwrap())
        .collect()
}

fn toggle(game: &mut Game, names: &str) -> Outcome {
    let outcomes = cells(names)
        .into_iter()
        .map(|cell| game.apply(Action::Toggle(cell)).unwrap());
    outcomes.reduce(|_, last| last).unwrap()
}

fn hint(game: &mut Game) -> Hint {
    assert_eq!(game.apply(Action::Hint), Ok(Outcome::Hinted));
    game.hint().unwrap().clone()
}

fn stars(game: &Game) -> Option<u8> {
    game.finish()?.stars
}

#[test]
fn a_move_tells_its_cost_and_who_gained_or_lost_water() {
    let mut game = game();
    let Outcome::Changed(dug) = toggle(&mut game, "E7 F7 G7 G6 G5") else {
        panic!()
    };
    assert_eq!((dug.drops, dug.gained, dug.lost), (1, cells("G4"), vec![]));
    let Outcome::Changed(filled) = toggle(&mut game, "G7") else {
        panic!()
    };
    assert_eq!((filled.drops, filled.lost), (-1, cells("G4")));
    assert_eq!((game.drops(), game.dry_trenches()), (4, cells("G5 G6")));
}

#[test]
fn only_ground_and_rock_can_be_dug() {
    let tiles = [
        Tile::Well,
        Tile::Village,
        Tile::Canal,
        Tile::Obstacle,
        Tile::Obstacle,
    ];
    for (cell, tile) in cells("B6 B1 A7 B2 Z99").into_iter().zip(tiles) {
        assert_eq!(
            game().apply(Action::Toggle(cell)),
            Err(Refusal::CannotDig(cell, tile))
        );
        assert_eq!(
            game().apply(Action::Stroke(Work::Dig, [cell; 2])),
            Ok(Outcome::Unchanged)
        );
    }
}

#[test]
fn stars_rise_towards_par_and_the_best_is_kept() {
    let mut game = game();
    toggle(&mut game, "E1");
    assert_eq!(stars(&game), None);
    toggle(&mut game, OWN_ROUTES);
    assert_eq!(stars(&game), Some(1));
    toggle(&mut game, "E1");
    assert_eq!(stars(&game), Some(2));
    game.apply(Action::Restart).unwrap();
    assert_eq!((game.score(), stars(&game)), (None, Some(2)));
    toggle(&mut game, PAR);
    assert_eq!(stars(&game), Some(3));
    assert_eq!(game.apply(Action::Undo), Err(Refusal::AtPar));
}

#[test]
fn a_stroke_is_one_step_of_undo() {
    let mut game = game();
    for stroke in ["B6 B5 A5 A4", "E7 F7"] {
        for step in cells(stroke).windows(2) {
            game.apply(Action::Stroke(Work::Dig, [step[0], step[1]]))
                .unwrap();
        }
        game.apply(Action::EndStroke).unwrap();
    }
    game.apply(Action::Undo).unwrap();
    assert_eq!(game.dug(), cells("A4 A5 B5"));
    let drag = |names| game.work_of_drag(cells(names)[0], cells(names)[1]);
    assert_eq!(
        ["A5 A4", "A4 A3", "B6 B5"].map(drag),
        [Work::Fill, Work::Dig, Work::Dig]
    );
    game.apply(Action::Undo).unwrap();
    assert_eq!(game.apply(Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_stroke_stops_at_par() {
    let mut game = game();
    toggle(&mut game, &PAR.replace("B5", ""));
    let past_the_end = [Cell::new(4, 1), Cell::new(4, 0)];
    game.apply(Action::Stroke(Work::Dig, past_the_end)).unwrap();
    assert!(game.is_at_par());
}

#[test]
fn a_hint_has_three_stages_and_is_paid_for_once() {
    let mut game = game();
    toggle(&mut game, &format!("{OWN_ROUTES} E1"));
    assert!(matches!(
        hint(&mut game).finding,
        Finding::Spare { drops: 1, .. }
    ));
    toggle(&mut game, "E1");
    assert_eq!(game.hint(), None);

    let stages = [(); 4].map(|()| hint(&mut game));
    let (villages, fork) = (cells("B1 G4"), cells("D4"));
    let trench = cells("A1 A2 A3 A4 A5 G5 G6 E7 F7 G7");
    let marked = [&villages, &trench, &fork, &fork];
    assert!(
        stages.iter().map(Hint::cells).eq(marked.map(Vec::clone)),
        "{stages:?}"
    );
    let finding = Finding::Costly {
        villages: villages.clone(),
        trench,
        drops: 10,
        unfinished: 0,
        could: 9,
        role: Role::Fork(villages),
    };
    assert_eq!((&stages[2].finding, game.hints()), (&finding, 2));
}

#[test]
fn a_hint_that_the_player_has_overtaken_is_put_away() {
    let config = Config::from_code("V0AgAAAAE55c5").unwrap();
    let mut game = Game::new(Arc::new(Board::generate(config).finish()));
    toggle(&mut game, "F2 F3 E5 I5 E6 E7 E8");
    assert_eq!(hint(&mut game).cell, cells("I4")[0]);
    toggle(&mut game, "J4 J5 D8");
    assert_eq!(hint(&mut game).cell, cells("C8")[0]);
}

#[test]
fn a_released_hint_opens_at_its_last_stage() {
    let saved = serde_json::from_str(r#"{"hinted":"D4","pointer":["D4","fork"]}"#).unwrap();
    let game = Game::restore(game().board().clone(), &saved).unwrap();
    assert_eq!(game.hint().unwrap().stage, HintStage::Reveal);
}

#[test]
fn a_kept_attempt_outlasts_another_a_reload_and_a_merge() {
    let mut game = game();
    assert_eq!(game.apply(Action::Keep), Err(Refusal::NothingDug));
    toggle(&mut game, OWN_ROUTES);
    let (first, unkept) = (game.dug(), game.save());
    assert_eq!(game.apply(Action::Keep), Ok(Outcome::Kept));
    assert_eq!(game.apply(Action::Return), Err(Refusal::NothingKept));
    game.apply(Action::Restart).unwrap();
    toggle(&mut game, "D4");
    game.apply(Action::Return).unwrap();
    assert_eq!(game.dug(), first);
    game.apply(Action::Undo).unwrap();
    assert_eq!((game.dug(), game.kept_drops()), (cells("D4"), Some(11)));

    let text = serde_json::to_string(&game.save()).unwrap();
    let kept = serde_json::from_str(&text).unwrap();
    for [earlier, later] in [[&kept, &unkept], [&unkept, &kept]] {
        let merged = Game::merge(earlier, later, None);
        let mut game = Game::restore(game.board().clone(), &merged).unwrap();
        game.apply(Action::Restart).unwrap();
        game.apply(Action::Return).unwrap();
        assert_eq!(game.dug(), first);
    }
}

#[test]
fn giving_up_keeps_earlier_stars_and_earns_no_more() {
    for (before, expected) in [("E1", (Some(1), true)), (OWN_ROUTES, (Some(2), false))] {
        let mut game = game();
        toggle(&mut game, before);
        game.apply(Action::GiveUp).unwrap();
        assert_eq!(game.apply(Action::Hint), Err(Refusal::AnswerShown));
        game.apply(Action::Restart).unwrap();
        for cell in game.answer().unwrap() {
            game.apply(Action::Toggle(cell)).unwrap();
        }
        assert!(game.is_at_par());
        assert_eq!((stars(&game), game.finish().unwrap().gave_up), expected);
    }
}

#[test]
fn a_save_that_does_not_fit_its_board_is_refused() {
    let under_par = r#"{"score":{"gave_up":false,"drops":9,"hints":0}}"#;
    for text in [
        r#"{"dug":"B2"}"#,
        r#"{"hinted":"Z99"}"#,
        r#"{"pointer":["B6","dig"]}"#,
        under_par,
    ] {
        let saved: Saved = serde_json::from_str(text).unwrap();
        assert!(
            Game::restore(game().board().clone(), &saved).is_none(),
            "{text}"
        );
    }
}

fn boards() -> impl Strategy<Value = Arc<Board>> {
    (select(&Grade::ALL[..2]), 0..99u32)
        .prop_map(|(grade, seed)| Arc::new(Board::generate(Config::new(grade, seed)).finish()))
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let cell = || (0..9u8, 0..9u8).prop_map(|(row, col)| Cell::new(row, col));
    let action = prop_oneof![
        60 => cell().prop_map(Action::Toggle),
        60 => [cell(), cell()].prop_map(|cells| Action::Stroke(Work::Dig, cells)),
        10 => [cell(), cell()].prop_map(|cells| Action::Stroke(Work::Fill, cells)),
        20 => select(&[Action::EndStroke, Action::Undo, Action::Redo, Action::Hint, Action::Keep, Action::Return]),
        1 => select(&[Action::Restart, Action::GiveUp]),
    ];
    prop::collection::vec(action, 0..200)
}

fn played(board: &Arc<Board>, actions: &[Action]) -> Game {
    let mut game = Game::new(board.clone());
    for &action in actions {
        let (saved, best) = (game.save(), game.best());
        if game.apply(action).is_err() {
            assert_eq!(game.save(), saved, "a refusal changes nothing");
        }
        assert!(best.is_none() || game.best().is_some() && game.best() <= best);
    }
    game
}

proptest! {
    #![proptest_config(support::seeded(48))]

    #[test]
    fn following_hints_reaches_the_closest_par_network(board in boards(), mut actions in actions()) {
        actions.retain(|action| !matches!(action, Action::GiveUp | Action::Hint));
        let mut game = played(&board, &actions);
        let to_dig = |network: &Vec<Cell>| {
            let missing = network.iter().filter(|&&cell| !game.is_dug(cell));
            missing.filter_map(|&cell| board.setup().tile(cell).cost()).sum::<u32>()
        };
        let mut left = board.par_networks(6).unwrap().iter().map(to_dig).min().unwrap();
        while !game.is_at_par() {
            let hint = hint(&mut game);
            prop_assert_eq!(game.is_dug(hint.cell), hint.advice == Advice::Fill);
            if hint.advice != Advice::Fill {
                left -= board.setup().tile(hint.cell).cost().unwrap();
            }
            game.apply(Action::Toggle(hint.cell)).unwrap();
        }
        prop_assert_eq!(left, 0);
    }

    #[test]
    fn a_save_reads_back_and_a_merge_takes_nothing_away(board in boards(), one in actions(), other in actions()) {
        let games = [one, other].map(|actions| played(&board, &actions));
        let [one, other] = [&games[0], &games[1]].map(Game::save);
        let read: Saved = serde_json::from_str(&serde_json::to_string(&one).unwrap()).unwrap();
        prop_assert_eq!(&Game::restore(board.clone(), &read).unwrap().save(), &one);
        prop_assert_eq!(&Game::merge(&one, &one, None), &one);
        let merged = Game::restore(board, &Game::merge(&one, &other, None)).unwrap();
        let is_unscored = games.iter().all(|game| game.best().is_none());
        for game in &games {
            prop_assert!(stars(&merged) >= stars(game) && merged.hints() >= game.hints());
            prop_assert!(merged.answer().is_some() || game.answer().is_none());
            prop_assert!(!is_unscored || game.dug().iter().all(|&cell| merged.is_dug(cell)));
        }
    }
}
