//! Devices play the same boards, runs and drafts at random, under clocks that disagree, and import
//! each other's files.

use game_core::made::Title;
use game_core::path::{Attempt, Run};
use game_core::puzzle::{Command, Grade, Kind};
use game_core::save::{Clash, Imported, Moment, Store, Theme};
use game_core::set::{Item, Outline, Set};
use game_core::source::Source;
use game_core::with_puzzle;
use game_core::workshop::{self, Draft};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::disk::Disk;
use crate::support::player::{Player, advance, handmade};
use crate::support::{self, seeded};
use crate::{coded, daily_path, day, local_ms, noon, open, source};

fn boards() -> Vec<Source> {
    let in_set = Set::new("", "", vec![Item::new(source("?path=2"), "").unwrap()]).unwrap();
    let mut all = vec![coded(1), source("?atlas=sicily-1"), daily_path(1)];
    all.extend(Kind::ALL.iter().map(|&kind| Source::Daily(kind, day(0))));
    all.extend([handmade(Kind::Villages), handmade(Kind::Basin)]);
    all.extend(in_set.place(1));
    all
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Advance(usize),
    Any(u8),
    Command(Command),
    Replay,
}

#[derive(Clone, Debug)]
enum Sitting {
    Board(usize, Vec<Step>),
    /// It resumes a run, or else starts this one.
    Run(Option<u32>, Vec<support::path::Move>),
    Settings(Theme, bool),
    /// Edits or deletes the draft and the set with this id.
    Documents(u8, Option<u8>),
    /// Imports the file of the next device.
    Import,
}

/// A device, whether it is the later of two days there, and whether it is in the east.
type Turn = (Sitting, usize, [bool; 2]);

fn history(devices: usize) -> impl Strategy<Value = Vec<Turn>> {
    use Command::*;
    let step = prop_oneof![
        3 => select(&[1, 1, 2, 5, 12, 40][..]).prop_map(Step::Advance),
        4 => any::<u8>().prop_map(Step::Any),
        2 => select(&[Undo, Hint, Hint, GiveUp, Restart][..]).prop_map(Step::Command),
        1 => Just(Step::Replay),
    ];
    let steps = prop::collection::vec(step, 1..7);
    let seed = prop::option::weighted(0.3, 0..2_u32);
    let sitting = prop_oneof![
        12 => (0..3_usize, steps).prop_map(|(board, steps)| Sitting::Board(board, steps)),
        3 => (seed, support::path::moves(50)).prop_map(|(seed, moves)| Sitting::Run(seed, moves)),
        1 => (select(&[Theme::Light, Theme::Dark][..]), prop::bool::weighted(0.8))
            .prop_map(|(theme, timer)| Sitting::Settings(theme, timer)),
        3 => (0..2_u8, prop::option::weighted(0.8, any::<u8>()))
            .prop_map(|(id, title)| Sitting::Documents(id, title)),
        2 => Just(Sitting::Import),
    ];
    // Three boards are played in any one history, so that the devices often meet on them.
    let turns = prop::collection::vec((sitting, 0..devices, any::<[bool; 2]>()), 4..28);
    (
        turns,
        [0..boards().len(), 0..boards().len(), 0..boards().len()],
    )
        .prop_map(|(mut turns, chosen)| {
            for (sitting, ..) in &mut turns {
                if let Sitting::Board(board, _) = sitting {
                    *board = chosen[*board];
                }
            }
            turns
        })
}

fn play<P: Player>(store: &mut Store, source: &Source, steps: &[Step], now: Moment) {
    let mut session = open::<P>(store, source, now);
    if store.settings().timer {
        store.add_time(&session, 1000 * steps.len() as u32, now);
    }
    for &step in steps {
        let action = match step {
            Step::Any(pick) => Some(session.game().any_move(pick)),
            Step::Command(command) => P::command(command),
            Step::Advance(moves) => {
                advance(store, &mut session, moves, now);
                None
            }
            Step::Replay => {
                store.replay(&mut session, now);
                None
            }
        };
        _ = action.map(|action| store.play(&mut session, action, now));
    }
}

fn change_documents(store: &mut Store, id: &str, title: Option<u8>, now: Moment) {
    let Some(title) = title.map(|title| title.to_string()) else {
        store.remove_draft(id);
        return store.remove_document::<Outline>(id);
    };
    let mut draft = Draft::blank(workshop::Kind::Villages);
    draft.title = Title::new(&title);
    store.put_draft(id, &draft, now);
    let base = store.document::<Outline>(id).unwrap_or_default();
    let outline = Outline {
        title,
        ..base.clone()
    };
    store.put_document(id, Some(&base), &outline, now);
}

