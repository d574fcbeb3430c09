//! Playing Gauges: moves, pins, hints, stars, saves and merges.

use crate::support;

use std::sync::{Arc, LazyLock};

use game_core::Cell;
use game_core::basin::{Colour, Grade, HintStage, Ink, Terrain, Walls};
use game_core::gauges::{
    Action, Advice, Board, Clue, Fill, Game, Layout, Outcome, Refusal, Saved, Tactic,
};
use game_core::puzzle::{BoardId, Fault, Puzzle};
use proptest::prelude::*;
use support::gauges::{board, cell, cells};

static HARD: LazyLock<Arc<Board>> = LazyLock::new(|| Arc::new(board(Grade::Hard, false, 5)));

/// A hill of three rings, with springs on its summit C3 and in its river at C2.
fn hill() -> Game {
    let terrain = Terrain::new(5, Walls::NONE, &[1; 25]).unwrap().filled();
    let layout = Layout::new(terrain, &cells("C3 C2"), &cells("C1 B3 D3 B4"), false);
    Game::new(Arc::new(Board::new(layout.unwrap().setup()).unwrap()))
}

fn choose(game: &mut Game, name: &str) -> Result<Outcome, Refusal> {
    game.apply(Action::Choose(cell(name)))
}

fn clue(game: &Game, name: &str) -> Clue {
    game.board().setup().clue_at(cell(name)).unwrap()
}

fn solve(game: &mut Game) {
    for spring in game.board().clone().springs() {
        game.apply(Action::Choose(*spring)).unwrap();
    }
}

#[test]
fn placing_is_free_and_clues_follow_it() {
    let mut game = hill();
    let fills = |game: &Game| ["C1", "B3", "A2"].map(|name| game.fill(clue(game, name)));
    assert_eq!(fills(&game), [Fill::Short, Fill::Short, Fill::Met]);
    choose(&mut game, "B2").unwrap();
    choose(&mut game, "C3").unwrap();
    assert_eq!(fills(&game), [Fill::Short, Fill::Met, Fill::Over]);
    choose(&mut game, "C2").unwrap();
    assert_eq!(
        (game.fill(Clue::Total(2)), game.finish()),
        (Fill::Over, None)
    );
    assert_eq!(choose(&mut game, "B2"), Ok(Outcome::Lifted(cell("B2"))));
    assert_eq!(game.finish().unwrap().stars, Some(3));
    assert_eq!(choose(&mut game, "C2"), Err(Refusal::AlreadySolved));
}

#[test]
fn a_met_gauge_chosen_again_rules_out_the_rest_in_one_step() {
    let mut game = hill();
    let (gauge, gold) = (clue(&game, "C1"), clue(&game, "C5"));
    assert_eq!(choose(&mut game, "C1"), Ok(Outcome::Pinned(gauge)));
    assert_eq!(choose(&mut game, "C1"), Ok(Outcome::Unpinned(gauge)));
    // Gold that is wet may have more springs, so it rules out nothing.
    choose(&mut game, "C3").unwrap();
    choose(&mut game, "C5").unwrap();
    assert_eq!(choose(&mut game, "C5"), Ok(Outcome::Unpinned(gold)));

    let mut game = Game::new(HARD.clone());
    let gauges = HARD.setup().gauges().map(Clue::Gauge);
    let fewer = gauges.filter(|gauge| gauge.asks() < HARD.setup().total());
    let gauge = fewer.max_by_key(|&g| game.open_cells(g).len()).unwrap();
    for &spring in HARD
        .springs()
        .iter()
        .filter(|&&s| HARD.setup().feeds(s, gauge))
    {
        game.apply(Action::Choose(spring)).unwrap();
    }
    let (open, again) = (
        game.open_cells(gauge),
        Action::Choose(gauge.cell().unwrap()),
    );
    game.apply(again).unwrap();
    assert_eq!(
        game.apply(again),
        Ok(Outcome::CrossedOut(gauge, open.len()))
    );
    assert!(open.iter().all(|&c| game.ink(c) == Some(Ink::RuledOut)));
    game.apply(Action::Undo).unwrap();
    assert_eq!((game.open_cells(gauge), game.hints()), (open, 0));
}

#[test]
fn a_fourth_pin_takes_the_place_and_pattern_of_the_oldest() {
    let mut game = hill();
    for name in ["C1", "B3", "D3", "C5"] {
        choose(&mut game, name).unwrap();
    }
    let pins = [(1, "B3"), (2, "D3"), (0, "C5")].map(|(n, name)| (n, clue(&game, name)));
    assert_eq!(game.pins(), pins);
    let both = game.compare(clue(&game, "C1"), clue(&game, "C5"));
    assert_eq!(
        [both.first, both.shared, both.second],
        ["C2", "C3", "C4"].map(cells)
    );
    assert!(!game.can_undo());
}

