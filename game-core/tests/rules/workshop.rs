//! Drafts: editing them, keeping them, and starting them from other boards.

use crate::support;

use game_core::basin::CodeError;
use game_core::code::CodeFault;
use game_core::link::LinkError;
use game_core::made::{Made, ReadError, Title, Verdict};
use game_core::puzzle::Grade;
use game_core::save::{Moment, Notice, Store};
use game_core::villages::Tile;
use game_core::workshop::*;
use game_core::{Cell, Date, Side};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use support::disk::Disk;

fn at(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

/// So many minutes into 15 January 2027.
fn minute(number: i64) -> Moment {
    Moment::new(1_799_971_200_000 + number * 60_000, 0)
}

fn blank(kind: Kind) -> Editor {
    Editor::new(Draft::blank(kind))
}

fn paint(editor: &mut Editor, brush: Brush, name: &str) -> Result<Outcome, Refusal> {
    editor.apply(Action::Paint(brush, at(name)))
}

fn drag(editor: &mut Editor, brush: Brush, names: &str) -> Outcome {
    let cells = Vec::from_iter(names.split(' ').map(at));
    let step = |pair: &[Cell]| editor.apply(Action::Stroke(brush, [pair[0], pair[1]]));
    let outcomes: Result<Vec<_>, _> = cells.windows(2).map(step).collect();
    outcomes.unwrap().pop().unwrap()
}

fn relief(editor: &Editor) -> &Relief {
    editor.draft().canvas.relief().unwrap()
}

fn height(editor: &Editor, name: &str) -> u16 {
    relief(editor).terrain().height(at(name))
}

fn verdict(draft: &Draft) -> Verdict {
    draft.canvas.plan().verdict().finish()
}

fn start(text: &str) -> Result<Draft, StartError> {
    Draft::pasted(text, minute(0)).finish()
}

#[test]
fn a_stroke_changes_each_cell_once_and_is_one_undo() {
    let mut editor = blank(Kind::Basin);
    let outcome = drag(&mut editor, Brush::Raise, "A2 B2 C2 B2 A2");
    assert_eq!(outcome, Outcome::Stroke(3));
    assert_eq!(["A2", "B2", "C2"].map(|c| height(&editor, c)), [5, 7, 9]);
    editor.apply(Action::End).unwrap();
    drag(&mut editor, Brush::Raise, "A2 A3");
    assert_eq!(height(&editor, "A2"), 6);
    editor.apply(Action::Undo).unwrap();
    let undone = Outcome::Undone(["A2", "B2", "C2"].map(at).to_vec());
    assert_eq!(editor.apply(Action::Undo), Ok(undone));
    assert_eq!(editor.apply(Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_height_is_typed_in_up_to_two_digits() {
    let mut editor = blank(Kind::Basin);
    let typed = [1, 2, 7, 0, 0, 5].map(|digit| {
        editor.apply(Action::Digit(at("C3"), digit)).unwrap();
        height(&editor, "C3")
    });
    assert_eq!(typed, [1, 12, 7, 70, 0, 5]);
    editor.apply(Action::Digit(at("D3"), 9)).unwrap();
    let undone = [(); 4].map(|()| {
        editor.apply(Action::Undo).unwrap();
        height(&editor, "C3")
    });
    assert_eq!(undone, [5, 0, 70, 12]);
}

#[test]
fn springs_and_gauges_keep_to_their_ground() {
    let mut editor = blank(Kind::Gauges);
    let refusal = paint(&mut editor, Brush::Spring, "A4");
    assert_eq!(refusal, Err(Refusal::NotInland(at("A4"))));
    for name in ["D4", "C4", "B4"] {
        paint(&mut editor, Brush::Spring, name).unwrap();
    }
    paint(&mut editor, Brush::Gauge, "B4").unwrap();
    assert_eq!(relief(&editor).springs(), ["C4", "D4"].map(at));
    assert_eq!(relief(&editor).readings()[at("B4").index(7)], 2);
    paint(&mut editor, Brush::Sea, "B4").unwrap();
    assert_eq!(relief(&editor).gauges(), []);
    let refusal = paint(&mut editor, Brush::Gauge, "B4");
    assert_eq!(refusal, Err(Refusal::Sea(at("B4"))));

    let Verdict::Undrained { cell, is_lake, .. } = verdict(editor.draft()) else {
        panic!("B4 is cut off from the ocean");
    };
    assert_eq!((cell, is_lake), (at("B4"), true));
    assert_eq!(editor.apply(Action::Fill), Ok(Outcome::Filled(vec![cell])));
    assert_eq!(editor.apply(Action::Fill), Err(Refusal::NothingToFill));
    let walls = Side::ALL.map(|side| editor.apply(Action::Wall(side, true)).err());
    assert_eq!(walls, [None, None, None, Some(Refusal::LastOcean)]);
}

#[test]
fn the_well_moves_and_strokes_pass_under_villages() {
    let mut editor = blank(Kind::Villages);
    let [well, village] = [Tile::Well, Tile::Village].map(Brush::Tile);
    let placed = ["A1", "B1", "C1", "D1", "E1", "F1"].map(|c| paint(&mut editor, village, c).err());
    assert_eq!(placed[4..], [None, Some(Refusal::TooManyVillages(5))]);
    paint(&mut editor, well, "A2").unwrap();
    paint(&mut editor, well, "F1").unwrap();
    let outcome = drag(&mut editor, Brush::Tile(Tile::Rock), "E1 F1 G1");
    assert_eq!(outcome, Outcome::Stroke(1));
    let land = editor.draft().canvas.landscape().unwrap();
    assert_eq!(land.cells(Tile::Well), [at("F1")]);
}

#[test]
fn passing_through_a_smaller_size_loses_nothing() {
    let mut editor = blank(Kind::Basin);
    editor.apply(Action::Resize(9)).unwrap();
    assert_eq!(height(&editor, "E5"), 18, "a blank board stays a hill");
    paint(&mut editor, Brush::Spring, "G7").unwrap();
    editor.apply(Action::Wall(Side::East, true)).unwrap();
    let before = editor.draft().clone();
    let outcome = editor.apply(Action::Resize(6));
    assert_eq!(outcome, Ok(Outcome::Resized { size: 6, lost: 1 }));
    editor.apply(Action::Resize(11)).unwrap();
    assert_eq!(relief(&editor).springs(), [at("G7")]);
    assert_eq!(["K5", "E11"].map(|name| height(&editor, name)), [12, 0]);
    editor.apply(Action::Undo).unwrap();
    assert_eq!(*editor.draft(), before);
}

#[test]
fn a_draft_starts_from_any_board() {
    for (&kind, grade) in Kind::ALL.iter().zip(Grade::ALL) {
        let mut draft = Draft::generated(kind, grade, 7).finish().unwrap();
        let Verdict::Ready {
            board,
            grade: found,
        } = verdict(&draft)
        else {
            panic!("{kind:?}");
        };
        assert_eq!((draft.canvas.kind(), found), (kind, Some(grade)));
        draft.title = Title::new("Île & <b>");
        let title = draft.title.clone();
        let query = Made { board, title }.envelope().workshop_query();
        assert_eq!(start(&query), Ok(draft));
        let cut = Err(StartError::Link(LinkError::Made(ReadError::CutShort)));
        assert_eq!(start(&query[..45]), cut);
    }
    for (text, kind) in [
        (" “B0B0bgTL9”.\n", Kind::Basin),
        ("Board code: V0AgAAAAc1161", Kind::Villages),
        (
            "Try https://x.test/?villages=V0AgAAAAc1161 now!",
            Kind::Villages,
        ),
        (
            "https://x.test/?screen=daily-gauges&date=2026-01-05",
            Kind::Gauges,
        ),
        ("https://x.test/?screen=lesson&lesson=2", Kind::Basin),
        ("https://x.test/?atlas=sicily-2", Kind::Gauges),
        ("?screen=daily-villages", Kind::Villages),
        ("?screen=villages-lesson&lesson=1", Kind::Villages),
    ] {
        assert_eq!(start(text).map(|draft| draft.canvas.kind()), Ok(kind));
    }
    let link = StartError::Link;
    let later = Date::parse("2030-01-01").unwrap();
    for (text, error) in [
        ("", link(LinkError::NoCode)),
        ("B0B0bgTL", link(CodeError::Length(8).into())),
        ("V0AgAAAAc1162", link(CodeFault::Changed.into())),
        (
            "https://x.test/?villages=V0AgAA",
            link(CodeFault::CutShort.into()),
        ),
        ("https://x.test/?path=3", StartError::NoBoard),
        (
            "?screen=daily-basin&date=2030-01-01",
            StartError::NotBegun(later),
        ),
    ] {
        assert_eq!(start(text), Err(error), "{text}");
    }
}

/// A Basin draft with a spring on `name`, saved at that minute.
fn saved(store: &mut Store, name: &str, number: i64) -> Desk {
    let blank = Draft::blank(Kind::Basin);
    let mut desk = Desk::start(store, blank, number as u64, minute(number));
    paint(&mut desk.editor, Brush::Spring, name).unwrap();
    assert!(!desk.save(store, minute(number)));
    desk
}

#[test]
fn opening_a_draft_is_no_change_and_an_equal_one_is_reused() {
    let mut store = Store::new(None);
    Desk::latest(&store, 0).save(&mut store, minute(0));
    assert_eq!(store.drafts(), [], "a blank draft is not kept");
    let [one, two] = [("C3", 1), ("D4", 2)].map(|(name, at)| saved(&mut store, name, at));
    let before = store.export();
    let mut opened = Desk::open(&store, one.id()).unwrap();
    opened.save(&mut store, minute(3));
    let again = Desk::start(&mut store, one.draft().clone(), 9, minute(4));
    assert_eq!((again.id(), store.export()), (one.id(), before));
    assert_eq!(Desk::latest(&store, 9).id(), two.id());
}

#[test]
fn an_older_copy_overwrites_nothing() {
    let disk = Disk::default();
    let mut here = saved(&mut disk.tab(), "C3", 0);
    let mut stale = here.clone();
    let mut there = Desk::open(&disk.tab(), here.id()).unwrap();
    paint(&mut there.editor, Brush::Raise, "D4").unwrap();
    there.save(&mut disk.tab(), minute(1));

    assert!(!here.save(&mut disk.tab(), minute(2)));
    assert!(here.catch_up(&disk.tab()) && !here.catch_up(&disk.tab()));
    assert_eq!(here.draft(), there.draft());
    assert!(here.editor.can_undo());

    paint(&mut stale.editor, Brush::Lower, "B2").unwrap();
    assert!(stale.save(&mut disk.tab(), minute(3)));
    let drafts = Vec::from_iter(disk.tab().drafts().into_iter().map(|kept| kept.document));
    assert_eq!(
        drafts,
        [stale, there].map(|desk| Some(desk.draft().clone()))
    );
}

#[test]
fn a_deleted_draft_comes_back_by_undo_and_not_by_an_import() {
    let mut store = Store::new(None);
    let desk = saved(&mut store, "C3", 0);
    let (listed, file) = (store.drafts(), store.export());
    store.remove_draft(desk.id());
    store.import(file.as_bytes(), minute(1)).unwrap();
    assert_eq!(
        (store.drafts(), store.removed_drafts()),
        (vec![], listed.clone())
    );
    store.restore_draft(desk.id());
    assert_eq!((store.drafts(), store.removed_drafts()), (listed, vec![]));
}

#[test]
fn gauges_and_mist_outlast_a_spell_as_basin_and_a_reload() {
    let (mut editor, mut store) = (blank(Kind::Gauges), Store::new(None));
    paint(&mut editor, Brush::Gauge, "B2").unwrap();
    editor.apply(Action::Mist(true)).unwrap();
    let before = editor.draft().clone();
    editor.apply(Action::Convert(Kind::Basin)).unwrap();
    assert!(editor.draft().canvas.places().is_empty() && !relief(&editor).is_misty());
    assert_eq!(editor.apply(Action::RemoveGauges), Err(Refusal::NoGauges));
    store.put_draft("a", editor.draft(), minute(0));
    let mut editor = Editor::new(store.draft("a").unwrap());
    editor.apply(Action::Convert(Kind::Gauges)).unwrap();
    assert_eq!(*editor.draft(), before);
}

#[test]
fn a_spring_that_adds_no_gold_is_called_spare() {
    let mut editor = blank(Kind::Basin);
    for name in ["C3", "C2"] {
        paint(&mut editor, Brush::Spring, name).unwrap();
    }
    assert_eq!(verdict(editor.draft()), Verdict::Spare(at("C2")));
    editor.apply(Action::Erase(at("C2"))).unwrap();
    assert!(matches!(verdict(editor.draft()), Verdict::Ready { .. }));
}

/// A store that has imported a draft of Gauges with one field replaced.
fn imported(field: &str, value: Value) -> Store {
    let mut store = Store::new(None);
    store.put_draft("a", &Draft::blank(Kind::Gauges), minute(0));
    let mut file: Value = serde_json::from_str(&store.export()).unwrap();
    file["records"]["document:draft:a"]["body"]["gauges"] = json!("B2");
    file["records"]["document:draft:a"]["body"][field] = value;
    let mut store = Store::new(None);
    store
        .import(file.to_string().as_bytes(), minute(1))
        .unwrap();
    store
}

#[test]
fn damage_is_told_from_a_later_release() {
    assert!(imported("springs", json!("C3")).draft("a").is_some());
    for (field, value) in [
        ("rows", json!([])),
        ("rows", json!(vec!["1 1 1 1 100"; 5])),
        ("rows", json!(vec!["1 1 1 1"; 5])),
        ("rows", json!(vec!["0 0 0 0 0"; 5])),
        ("rows", json!(vec![""; 261])),
        ("walls", json!("NESW")),
        ("springs", json!("Z9")),
        ("springs", json!("C3 C3")),
        ("springs", json!("B2")),
        ("gauges", json!("?")),
        ("puzzle", json!("villages")),
    ] {
        let drafts = imported(field, value.clone()).drafts();
        let drafts = Vec::from_iter(drafts.into_iter().map(|kept| kept.document));
        assert_eq!(drafts, [None], "{field}: {value}");
    }
    let mut store = imported("puzzle", json!("tides"));
    assert_eq!(store.drafts(), []);
    assert!(store.take_notices().contains(&Notice::Newer));
}

fn action() -> impl Strategy<Value = Action> {
    let cell = || (0..9u8, 0..9u8).prop_map(|(row, col)| Cell::new(row, col));
    let plain = vec![
        Brush::Raise,
        Brush::Lower,
        Brush::Sea,
        Brush::Spring,
        Brush::Gauge,
    ];
    let brush = prop_oneof![
        4 => select(plain),
        1 => (0..110u16).prop_map(Brush::Height),
        3 => select(&Tile::ALL).prop_map(Brush::Tile),
    ];
    let bare = vec![
        Action::End,
        Action::Fill,
        Action::RemoveGauges,
        Action::Undo,
        Action::Redo,
    ];
    prop_oneof![
        8 => (brush.clone(), cell()).prop_map(|(brush, cell)| Action::Paint(brush, cell)),
        2 => (brush, cell(), cell()).prop_map(|(brush, from, to)| Action::Stroke(brush, [from, to])),
        1 => (cell(), 0..11u8).prop_map(|(cell, digit)| Action::Digit(cell, digit)),
        1 => cell().prop_map(Action::Erase),
        1 => (select(&Side::ALL), any::<bool>()).prop_map(|(side, is)| Action::Wall(side, is)),
        1 => any::<bool>().prop_map(Action::Mist),
        1 => (4..13u8).prop_map(Action::Resize),
        1 => select(Kind::ALL).prop_map(Action::Convert),
        1 => prop::collection::vec(cell(), 0..4).prop_map(Action::AddGauges),
        3 => select(bare),
    ]
}

proptest! {
    #![proptest_config(support::seeded(150))]

    #[test]
    fn any_edits_can_be_saved_judged_and_undone(
        kind in select(Kind::ALL),
        actions in prop::collection::vec(action(), 0..50),
    ) {
        let (mut editor, mut store) = (blank(kind), Store::new(None));
        for action in actions {
            let before = editor.draft().clone();
            if editor.apply(action).is_err() {
                prop_assert_eq!(editor.draft(), &before);
            }
            store.put_draft("a", editor.draft(), minute(0));
            prop_assert_eq!(store.draft("a"), Some(editor.draft().clone()));
        }
        let last = editor.draft().clone();
        if let Verdict::Ready { board, .. } = verdict(&last) {
            prop_assert_eq!(board.plan(), last.canvas.plan());
        }
        let undos = std::iter::from_fn(|| editor.apply(Action::Undo).ok()).count();
        prop_assert_eq!(editor.draft(), &Draft::blank(kind));
        for _ in 0..undos {
            editor.apply(Action::Redo).unwrap();
        }
        prop_assert_eq!(editor.draft(), &last);
    }
}