/// The devices after `history`, with every import on the way checked. No two turns share a minute.
fn played<const N: usize>(history: &[Turn]) -> [Disk; N] {
    let (disks, boards) = ([(); N].map(|()| Disk::default()), boards());
    disks
        .iter()
        .for_each(|disk| crate::set_timer(&mut disk.tab(), true));
    for (minute, (sitting, device, [later, east])) in (1..).zip(history) {
        let zone = i32::from(*east) * 9;
        let ms = local_ms(i32::from(*later), 13, zone) + minute * 60_000;
        let (store, now) = (&mut disks[*device].tab(), Moment::new(ms, zone * 60));
        match sitting {
            Sitting::Board(board, steps) => {
                let source = &boards[*board];
                with_puzzle!(source.kind(), P => play::<P>(store, source, steps, now));
            }
            Sitting::Run(seed, moves) => {
                let (resumed, seed) = (store.run().filter(|_| seed.is_none()), seed.unwrap_or(0));
                let mut run = resumed.unwrap_or_else(|| store.start_run(seed, seed == 1, now));
                for one in moves {
                    let action = one.on(run.attempt());
                    _ = store.play_run(&mut run, action, now);
                }
            }
            &Sitting::Settings(theme, timer) => {
                let mut settings = store.settings();
                (settings.theme, settings.timer) = (theme, timer);
                store.set_settings(settings, now);
            }
            Sitting::Documents(id, title) => change_documents(store, &id.to_string(), *title, now),
            Sitting::Import => import(&disks[(device + 1) % N], &disks[*device]),
        }
        assert_eq!(store.take_notices(), []);
    }
    disks
}

/// A tab on a copy, in which boards can be opened without that changing the device.
fn copy(disk: &Disk) -> Store {
    let copy = Disk::default();
    copy.contents().items = disk.contents().items.clone();
    copy.tab()
}

/// Imports, and checks that nothing of either side is lost and that a repeat changes nothing.
fn import(from: &Disk, into: &Disk) {
    let (file, ours, mut store) = (from.tab().export(), copy(into), into.tab());
    let deleted = deleted_documents(&ours);
    let report = store.import(file.as_bytes(), noon(2)).unwrap();
    assert_eq!((&report.left_out[..], report.newer), (&[][..], 0));

    for (mut side, is_ours) in [(ours, true), (copy(from), false)] {
        let lost = |clash: &&Clash| clash.file_won == is_ours;
        let lost = Vec::from_iter(
            report
                .clashes
                .iter()
                .filter(lost)
                .map(|it| it.source.clone()),
        );
        let mut merged = copy(into);
        assert_no_figure_is_worse(&merged, &side);
        assert_runs_stay(&merged, &side, lost.contains(&Some(Source::Run)));
        assert_documents_stay(&merged, &side, if is_ours { &[] } else { &deleted });
        for source in boards() {
            let named = Some(source.alone().clone()).filter(|it| !matches!(it, Source::Made(_)));
            let has_lost = lost.contains(&named);
            with_puzzle!(source.kind(), P => assert_board_stays::<P>(&mut merged, &mut side, &source, has_lost));
        }
        assert_eq!(merged.take_notices(), []);
    }

    let before = into.contents().items.clone();
    let Imported { added, updated, .. } = store.import(file.as_bytes(), noon(3)).unwrap();
    assert_eq!(into.contents().items, before);
    assert_eq!((added, updated, store.take_notices()), (0, 0, vec![]));
}

/// The figures of Stats and Past Days, of which more is better. A mean time is not among them,
/// since one more board that was slow must raise it.
fn figures(store: &Store) -> Vec<(String, i64)> {
    let scores = store.scores();
    let mut all = vec![
        ("high score".into(), scores.high as i64),
        ("strict high score".into(), scores.strict_high as i64),
        ("best level".into(), scores.best_level.into()),
    ];
    for kind in Kind::ALL.iter().map(|kind| kind.name()) {
        let mut put = |name: &str, figure: i64| all.push((format!("{kind}: {name}"), figure));
        let (totals, streak) = (store.totals(kind), store.streak(kind, noon(2)));
        put("solved", totals.solved.into());
        put("three stars", totals.stars[2].into());
        put(
            "two stars or more",
            (totals.stars[1] + totals.stars[2]).into(),
        );
        put("streak", streak.current.into());
        put("best streak", streak.best.into());
        for grade in Grade::ALL.map(Some).into_iter().chain([None]) {
            let totals = totals.grade(grade);
            put("solved of a grade", totals.solved.into());
            put("best time", -i64::from(totals.best_ms.unwrap_or(u32::MAX)));
        }
        for solved in [0, 1].map(|n| store.day(kind, day(n)).solved()) {
            let in_time = solved.and_then(|it| it.in_time.or((!it.late).then_some(it.finish)));
            let stars = |finish: Option<game_core::puzzle::Finish>| {
                finish.map_or(-1, |it| it.stars.unwrap_or(0).into())
            };
            put("stars of a day", stars(solved.map(|it| it.finish)));
            put("stars in time", stars(in_time));
        }
    }
    all
}

