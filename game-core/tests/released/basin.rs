use std::sync::Arc;

use game_core::basin::{
    Action, Advice, Axis, Board, CodeError, Config, ConfigError, Game, GoldRun, Grade, Hint,
    HintStage, Lesson, Locks, Mark, Outcome, Preview, Reason, Refusal, Rival, Walls,
};
use game_core::{Cell, Job, Side};

use crate::{B3, are_worded, is_copy, is_key, is_ordered, is_value, monday};

pub fn example() -> Arc<Board> {
    let config = Config::from_code("B0B0bgTL9").unwrap();
    Arc::new(Board::generate(config).finish())
}

#[test]
fn settings() {
    is_key::<(Config, Axis, Walls, Grade, Lesson)>();
    is_ordered::<(Grade, HintStage)>();
    is_copy::<(Locks, Advice, GoldRun, Action, Mark, Outcome, Refusal)>();
    is_copy::<(CodeError, ConfigError)>();
    is_value::<(Board, Game, Hint, Preview, Reason, Rival)>();

    let walls: Walls = "SN".parse().unwrap();
    assert_eq!(
        (walls.to_string(), Walls::default()),
        ("NS".into(), Walls::NONE)
    );
    assert!(walls.with(Side::East, true).unwrap().has(Side::East));
    let config = Config::new(9, 2, walls, 3, 5, 77).unwrap();
    assert_eq!(Config::from_code(&config.code()), Ok(config));
    for axis in Axis::ALL {
        let value: u32 = match axis {
            Axis::Size => config.size().into(),
            Axis::Springs => config.springs().into(),
            Axis::Walls => config.with_walls(config.walls()).get(axis),
            Axis::Aging => config.aging().into(),
            Axis::Reach => config.reach().into(),
            Axis::Seed => config.seed(),
        };
        assert!(axis.range().contains(&value) && !axis.name().is_empty());
        assert_eq!(config.with(axis, value), Ok(config));
    }
    let locks = Locks::default().toggled(Axis::Size);
    assert!(locks.has(Axis::Size) && config.is_roomy());
    assert_eq!(config.reroll(locks, 1).size(), 9);

    let cramped = Config::new(5, 6, walls, 3, 5, 77).unwrap();
    let Advice {
        max_springs,
        min_size,
        fewer_walls,
    } = cramped.advice().unwrap();
    assert!(max_springs < Some(6) && min_size > Some(5) && !fewer_walls);

    let too_big = ConfigError::OutOfRange(Axis::Size, 99);
    assert_eq!(config.with(Axis::Size, 99), Err(too_big));
    are_worded(&[too_big, ConfigError::NoOcean, ConfigError::UnknownWall]);
    are_worded(&[
        CodeError::Length(3),
        CodeError::Character('!'),
        CodeError::Version(3),
        CodeError::Settings(too_big),
    ]);
}

#[test]
fn boards() {
    let board = example();
    let config: Config = board.config().unwrap();
    assert_eq!(
        (board.size(), board.walls()),
        (config.size(), config.walls())
    );
    assert!(board.is_unique() && Grade::ALL.contains(&board.grade().unwrap()));
    let (spring, gold) = (board.springs()[0], board.target()[0]);
    let heights: [u16; 2] = [board.height(spring), board.height(gold)];
    assert!(heights.iter().all(|&height| height > 0));
    assert!(board.is_gold(gold) && board.is_shore(gold) && !board.is_sea(gold));
    let side: Side = board.drains(spring).next().unwrap();
    assert!(
        board
            .river(spring)
            .contains(&spring.step(side, board.size()).unwrap())
    );
    let GoldRun { side, from, to } = board.gold_runs()[0];
    assert!(Side::ALL.contains(&side) && board.is_gold(from) && board.is_gold(to));

    let mut job: Job<Board> = Board::daily(monday());
    let daily = std::iter::repeat_with(|| job.step())
        .flatten()
        .next()
        .unwrap();
    let rank = |grade| match grade {
        Grade::Easy => 0,
        Grade::Medium => 1,
        Grade::Hard => 2,
    };
    assert_eq!(daily.grade().map(rank), Some(0));
    let found: Option<Board> = Board::search(Grade::Easy, config, Locks::default(), 1).finish();
    assert_eq!(found.unwrap().grade(), Some(Grade::Easy));
    assert!(Board::first_visit(1).finish().is_unique());

    let lessons: [Lesson; 4] = Lesson::ALL;
    assert_eq!(Lesson::new(lessons[3].number()), Some(lessons[3]));
    assert_eq!(lessons[0].board().config(), None);
}

