use art::{Drawn, Style, View};
use game_core::Cell;
use game_core::gauges::{Action, Clue, Game};

use crate::read::{self, all, cell, redrawn, stamped, written};

fn picture(game: &Game) -> String {
    game.scene(View::default()).still(Style::Screen)
}

fn open(game: &Game) -> Vec<Cell> {
    game.open_cells(Clue::Total(0))
}

#[test]
fn a_gauge_shows_its_reading_and_what_it_still_needs() {
    let mut game = Game::new(read::gauges(1));
    let (board, mut tags) = (game.board().clone(), String::new());
    for spring in open(&game).into_iter().step_by(3) {
        game.apply(Action::Choose(spring)).unwrap();
        let svg = picture(&game);
        let (reading, need) = (written(&svg, "reading"), written(&svg, "need"));
        for gauge in board.setup().gauges() {
            let placed = game.springs_above(Clue::Gauge(gauge)).len() as i32;
            let short = i32::from(gauge.reading) - placed;
            let tag = match short {
                ..=-1 => format!("−{}", -short),
                1.. if placed > 0 => format!("+{short}"),
                _ => String::new(),
            };
            assert_eq!(reading(gauge.cell), gauge.reading.to_string());
            assert_eq!(need(gauge.cell), tag);
            assert_eq!(stamped(&svg, "dial-met").contains(&gauge.cell), short == 0);
            tags += &tag;
        }
    }
    assert!(tags.contains('+') && tags.contains('−'));
}

#[test]
fn gold_has_no_number_that_looks_like_a_reading() {
    let board = read::gauges(1);
    let svg = Game::still(&board, Style::Screen, false);
    let mut gold = board.setup().gold().unwrap();
    gold.retain(|&at| board.setup().gauges().all(|gauge| gauge.cell != at));
    assert_eq!(stamped(&svg, "droplet"), gold);
    let font = |text: roxmltree::Node| text.attribute("font-size").unwrap().parse::<u8>().unwrap();
    assert!(all(&svg, "height", font).iter().max() < all(&svg, "reading", font).iter().min());
    let height = written(&svg, "height");
    for at in gold {
        assert_eq!(height(at), board.terrain().height(at).to_string());
    }
}

#[test]
fn each_open_cell_bears_the_emblems_of_the_chosen_clues_that_it_feeds() {
    for seed in 0..3 {
        let mut game = Game::new(read::gauges(seed));
        game.apply(Action::CrossOutDryLand).unwrap();
        let mut clues = Vec::from_iter(game.board().setup().gauges().map(Clue::Gauge));
        clues.sort_by_key(|&clue| usize::MAX - game.open_cells(clue).len());
        for chosen in 1..=3 {
            let at = clues[chosen - 1].cell().unwrap();
            game.apply(Action::Choose(at)).unwrap();
            let svg = picture(&game);
            let data = all(&svg, "emblem", |it| it.attribute("d").unwrap().to_owned());
            let stamps = data.concat();
            // Each emblem is known by its shape alone. A clue's own is in its corner.
            let emblems = |at: Cell| {
                let here = stamps.split('M').skip(1).filter_map(|stamp| {
                    let (place, shape) = stamp.split_once('m')?;
                    let (x, y) = place.trim().split_once(' ')?;
                    let shape = shape.rsplit('m').next();
                    shape.filter(|_| cell([x, y].map(|it| it.parse().unwrap())) == at)
                });
                Vec::from_iter(here)
            };
            let mut regions = Vec::new();
            for at in open(&game) {
                let fed = clues[..chosen]
                    .iter()
                    .filter(|&&it| game.open_cells(it).contains(&at));
                let wanted = Vec::from_iter(fed.flat_map(|clue| emblems(clue.cell().unwrap())));
                assert_eq!(emblems(at), wanted, "{at}");
                regions.push((wanted, at));
            }
            regions.retain(|it| !it.0.is_empty());
            regions.sort();
            let count = written(&svg, "count");
            for region in regions.chunk_by(|one, other| one.0 == other.0) {
                let tags = String::from_iter(region.iter().map(|it| count(it.1)));
                assert_eq!(tags, format!("×{}", region.len()));
            }
            let own = clues[..chosen]
                .iter()
                .map(|it| emblems(it.cell().unwrap())[0]);
            assert_eq!(std::collections::BTreeSet::from_iter(own).len(), chosen);
        }
    }
}

#[test]
fn pointing_at_a_cell_lights_the_clues_that_its_water_reaches_and_nothing_else_changes() {
    let game = Game::new(read::gauges(1));
    let (board, before) = (game.board(), game.scene(View::default()));
    for at in open(&game) {
        let scene = game.scene(View {
            pointed: Some(at),
            ..View::default()
        });
        let svg = scene.still(Style::Screen);
        let mut lit = board.terrain().river(at);
        lit.retain(|&wet| wet == at || board.setup().clue_at(wet).is_some());
        lit.sort();
        assert_eq!(stamped(&svg, "halo"), lit);
        assert_eq!(redrawn(&before, scene), ["working fed"]);
    }
}

#[test]
fn lifting_a_spring_leaves_the_others_as_they_were() {
    let mut game = Game::new(read::gauges(1));
    let springs = open(&game);
    for &spring in &springs[..3] {
        game.apply(Action::Choose(spring)).unwrap();
    }
    let before = game.scene(View::default());
    game.apply(Action::Choose(springs[0])).unwrap();
    let layers = redrawn(&before, game.scene(View::default()));
    assert!(
        layers.iter().all(|it| ["figures", "signs"].contains(it)),
        "{layers:?}"
    );
}

#[test]
fn giving_up_strikes_the_wrong_springs_and_shows_the_missing_ones() {
    let mut game = Game::new(read::gauges(1));
    let answer = game.board().springs().to_vec();
    let wrong = open(&game).into_iter().find(|at| !answer.contains(at));
    for spring in [answer[0], wrong.unwrap()] {
        game.apply(Action::Choose(spring)).unwrap();
    }
    assert_eq!(stamped(&picture(&game), "strike"), []);
    game.apply(Action::GiveUp).unwrap();
    assert_eq!(stamped(&picture(&game), "strike"), wrong.as_slice());
    assert_eq!(stamped(&picture(&game), "answer"), answer[1..]);
}