#[test]
fn dry_land_and_strokes_are_one_step_each() {
    let mut game = hill();
    assert_eq!(game.dry_land(), cells("B2 D2 D4"));
    assert_eq!(
        game.apply(Action::CrossOutDryLand),
        Ok(Outcome::CrossedOutDryLand(3))
    );
    assert_eq!(game.apply(Action::CrossOutDryLand), Err(Refusal::NoDryLand));
    game.apply(Action::StartStroke(cell("C1"), Ink::RuledOut))
        .unwrap();
    for cell in cells("C2 C3 B3") {
        game.apply(Action::ContinueStroke(cell)).unwrap();
    }
    assert_eq!(game.open_cells(Clue::Total(2)), cells("C4"));
    game.apply(Action::Undo).unwrap();
    assert_eq!(game.open_cells(Clue::Total(2)), cells("C2 C3 C4"));
    game.apply(Action::Undo).unwrap();
    assert!(game.dry_land().len() == 3 && !game.can_undo());
}

#[test]
fn a_hint_has_three_stages_and_stays_until_it_is_carried_out() {
    let mut game = hill();
    assert_eq!(game.apply(Action::FollowHint), Err(Refusal::NoConclusion));
    use HintStage::{Narrow, Nudge, Reveal};
    for (stage, count) in [(Nudge, 1), (Narrow, 2), (Reveal, 3), (Reveal, 3)] {
        game.apply(Action::Hint).unwrap();
        assert_eq!((game.hint().unwrap().stage, game.hints()), (stage, count));
    }
    for cell in cells("B2 D2 D4") {
        assert!(game.hint().is_some());
        game.apply(Action::Write(cell, Ink::RuledOut)).unwrap();
    }
    assert_eq!(game.hint(), None);
    solve(&mut game);
    assert_eq!(game.stars(), Some(2));
}

#[test]
fn a_mistake_comes_before_any_step() {
    let mut game = hill();
    game.apply(Action::Hint).unwrap();
    game.apply(Action::Write(cell("C2"), Ink::RuledOut))
        .unwrap();
    choose(&mut game, "C4").unwrap();
    for advice in [
        Advice::WrongSpring(cell("C4")),
        Advice::WrongMark(cell("C2")),
    ] {
        game.apply(Action::Hint).unwrap();
        assert_eq!(game.hint().unwrap().advice, advice);
        game.apply(Action::FollowHint).unwrap();
    }
    assert_eq!((game.springs(), game.hints()), (&cells("C2")[..], 3));
}

#[test]
fn giving_up_leaves_one_star_even_after_a_restart() {
    let mut game = hill();
    game.apply(Action::GiveUp).unwrap();
    assert_eq!(game.revealed(), Some(&cells("C2 C3")[..]));
    assert_eq!(game.apply(Action::Hint), Err(Refusal::AnswerShown));
    game.apply(Action::Restart).unwrap();
    solve(&mut game);
    assert_eq!((game.revealed(), game.stars()), (None, Some(1)));
}

#[test]
fn giving_up_names_the_wrong_springs() {
    let mut game = hill();
    for name in ["C4", "C2", "C3"] {
        choose(&mut game, name).unwrap();
    }
    assert_eq!(game.wrong_springs(), []);
    game.apply(Action::GiveUp).unwrap();
    assert_eq!(game.wrong_springs(), cells("C4"));
}

#[test]
fn a_solve_is_clean_unless_a_spring_was_taken_back() {
    let reloaded = |game: Game| Game::restore(game.board().clone(), &game.save()).unwrap();
    for back in [Action::Choose(cell("C3")), Action::Undo, Action::Restart] {
        let mut game = hill();
        choose(&mut game, "C3").unwrap();
        game.apply(back).unwrap();
        let mut game = reloaded(game);
        solve(&mut game);
        assert_eq!((game.is_clean(), game.stars()), (false, Some(3)));
    }
    let mut game = hill();
    game.apply(Action::CrossOutDryLand).unwrap();
    game.apply(Action::Undo).unwrap();
    solve(&mut game);
    game.apply(Action::Restart).unwrap();
    assert!(reloaded(game).is_clean());

    let released = r#"{"springs":"C3","ruled_out":"","solved":false,"hints":0,"gave_up":false,"answer_shown":false}"#;
    let saved = serde_json::from_str(released).unwrap();
    let mut game = Game::restore(hill().board().clone(), &saved).unwrap();
    choose(&mut game, "C2").unwrap();
    assert!(game.is_solved() && !game.is_clean(), "its past is unknown");
}

