//! Seeded random players of all four puzzles. Whatever hint is showing after any move is checked
//! against the solver and the position as it then is.

#[allow(dead_code)]
#[path = "../../examples/survey_villages/oracle.rs"]
mod oracle;

use std::sync::Arc;

use game_core::basin::{self, HintStage, Ink};
use game_core::gauges::{self, Clue, Need, Reason, Step, Tactic};
use game_core::puzzle::{Grade, Puzzle};
use game_core::villages::{self, Finding, Role, Tile};
use game_core::{Cell, Side, atlas, path};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::support::gauges::{board, cell};

struct Player(ChaCha8Rng);

impl Player {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// One of `cells`, or with none a corner.
    fn among(&mut self, cells: &[Cell]) -> Cell {
        let at = self.below(cells.len().max(1));
        cells.get(at).copied().unwrap_or(Cell::new(0, 0))
    }
}

/// Plays each game for `moves`, and checks it after every one, and again after a reload. `check`
/// says whether there was a hint, and the result is how many there were.
fn play<P: Puzzle>(
    games: impl IntoIterator<Item = P>,
    moves: usize,
    choose: impl Fn(&P, &mut Player) -> P::Action,
    check: impl Fn(&P) -> bool,
) -> usize {
    let mut hints = 0;
    for (mut game, seed) in games.into_iter().zip(0..) {
        let mut player = Player(ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..moves {
            if game.apply(choose(&game, &mut player)).is_ok() && check(&game) {
                let reloaded = P::restore(game.board().clone(), &game.save());
                assert!(check(&reloaded.unwrap()), "a reload keeps the hint");
                hints += 1;
            }
        }
    }
    hints
}

#[test]
fn every_gauges_hint_is_true_of_the_position() {
    use gauges::Action::*;
    let graded = (0..12).map(|seed| board(Grade::ALL[seed % 3], seed % 2 == 1, seed as u64));
    let practice = Tactic::ALL.map(crate::support::gauges::practice);
    let boards = Vec::from_iter(graded.chain(practice).map(Arc::new));
    let games = boards.iter().cycle().take(100).cloned();
    let choose = |game: &gauges::Game, player: &mut Player| {
        // Most moves are on the land of the hint's own clues, where they can outdate it.
        let clues = match game.hint().map(|hint| &hint.advice) {
            Some(gauges::Advice::Step(step)) => step.reason.clues(),
            _ => vec![Clue::Total(0)],
        };
        let open = clues.into_iter().flat_map(|clue| game.open_cells(clue));
        let cell = player.among(&Vec::from_iter(open));
        let is_spring = game.board().springs().contains(&cell);
        match player.below(20) {
            0..7 => Hint,
            7..9 => FollowHint,
            9 => Undo,
            10 => [Redo, CrossOutDryLand][player.below(2)],
            roll if is_spring != (roll == 11) => Choose(cell),
            _ => Write(cell, Ink::RuledOut),
        }
    };
    let check = |game: &gauges::Game| {
        let is_spring = |cell| game.board().springs().contains(cell);
        match game.hint().map(|hint| &hint.advice) {
            None => return false,
            Some(gauges::Advice::Step(step)) => check_step(game, step),
            Some(gauges::Advice::WrongSpring(cell)) => {
                assert!(game.springs().contains(cell) && !is_spring(cell));
            }
            Some(gauges::Advice::WrongMark(cell)) => {
                assert!(game.ink(*cell) == Some(Ink::RuledOut) && is_spring(cell));
            }
            Some(trial) => panic!("{trial:?} on a board that needs none"),
        }
        true
    };
    assert!(play(games.map(gauges::Game::new), 120, choose, check) > 2000);
}

/// Checks the conclusion against the answer, and each figure and claim against the position.
fn check_step(game: &gauges::Game, step: &Step) {
    let is_spring = |cell| game.board().springs().contains(cell);
    let decided = [&step.springs[..], &step.empty].concat();
    assert!(step.springs.iter().all(is_spring) && !step.empty.iter().any(is_spring));
    assert!(!decided.is_empty() && decided.iter().all(|&cell| game.is_open(cell)));
    let open = |need: &Need| {
        let (open, placed) = (game.open_cells(need.clue), game.springs_above(need.clue));
        let lack = u32::from(need.clue.asks()) - placed.len() as u32;
        assert_eq!((need.springs, need.open), (lack, open.len() as u32));
        open
    };
    let within = |some: &[Cell], all: &[Cell]| some.iter().all(|cell| all.contains(cell));
    let without = |mut all: Vec<Cell>, some: &[Cell]| {
        all.retain(|cell| !some.contains(cell));
        all
    };
    let remainder = |parts: &[Need], whole: &Need| {
        let mut rest = open(whole);
        for part in parts {
            assert!(within(&open(part), &rest));
            rest = without(rest, &open(part));
        }
        let left = whole.springs - parts.iter().map(|part| part.springs).sum::<u32>();
        let expected = if step.springs.is_empty() {
            0
        } else {
            rest.len()
        };
        assert!(within(&decided, &rest) && left as usize == expected);
    };
    match &step.reason {
        Reason::DryLand(_) => assert!(within(&decided, &game.dry_land())),
        Reason::Met(need) | Reason::Full(need) => remainder(&[], need),
        Reason::Nested { inner, outer } => remainder(&[*inner], outer),
        Reason::Count { parts, whole } => remainder(parts, whole),
        Reason::Overlap { more, fewer } => {
            let own = without(open(more), &open(fewer));
            assert_eq!(more.springs, fewer.springs + own.len() as u32);
            assert!(within(&step.springs, &own));
            assert!(within(&step.empty, &without(open(fewer), &open(more))));
        }
    }
}

#[test]
fn a_gauges_hint_counts_the_cells_that_are_open_now() {
    use gauges::Action::*;
    let mut game = gauges::Game::new(atlas::Stop::parse("sicily-1").unwrap().board());
    for action in [CrossOutDryLand, Hint, Hint, Choose(cell("F4"))] {
        game.apply(action).unwrap();
    }
    let hint = game.hint().unwrap();
    let gauges::Advice::Step(step) = &hint.advice else {
        panic!("{hint:?}")
    };
    assert!(matches!(
        step.reason,
        Reason::Full(Need {
            open: 1,
            springs: 1,
            ..
        })
    ));
    assert_eq!((hint.stage, game.hints()), (HintStage::Narrow, 2));
}

#[test]
fn every_basin_hint_is_true_of_the_position() {
    use basin::Action::*;
    let board = |seed| crate::basin_play_hints::board(6 + seed % 5, 2 + seed % 4, "", seed);
    let choose = |game: &basin::Game, player: &mut Player| {
        let anywhere = player.among(&Vec::from_iter(Cell::all(game.board().size())));
        match player.below(12) {
            0..4 => Hint,
            4..6 => Tap(player.among(game.board().springs())),
            6 => Tap(anywhere),
            7 => Write(anywhere, Ink::RuledOut),
            roll => [Undo, Undo, Redo, Restart][roll - 8],
        }
    };
    let check = |game: &basin::Game| {
        let Some(shown) = game.hint() else {
            return false;
        };
        let mut later = game.clone();
        let [next, last] = [(); 2].map(|()| {
            later.apply(Hint).unwrap();
            later.hint().unwrap().clone()
        });
        let spring = last.spring.unwrap();
        assert!(!game.locked().contains(&spring) && shown.reason == last.reason);
        let listing = if shown.stage == HintStage::Nudge {
            &next
        } else {
            shown
        };
        crate::basin_play_hints::check(game, listing, spring);
        true
    };
    let games = (0..24).map(board).map(basin::Game::new);
    assert!(play(games, 40, choose, check) > 200);
}

#[test]
fn every_path_hint_is_true_of_the_position() {
    use path::Action::*;
    let board = |seed| path::Board::new(path::Level::new(1 + seed % 20, seed).unwrap());
    let choose = |game: &path::Attempt, player: &mut Player| {
        let route = game.board().cheapest_route();
        match player.below(16) {
            0..3 => Hint,
            3..6 => Stroke(Side::ALL[player.below(4)]),
            6..8 => DragTo(player.among(game.path())),
            8..10 => DragTo(player.among(&Vec::from_iter(Cell::all(8)))),
            10..12 => DragTo(route[game.path().len().min(route.len() - 1)]),
            roll => [Undo, Undo, Redo, EndDrag][roll - 12],
        }
    };
    let check = |game: &path::Attempt| {
        let (Some(hint), path) = (game.hint(), game.path()) else {
            return false;
        };
        let kept = path.len() - hint.back_up;
        assert_eq!(hint.from, path[..kept].last().copied());
        let best = Some(game.board().best());
        assert_eq!(
            least(game.board(), &[&path[..kept], &hint.next].concat()),
            best
        );
        if hint.back_up > 0 {
            assert_ne!(least(game.board(), path), best, "it backs up for nothing");
        }
        true
    };
    let games = (0..60).map(board).map(path::Attempt::new);
    assert!(play(games, 120, choose, check) > 1000);
}

/// The fewest drops of a route that begins with `start`, by a search of its own.
fn least(board: &path::Board, start: &[Cell]) -> Option<u32> {
    let mut costs = [None; 64];
    let mut front = vec![(*start.last()?, board.water_used(start))];
    while let Some((cell, cost)) = front.pop() {
        if costs[cell.index(8)].is_none_or(|known| cost < known) {
            costs[cell.index(8)] = Some(cost);
            let around = Side::ALL.into_iter().filter_map(|side| cell.step(side, 8));
            let free =
                around.filter(|c| !start.contains(c) && board.tile(*c) != path::Tile::Obstacle);
            front.extend(free.map(|next| (next, cost + board.water_used(&[next]))));
        }
    }
    costs[63]
}

#[test]
fn every_villages_hint_is_true_of_the_position() {
    use villages::Action::*;
    let config = |seed| villages::Config::new(Grade::ALL[seed as usize % 3], seed);
    let games = (0..45).map(|seed| villages::Board::generate(config(seed)).finish().into());
    let choose = |game: &villages::Game, player: &mut Player| {
        // It mostly heads straight for a dry village, which is how drops come to be wasted.
        let (setup, goal) = (game.board().setup(), player.among(&game.dry_villages()));
        let around = |cell: Cell| Side::ALL.map(|side| cell.step(side, setup.size()));
        let front = game.wet().into_iter().flat_map(around).flatten();
        let front = front.filter(|&cell| setup.tile(cell).cost().is_some() && !game.is_dug(cell));
        let nearest = front.min_by_key(|c| c.row.abs_diff(goal.row) + c.col.abs_diff(goal.col));
        match (player.below(12), game.hint()) {
            (0..4, _) => Hint,
            (4..6, Some(hint)) => Toggle(hint.cell),
            (6, _) => [Undo, Undo, Redo, Restart][player.below(4)],
            (7, _) => Toggle(player.among(&game.board().par_network())),
            _ => nearest.map_or(Redo, Toggle),
        }
    };
    let kinds = std::cell::Cell::new([0; 3]);
    let check = |game: &villages::Game| {
        let kind = game.hint().map(|hint| check_finding(game, hint));
        kind.inspect(|&kind| {
            kinds.update(|seen| std::array::from_fn(|k| seen[k] + u32::from(k == kind)))
        })
        .is_some()
    };
    play(games.map(villages::Game::new), 80, choose, check);
    assert!(kinds.get().iter().all(|&seen| seen > 200), "{kinds:?}");
}

/// Checks each claim with the survey's second solver, and gives the kind of the finding.
fn check_finding(game: &villages::Game, hint: &villages::Hint) -> usize {
    let (board, setup, dug) = (game.board(), game.board().setup(), game.dug());
    let cost = |cells: &[Cell]| {
        cells
            .iter()
            .filter_map(|&c| setup.tile(c).cost())
            .sum::<u32>()
    };
    // The fewest drops more that water `wanted`, when `dug` is free.
    let to_dig = |dug: &[Cell], wanted: &[Cell]| {
        let tile = |cell| match setup.tile(cell) {
            _ if dug.contains(&cell) => Tile::Canal,
            Tile::Village if !wanted.contains(&cell) => Tile::Canal,
            tile => tile,
        };
        let letters = Vec::from_iter(Cell::all(setup.size()).map(|cell| tile(cell).letter()));
        let rows = letters.chunks(setup.size().into()).map(String::from_iter);
        oracle::Map::new(&Vec::from_iter(rows)).textbook_par()
    };
    let finished = |dug: &[Cell]| cost(dug) + to_dig(dug, &setup.villages());
    let without = |gone: &[Cell]| Vec::from_iter(dug.iter().copied().filter(|c| !gone.contains(c)));
    let networks = board.par_networks(6).unwrap();
    let holding = || {
        networks
            .iter()
            .filter(|network| network.contains(&hint.cell))
    };
    assert_eq!(
        game.is_dug(hint.cell),
        hint.advice == villages::Advice::Fill
    );
    match &hint.finding {
        Finding::Spare { trench, drops, .. } => {
            assert_eq!(finished(&without(trench)) + drops, finished(&dug));
            assert!(cost(trench) == *drops && trench.contains(&hint.cell));
            0
        }
        &Finding::Costly {
            ref trench,
            drops,
            unfinished,
            could,
            ..
        } => {
            assert!(cost(trench) == drops && could < drops + unfinished && holding().count() > 0);
            let other = [without(trench), vec![hint.cell]].concat();
            assert!(finished(&other) + drops + unfinished <= finished(&dug) + could);
            1
        }
        Finding::OnCourse {
            villages,
            apart,
            could,
            role,
        } => {
            assert_eq!(finished(&[&dug[..], &[hint.cell]].concat()), board.par());
            assert!(
                villages
                    .iter()
                    .all(|village| game.dry_villages().contains(village))
            );
            assert_eq!(
                *apart,
                villages
                    .iter()
                    .map(|&one| to_dig(&dug, &[one]))
                    .sum::<u32>()
            );
            assert!((to_dig(&dug, villages)..=board.par() - game.drops()).contains(could));
            let forks = |network: &Vec<Cell>| board.forks(network).contains(&hint.cell);
            assert!(!matches!(role, Role::Fork(_)) || holding().any(forks));
            2
        }
    }
}