fn cells_named(reason: &Reason) -> usize {
    match reason {
        Reason::OnlySource | Reason::OneThatWorks => 0,
        Reason::LastSpring { remaining } => remaining.len(),
        Reason::WetsMore { rivals } | Reason::NoCombination { rivals, others: _ } => rivals.len(),
        Reason::TooFewSprings { rivals, others: _ } => {
            let named = |Rival {
                             cell: _, stranded, ..
                         }: &Rival| 1 + stranded.len();
            rivals.iter().map(named).sum()
        }
        _ => 0,
    }
}

#[test]
fn play() {
    let mut game = Game::new(Lesson::ALL[3].board().into());
    let [first, last]: [Cell; 2] = game.board().springs().try_into().unwrap();
    let cell = Cell::new(0, 0);
    assert_eq!(game.apply(Action::Tap(cell)), Ok(Outcome::Previewed));
    let Preview {
        source,
        river,
        gold,
        wrong,
        ..
    } = game.preview().unwrap();
    assert!(*source == cell && river.len() >= gold.len() + wrong.len());
    for mark in [Mark::RuledOut, Mark::Maybe] {
        let (Mark::RuledOut | Mark::Maybe) = mark;
        let marked = Outcome::Marked {
            cell,
            mark: Some(mark),
        };
        assert_eq!(game.apply(Action::Mark(cell, mark)), Ok(marked));
        assert_eq!(game.mark(cell), Some(mark));
    }
    assert_eq!(game.apply(Action::Undo), Ok(Outcome::Undone));
    assert!(game.can_undo() && game.can_redo());
    assert_eq!(game.apply(Action::Redo), Ok(Outcome::Redone));
    for expected in 0..3 {
        assert_eq!(game.apply(Action::Hint), Ok(Outcome::Hinted));
        let Hint {
            stage,
            gold,
            cells,
            spring,
            reason,
            ..
        } = game.hint().unwrap();
        let stage = match stage {
            HintStage::Nudge => 0,
            HintStage::Narrow => 1,
            HintStage::Reveal => 2,
        };
        assert_eq!((stage, spring.is_some()), (expected, expected == 2));
        assert!(game.board().is_gold(*gold) && cells.len().max(cells_named(reason)) < 25);
    }
    assert_eq!(game.apply(Action::GiveUp), Ok(Outcome::GaveUp));
    assert_eq!(game.revealed().map(<[Cell]>::len), Some(2));
    assert_eq!(game.apply(Action::Restart), Ok(Outcome::Restarted));
    let locked = Outcome::Locked {
        cell: first,
        number: 1,
    };
    assert_eq!(game.apply(Action::Tap(first)), Ok(locked));
    assert_eq!((game.locked(), game.springs_left()), (&[first][..], 1));
    assert_eq!(
        game.apply(Action::Tap(last)),
        Ok(Outcome::Solved { cell: last })
    );
    assert!(game.is_solved() && game.gave_up());
    assert_eq!(
        (game.stars(), game.wrong_taps(), game.hints()),
        (Some(1), 1, 3)
    );

    assert_eq!(Refusal::Sea(B3).cell(), Some(B3));
    are_worded(&[
        Refusal::OffBoard,
        Refusal::Sea(B3),
        Refusal::AlreadyLocked(B3),
        Refusal::NothingToUndo,
        Refusal::NothingToRedo,
        Refusal::NothingToRestart,
        Refusal::AlreadySolved,
        Refusal::AnswerShown,
    ]);
}