#[test]
fn the_reasoning_is_the_way_of_the_hints_and_their_tactic_is_noted() {
    for tactic in Tactic::ALL {
        let mut game = Game::new(Arc::new(support::gauges::practice(tactic)));
        let mut hardest = None;
        for shown in game.reasoning() {
            for _ in 0..3 {
                game.apply(Action::Hint).unwrap();
            }
            assert_eq!(
                (game.hint(), game.springs()),
                (shown.hint(), shown.springs())
            );
            if let Advice::Step(step) = &shown.hint().unwrap().advice {
                hardest = hardest.max(step.tactic());
            }
            game.apply(Action::FollowHint).unwrap();
        }
        assert!(game.is_solved() && hardest >= Some(tactic));
        let reloaded = Game::restore(game.board().clone(), &game.save()).unwrap();
        assert_eq!(reloaded.hinted_tactic(), hardest);
    }
}

#[test]
fn the_saved_form_is_stable_and_checked() {
    let text = r#"{"springs":"C3","ruled_out":"B2","notes":["","C4"],"solved":false,"hints":1,"gave_up":false,"answer_shown":false}"#;
    let read = |text: &str| serde_json::from_str::<Saved>(text);
    let game = Game::restore(hill().board().clone(), &read(text).unwrap()).unwrap();
    assert_eq!(game.ink(cell("C4")), Some(Ink::Note(Colour::Second)));
    assert_eq!(serde_json::to_string(&game.save()).unwrap(), text);

    assert!(read(&text.replace("B2", "C3")).is_err());
    let off_board = read(&text.replace("B2", "Z30")).unwrap();
    assert_eq!(Game::restore(hill().board().clone(), &off_board), None);
    let code = HARD.code().unwrap().to_string();
    assert_eq!(Game::check(&code, &off_board), Err(Fault::Damaged));
    assert_eq!(HARD.id(), &BoardId::Code(code));
}

/// Careless play, with enough true springs and hints that some games are won.
fn actions() -> impl Strategy<Value = Vec<Action>> {
    let cell = || (0..13u8, 0..13u8).prop_map(|(row, col)| Cell::new(row, col));
    let ink = || prop::sample::select(vec![Ink::RuledOut, Ink::Note(Colour::Third)]);
    use Action::*;
    let plain = vec![CrossOutDryLand, Unpin, Undo, Redo, Restart, GiveUp];
    let action = prop_oneof![
        4 => cell().prop_map(|c| vec![Choose(c)]),
        2 => (cell(), ink()).prop_map(|(c, ink)| vec![Write(c, ink)]),
        2 => (cell(), ink(), cell()).prop_map(|(a, i, b)| vec![StartStroke(a, i), ContinueStroke(b)]),
        1 => prop::sample::select(plain).prop_map(|action| vec![action]),
        2 => Just(vec![Hint]),
        8 => Just(vec![Hint, Hint, Hint, FollowHint]),
    ];
    prop::collection::vec(action, 0..50).prop_map(|runs| runs.concat())
}

fn played(actions: &[Action]) -> Game {
    let mut game = Game::new(HARD.clone());
    for &action in actions {
        let _ = game.apply(action);
    }
    game
}

proptest! {
    #![proptest_config(support::seeded(120))]

    #[test]
    fn any_play_keeps_the_rules_and_survives_a_save(actions in actions()) {
        let mut game = Game::new(HARD.clone());
        for action in actions {
            let before = game.clone();
            if game.apply(action).is_err() {
                prop_assert_eq!(&game, &before);
            }
            prop_assert!(game.hints() >= before.hints());
            let all_met = HARD.setup().clues().iter().all(|&c| game.fill(c) == Fill::Met);
            prop_assert_eq!(game.is_solved(), all_met);
            if let Some(Advice::Step(step)) = game.hint().map(|hint| &hint.advice) {
                prop_assert!(step.springs.iter().all(|c| HARD.springs().contains(c)));
                prop_assert!(!step.empty.iter().any(|c| HARD.springs().contains(c)));
            }
            let text = serde_json::to_string(&game.save()).unwrap();
            let saved = serde_json::from_str(&text).unwrap();
            prop_assert_eq!(Game::check("atlas-1", &saved), Ok(()));
            let restored = Game::restore(HARD.clone(), &saved).unwrap();
            prop_assert_eq!((restored.save(), restored.hint()), (game.save(), game.hint()));
        }
    }

    #[test]
    fn a_merge_loses_nothing(earlier in actions(), later in actions()) {
        let games = [played(&earlier), played(&later)];
        let [earlier, later] = games.each_ref().map(Game::save);
        let first = games.iter().find(|game| game.stars().is_some()).map(Game::save);
        let merged = Game::merge(&earlier, &later, first.as_ref());
        for side in [&earlier, &later, &merged] {
            prop_assert_eq!(&Game::merge(side, &merged, first.as_ref()), &merged);
        }
        let game = Game::restore(HARD.clone(), &merged).unwrap();
        let is_used = |game: &Game, c| game.ink(c).is_some() || game.springs().contains(&c);
        for side in &games {
            prop_assert!(game.is_solved() || !side.is_solved());
            let kept = |c| is_used(&game, c) || !is_used(side, c);
            prop_assert!(game.is_solved() || Cell::all(13).all(kept));
        }
    }
}
