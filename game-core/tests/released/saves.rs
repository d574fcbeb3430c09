use std::collections::HashMap;

use game_core::basin::{self, Lesson};
use game_core::path::{self, Action, Level, WELL};
use game_core::save::{
    DailyDone, ImportError, Imported, LevelRecord, LevelResult, MAX_IMPORT_BYTES, Moment, Notice,
    PathSlot, PlayError, Refresh, Scores, Settings, Stats, Storage, StorageError, Store, Streak,
    Subject, Theme,
};

use crate::{B3, are_worded, is_copy, is_ordered, monday};

#[derive(Default)]
struct Memory(HashMap<String, String>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        self.0.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}

fn start() -> (Store, Moment) {
    let store = Store::new(Some(Box::new(Memory::default())));
    (store, Moment::new(1_799_064_000_000, 60))
}

fn winning(board: &path::Board) -> Vec<Action> {
    let route = board.cheapest_route().into_iter();
    route.map(Action::Choose).chain([Action::Submit]).collect()
}

#[test]
fn runs() {
    let (mut store, now) = start();
    let mut run = store.start_run(7, false, now);
    let mut stale = store.run().unwrap();
    assert!(store.guards(run.attempt().board()) && store.other_runs().is_empty());
    for action in winning(run.attempt().board()) {
        let _: path::Outcome = store.play_run(&mut run, action, now).unwrap();
    }
    let was_stale = match store.refresh_run(&mut stale) {
        Refresh::Updated => true,
        Refresh::Unchanged | Refresh::Ended => false,
    };
    assert!(was_stale && store.switch_run(7, now) == Some(stale));
    let Scores {
        high,
        strict_high,
        best_level,
        ..
    } = store.scores();
    assert_eq!((high, strict_high, best_level), (140, 0, 1));
    let LevelRecord { level, best, .. } = store.levels()[0];
    let LevelResult {
        points,
        used,
        cheapest,
        ..
    } = best.unwrap();
    assert_eq!((level.number(), points, used, cheapest), (1, 140, 13, true));
    store.clear_run(now);
    assert_eq!(
        store.play_run(&mut run, Action::NextLevel, now),
        Err(PlayError::RunEnded)
    );
}

#[test]
fn boards_and_dailies() {
    let (mut store, now) = start();
    assert!(now.date() == monday() && now.has_begun_somewhere(monday()));
    let practice = PathSlot::Practice(Level::new(3, 0).unwrap());
    for slot in [practice, PathSlot::Daily(monday())] {
        let mut attempt = match slot {
            PathSlot::Practice(_) => store.attempt(slot),
            PathSlot::Daily(date) => store.open_daily_path(date, now),
        };
        for action in winning(attempt.board()) {
            store.play_attempt(slot, &mut attempt, action, now).unwrap();
        }
        assert!(store.replay_attempt(slot, now).path().is_empty());
        assert_eq!(store.refresh_attempt(slot, &mut attempt), Refresh::Updated);
    }

    let daily = store.open_daily_basin(crate::basin::example(), monday(), now);
    let lesson = store.basin(Lesson::ALL[0].board().into());
    for (mut game, date) in [(daily, Some(monday())), (lesson, None)] {
        for spring in game.board().springs().to_vec() {
            let played: Result<basin::Outcome, basin::Refusal> =
                store.play_basin(&mut game, basin::Action::Tap(spring), date, now);
            assert!(played.is_ok());
        }
        assert_eq!(store.refresh_basin(&mut game), Refresh::Unchanged);
    }
    assert!(store.lesson_done(Lesson::ALL[0]));
    let DailyDone { basin, path, .. } = store.daily_done(monday());
    assert_eq!(
        (basin, path),
        (Some(3), Some(path::Board::daily(monday()).best()))
    );
    let Stats {
        easy,
        medium,
        hard,
        ungraded,
        stars,
        basin_streak,
        path_streak,
        ..
    } = store.stats(now);
    assert_eq!((easy + medium + hard, ungraded, stars), (1, 0, [0, 0, 1]));
    assert_eq!(
        [basin_streak, path_streak],
        [Streak {
            current: 1,
            best: 1
        }; 2]
    );
}

#[test]
fn settings_and_files() {
    let (mut store, now) = start();
    let mut settings = store.settings();
    assert_eq!(
        (settings, settings.theme),
        (Settings::default(), Theme::default())
    );
    settings.theme = match settings.theme {
        Theme::System | Theme::Light => Theme::Dark,
        Theme::Dark => Theme::Light,
    };
    (
        settings.clouds_paused,
        settings.show_heights,
        settings.show_downhill,
    ) = (true, false, true);
    settings.last_board = basin::Config::from_code("B0B0bgTL9").ok();
    store.set_settings(settings, now);
    let mut run = store.start_run(7, false, now);
    store.play_run(&mut run, Action::Choose(WELL), now).unwrap();

    let mut other = Store::new(None);
    assert_eq!(other.take_notices(), [Notice::CannotSave]);
    let imported = other.import(store.export().as_bytes(), now).unwrap();
    let Imported { added, updated, .. } = imported;
    assert!(added > 0 && updated == 0 && imported.to_string().contains("new"));
    assert_eq!(other.settings(), settings);
    let huge = vec![b' '; MAX_IMPORT_BYTES + 1];
    assert_eq!(other.import(&huge, now), Err(ImportError::TooLarge));
    assert!(format!("{other:?}").starts_with("Store"));
}

#[test]
fn reports() {
    fn has_default<T: Default>() {}
    has_default::<(DailyDone, Imported, Scores, Stats, Streak)>();
    is_copy::<(
        DailyDone,
        Imported,
        LevelRecord,
        LevelResult,
        Notice,
        PathSlot,
    )>();
    is_copy::<(
        PlayError,
        Refresh,
        Scores,
        Settings,
        Stats,
        Streak,
        Subject,
        Theme,
    )>();
    is_ordered::<Moment>();
    let refused = PlayError::Refused(path::Refusal::Obstacle(B3));
    assert_eq!(refused.cell(), Some(B3));
    are_worded(&[
        refused,
        PlayError::MovedOn,
        PlayError::RunEnded,
        PlayError::Guarded,
    ]);
    are_worded(&[StorageError]);
    are_worded(&[
        ImportError::TooLarge,
        ImportError::Empty,
        ImportError::WrongFile,
        ImportError::CutShort,
        ImportError::Malformed { line: 2 },
        ImportError::Damaged {
            record: "run:7".into(),
        },
        ImportError::Newer,
        ImportError::NoRoom,
    ]);
    let subjects = [
        Subject::Run,
        Subject::Scores,
        Subject::PathBoard,
        Subject::BasinBoard,
        Subject::Daily,
        Subject::Settings,
    ];
    let notices = subjects.map(Notice::Damaged).into_iter();
    assert!(
        notices
            .chain([Notice::Newer])
            .all(|notice| notice.to_string().ends_with('.'))
    );
}