fn assert_no_figure_is_worse(merged: &Store, side: &Store) {
    for ((name, all), (_, one)) in figures(merged).into_iter().zip(figures(side)) {
        assert!(all >= one, "{name} fell from {one} to {all}");
    }
    for (all, one) in merged.level_page(1).iter().zip(side.level_page(1)) {
        assert!(all.best.map(|it| it.points) >= one.best.map(|it| it.points));
    }
}

fn assert_runs_stay(merged: &Store, side: &Store, has_lost_a_path: bool) {
    let runs = |store: &Store| Vec::from_iter(store.run().into_iter().chain(store.other_runs()));
    let kept = runs(merged);
    for one in runs(side) {
        let keeps_path = |all: &Attempt, level| {
            level > one.level()
                || all.won().is_some()
                || all.path().starts_with(one.attempt().path())
        };
        let stands_for = |all: &Run| {
            (all.seed(), all.is_strict()) == (one.seed(), one.is_strict())
                && (all.level() >= one.level() && all.lives() >= one.lives())
                && all.score() >= one.score()
                && (has_lost_a_path || keeps_path(all.attempt(), all.level()))
        };
        assert!(kept.iter().any(stands_for), "{one:?} is lost");
    }
}

/// The ids whose deletion an import must respect.
fn deleted_documents(store: &Store) -> Vec<String> {
    let records = crate::records_of(&store.export());
    let records = records.as_object().unwrap().iter();
    let deleted = records.filter(|(_, record)| record.get("body").is_some_and(|it| it.is_null()));
    let id = |name: &str| name.rsplit(':').next().unwrap().to_owned();
    deleted.map(|(name, _)| id(name)).collect()
}

fn assert_documents_stay(merged: &Store, side: &Store, deleted: &[String]) {
    let (drafts, sets) = (merged.drafts(), merged.documents::<Outline>());
    for one in side.drafts() {
        assert!(deleted.contains(&one.id) || drafts.iter().any(|it| it.document == one.document));
    }
    for one in side.documents::<Outline>() {
        assert!(deleted.contains(&one.id) || sets.iter().any(|it| it.document == one.document));
    }
}

fn assert_board_stays<P: Player>(
    merged: &mut Store,
    side: &mut Store,
    of: &Source,
    has_lost: bool,
) {
    let [(all, result), (one, own)] = [merged, side].map(|store| {
        let session = open::<P>(store, of, noon(2));
        (
            session.game().clone(),
            store.result(&session).map(|it| it.finish),
        )
    });
    let name = of.query();
    match (result, own) {
        (Some(result), Some(own)) => {
            assert!(result.stars >= own.stars, "{name}");
            assert!(
                result.gave_up != own.gave_up || result.drops <= own.drops,
                "{name}"
            );
        }
        (None, Some(_)) => panic!("the solve of {name} is lost"),
        (None, None) => assert!(all.has_given_up() >= one.has_given_up(), "{name}"),
        (Some(_), None) => {}
    }
    assert!(
        all.finish().is_none() || result.is_some(),
        "{name} has no result"
    );
    if result.is_none() && !has_lost {
        let kept = all.work();
        assert!(one.work().iter().all(|cell| kept.contains(cell)), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn an_import_only_adds_and_a_repeat_changes_nothing(history in history(2)) {
        let [phone, laptop] = played(&history);
        import(&phone, &laptop);
        import(&laptop, &phone);
        prop_assert_eq!(figures(&phone.tab()), figures(&laptop.tab()));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_order_of_imports_changes_no_score_streak_or_setting(history in history(3)) {
        let devices: [Disk; 3] = played(&history);
        let views = [[0, 1, 2], [2, 1, 0], [1, 2, 0]].map(|order| {
            let merged = Disk::default();
            order.into_iter().for_each(|device| import(&devices[device], &merged));
            let store = merged.tab();
            let streaks = Kind::ALL.iter().map(|kind| store.streak(kind.name(), noon(2)));
            (Vec::from_iter(streaks), store.scores(), store.settings())
        });
        prop_assert!(views.iter().all(|view| *view == views[0]));
    }
}
