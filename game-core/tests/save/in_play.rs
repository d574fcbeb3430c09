//! Each puzzle's card on the menu resumes the board in play.

use game_core::link::Link;
use game_core::puzzle::Kind;
use game_core::save::Store;
use game_core::set::{Item, Set};
use game_core::source::Source;
use game_core::with_puzzle;

use crate::support::disk::Disk;
use crate::support::player::{Player, advance, handmade};
use crate::{carry, day, devices, noon, open, set_timer, solved, source};

fn begin(store: &mut Store, source: &Source, n: i32) {
    with_puzzle!(source.kind(), P => {
        let mut session = open::<P>(store, source, noon(n));
        // A lesson may have but one spring.
        let action = (0..).map(|pick| session.game().any_move(2 * pick + 1)).find(|&action| {
            let mut game = session.game().clone();
            game.apply(action).is_ok() && game.work() != session.game().work()
        });
        store.play(&mut session, action.unwrap(), noon(n)).unwrap();
    });
}

fn finish(store: &mut Store, source: &Source, n: i32) {
    with_puzzle!(source.kind(), P => _ = solved::<P>(store, source, noon(n)));
}

/// A board of each sort that the puzzle has.
fn boards(kind: Kind) -> Vec<Source> {
    let [alone, in_set] = match kind {
        Kind::Path => ["?path=3", "?path=14-7-0"],
        Kind::Villages => ["?villages=V0AgAAAAs0350", "?villages=V0AgAAAAE55c5"],
        Kind::Basin => ["?code=B0B0bgTL9", "?code=O4PFdM_HX"],
        Kind::Gauges => ["?gauges=G0ZwgkNu_GEwAbae6", "?atlas=sicily-1"],
    };
    let set = Set::new("", "", vec![Item::new(source(in_set), "").unwrap()]).unwrap();
    let mut all = vec![source(alone), Source::Daily(kind, day(0))];
    all.extend(set.place(1));
    all.extend((kind != Kind::Path).then(|| handmade(kind)));
    all.extend((kind.lessons() > 0).then_some(Source::Lesson(kind, kind.lessons())));
    all
}

#[test]
fn the_last_unfinished_board_is_resumed_with_its_work_here_and_after_an_import() {
    for &kind in Kind::ALL {
        let (disk, boards) = (Disk::default(), boards(kind));
        assert_eq!(disk.tab().in_play(kind), None);
        for (n, board) in (0..).zip(&boards) {
            begin(&mut disk.tab(), board, n);
            let home = Link::Home(kind).settled(&disk.tab(), noon(n));
            assert_eq!(home, Ok(board.clone().into()));
        }
        let mut other = Disk::default().tab();
        carry(&disk.tab(), &mut other);
        for mut store in [disk.tab(), other] {
            for board in boards.iter().rev() {
                assert_eq!(store.in_play(kind).as_ref(), Some(board));
                let work =
                    with_puzzle!(kind, P => open::<P>(&mut store, board, noon(9)).game().work());
                assert_ne!(work, [], "{}", board.query());
                finish(&mut store, board, 9);
            }
            assert_eq!(store.in_play(kind), None);
        }
    }
}

#[test]
fn a_board_of_a_set_is_resumed_in_its_set_however_many_moves_an_import_brings() {
    let ((mut phone, mut laptop), in_set) = (devices(), &boards(Kind::Path)[2]);
    for n in 0..2 {
        let mut session = open::<game_core::path::Attempt>(&mut phone, in_set, noon(n));
        advance(&mut phone, &mut session, 2, noon(n));
        carry(&phone, &mut laptop);
        assert_eq!(laptop.in_play(Kind::Path).as_ref(), Some(in_set));
    }
}

#[test]
fn looking_at_a_board_does_not_put_it_in_play() {
    let ((mut store, mut other), board) = (devices(), source("?villages=V0AgAAAAs0350"));
    set_timer(&mut store, true);
    let session = open::<game_core::villages::Game>(&mut store, &board, noon(0));
    store.add_time(&session, 1000, noon(0));
    carry(&store, &mut other);
    assert_eq!(
        [store, other].map(|it| it.in_play(Kind::Villages)),
        [None, None]
    );
}

#[test]
fn a_solved_lesson_is_remembered_and_starts_afresh() {
    for &kind in Kind::ALL {
        let mut store = Disk::default().tab();
        for number in 1..=kind.lessons() {
            let lesson = Source::Lesson(kind, number);
            assert!(!store.lesson_solved(kind.name(), number));
            finish(&mut store, &lesson, 0);
            assert!(store.lesson_solved(kind.name(), number));
            let work =
                with_puzzle!(kind, P => open::<P>(&mut store, &lesson, noon(1)).game().work());
            assert_eq!((work, store.in_play(kind)), (vec![], None));
        }
        assert_eq!(store.totals(kind.name()).solved, 0);
    }
}
