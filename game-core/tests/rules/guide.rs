//! The tiny boards, and what the menu suggests.

use game_core::guide::{Cue, Guided, Reason, examples};
use game_core::link::Link;
use game_core::puzzle::{Kind, Puzzle};
use game_core::save::{Moment, Store};
use game_core::source::Source;
use game_core::{Cell, basin, gauges, path, villages};
use proptest::prelude::*;

use crate::support::disk::Disk;
use crate::support::seeded;

/// Taps `slips`, then does as each cue says until the board is solved. Gives the ideas met.
fn follow<P: Guided>(slips: &[Cell], obey: impl Fn(&P, Cue) -> P::Action) -> Vec<&'static str> {
    let mut game = P::new(P::tiny());
    for &cell in slips {
        let (idea, cell) = ("slip", Some(cell));
        _ = game.apply(obey(&game, Cue { idea, cell }));
    }
    let mut ideas = Vec::new();
    while game.cue() != Cue::DONE {
        let cue = game.cue();
        assert!(game.apply(obey(&game, cue)).is_ok(), "{cue:?} is refused");
        ideas.push(cue.idea);
        assert!(ideas.len() < 80, "the cues go round: {ideas:?}");
    }
    assert!(game.finish().is_some());
    ideas.dedup();
    ideas
}

fn follow_all(slips: &[Cell]) -> [Vec<&'static str>; 4] {
    let pour = |game: &basin::Game, cue: Cue| match cue.cell.unwrap() {
        cell if game.board().target().contains(&cell) => basin::Action::Ask(cell),
        cell => basin::Action::Tap(cell),
    };
    let lay = |cue: Cue| cue.cell.map_or(path::Action::Submit, path::Action::Choose);
    let place =
        |cue: Cue| (cue.cell).map_or(gauges::Action::CrossOutDryLand, gauges::Action::Choose);
    [
        follow::<path::Attempt>(slips, |_, cue| lay(cue)),
        follow::<villages::Game>(slips, |_, cue| villages::Action::Toggle(cue.cell.unwrap())),
        follow(slips, pour),
        follow::<gauges::Game>(slips, |_, cue| place(cue)),
    ]
}

#[test]
fn each_tiny_board_teaches_its_ideas_in_order() {
    let ideas = follow_all(&[]).map(|ideas| ideas.join(" "));
    let taught = [
        "start step canal submit",
        "dig canal par",
        "gold pour spring",
        "gauge dry place second",
    ];
    assert_eq!(ideas, taught);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_cues_lead_to_the_answer_after_any_taps(
        taps in prop::collection::vec((0..5_u8, 0..5_u8), 0..60),
    ) {
        follow_all(&Vec::from_iter(taps.into_iter().map(|(row, col)| Cell::new(row, col))));
    }
}

#[test]
fn the_pictures_show_what_their_words_say() {
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
    let paths = examples::<path::Attempt>();
    let ends = paths.each_ref().map(|game| *game.path().last().unwrap());
    assert_eq!(names(&ends), "C1 F4 H8");
    assert_eq!(paths.map(|game| game.used()), [2, 2, 3]);

    let [dry, begun, par] = examples::<villages::Game>();
    assert_eq!(names(&dry.dry_villages()), "B2 D2");
    assert_eq!(names(&begun.wet()), "C4 A5 B5 C5");
    assert!(par.is_at_par() && par.drops() == 3);

    let [solved, asked, spilt] = examples::<basin::Game>();
    assert_eq!(names(solved.locked()), "C3");
    assert_eq!(names(solved.board().target()), "B5 D5");
    assert_eq!(names(asked.asked().as_slice()), "B5");
    assert_eq!(names(&spilt.preview().unwrap().wrong), "A5 E5");

    let [solved, lit, crossed] = examples::<gauges::Game>();
    assert!(solved.is_solved());
    assert_eq!(names(&crossed.open_cells(lit.pins()[0].1)), "B3 C3");
}

#[test]
fn a_tiny_board_returns_only_to_a_board_of_this_site() {
    for query in [
        "?screen=daily-gauges&date=2027-03-01",
        "?code=B0B0bgTL9",
        "?screen=run",
    ] {
        let board = Link::parse(query).unwrap().source().unwrap();
        let tiny = Source::Tiny(Box::new(board.clone()));
        assert_eq!(
            Link::parse(&tiny.query()).unwrap().source().as_ref(),
            Some(&tiny)
        );
        assert_eq!(tiny.kind(), board.kind());
        assert_eq!(tiny.next().as_deref(), Some(query));
    }
    assert_eq!(
        Link::parse("?tiny=1&back=https://example.org"),
        Ok(Link::Menu)
    );
}

const NOON: i64 = 1_803_902_400_000;

fn on(day: i64) -> Moment {
    Moment::new(NOON + day * 86_400_000, 0)
}

fn solve(store: &mut Store, source: &Source, now: Moment) {
    fn play<P: Puzzle>(
        store: &mut Store,
        source: &Source,
        now: Moment,
        moves: fn(&P) -> Vec<P::Action>,
    ) {
        let board = source.board::<P>().finish().unwrap();
        let mut session = store.open::<P>(board, source.date(), now);
        for action in moves(session.game()) {
            _ = store.play(&mut session, action, now);
        }
    }
    match source.kind() {
        Kind::Path => play(store, source, now, |game: &path::Attempt| {
            let route = game
                .board()
                .cheapest_route()
                .into_iter()
                .map(path::Action::Choose);
            route.chain([path::Action::Submit]).collect()
        }),
        Kind::Villages => play(store, source, now, |game: &villages::Game| {
            let mut shown = game.clone();
            shown.apply(villages::Action::GiveUp).unwrap();
            shown
                .answer()
                .unwrap()
                .into_iter()
                .map(villages::Action::Toggle)
                .collect()
        }),
        Kind::Basin => play(store, source, now, |game: &basin::Game| {
            game.board()
                .springs()
                .iter()
                .copied()
                .map(basin::Action::Tap)
                .collect()
        }),
        Kind::Gauges => play(store, source, now, |game: &gauges::Game| {
            game.board()
                .springs()
                .iter()
                .copied()
                .map(gauges::Action::Choose)
                .collect()
        }),
    }
}

#[test]
fn the_suggestion_follows_what_the_player_has_done() {
    let mut store = Disk::default().tab();
    let daily = |kind, day| Source::Daily(kind, on(day).date());
    let take = |store: &mut Store, day, reason, source: Source| {
        let suggestion = store.suggestion(on(day)).unwrap();
        assert_eq!((suggestion.reason, &suggestion.source), (reason, &source));
        solve(store, &source, on(day));
    };
    take(
        &mut store,
        0,
        Reason::New,
        Source::Lesson(Kind::Villages, 1),
    );
    for number in 2..=Kind::Villages.lessons() {
        take(
            &mut store,
            0,
            Reason::Learning,
            Source::Lesson(Kind::Villages, number),
        );
    }
    take(&mut store, 0, Reason::Daily, daily(Kind::Villages, 0));
    take(
        &mut store,
        0,
        Reason::Untried,
        Source::coded(Kind::Path, "1").unwrap(),
    );
    take(
        &mut store,
        0,
        Reason::Learning,
        Source::coded(Kind::Path, "2").unwrap(),
    );
    solve(&mut store, &daily(Kind::Path, 0), on(0));
    take(
        &mut store,
        0,
        Reason::Untried,
        Source::Lesson(Kind::Basin, 1),
    );
    assert_eq!(
        store.learning(Kind::Basin),
        Source::Lesson(Kind::Basin, 2).into()
    );
    for kind in [Kind::Basin, Kind::Gauges] {
        solve(&mut store, &daily(kind, 0), on(0));
    }
    assert_eq!(store.suggestion(on(0)), None);

    // Those who have moved on are not sent back to the lessons.
    take(&mut store, 1, Reason::Streak, daily(Kind::Villages, 1));
    store.start_run(7, false, on(1));
    assert_eq!(store.suggestion(on(1)).unwrap().source, Source::Run);
}

#[test]
fn the_tiny_board_is_offered_until_it_is_put_away_or_the_puzzle_solved() {
    let disk = Disk::default();
    let mut store = disk.tab();
    store.put_tiny_away(Kind::Gauges);
    solve(&mut store, &Source::Lesson(Kind::Basin, 1), on(0));
    let offered = Kind::ALL
        .iter()
        .filter(|&&kind| disk.tab().offers_tiny(kind));
    assert!(offered.eq(&[Kind::Path, Kind::Villages]));
    assert!(!store.has_solved(Kind::Gauges));
}
