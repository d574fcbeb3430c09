use art::draw::Paint;
use art::{Drawn, Scene, Style};
use game_core::path::{self, Attempt, Level};
use game_core::{basin, gauges, villages};
use roxmltree::Document;

use crate::read::{self, all};

fn check<P: Drawn>(board: &P::Board) {
    for style in [Style::Screen, Style::Paper, Style::Thumbnail] {
        let [blank, answer] = [false, true].map(|it| P::still(board, style, it));
        assert_ne!(blank, answer);
        for svg in [blank, answer, P::cover().still(style)] {
            let document = Document::parse(&svg).unwrap();
            for attribute in document.descendants().flat_map(|node| node.attributes()) {
                assert_ne!(attribute.name(), "style");
                if style == Style::Paper && ["fill", "stroke"].contains(&attribute.name()) {
                    let grey = attribute.value().strip_prefix('#').map(str::as_bytes);
                    let is_grey = grey.is_some_and(|it| it[..it.len() / 3].repeat(3) == it);
                    assert!(is_grey || attribute.value() == "none", "{attribute:?}");
                }
            }
            assert_eq!(all(&svg, "ruler", |_| ()).is_empty(), style != Style::Paper);
        }
    }
}

#[test]
fn every_picture_is_xml_with_no_style_and_paper_is_grey_and_ruled() {
    check::<Attempt>(&path::Board::new(Level::new(14, 7).unwrap()));
    check::<villages::Game>(&read::villages());
    check::<basin::Game>(&read::basin(12, "N"));
    check::<gauges::Game>(&read::gauges(1));
}

#[test]
fn text_stays_text() {
    const TEXT: &str = "</text><script>a & b";
    let mut scene = Scene::new("", 1, 0.0);
    scene.add("", (), |svg, ()| {
        svg.text(Paint("note", "", ""), [0, 0], 9, TEXT)
    });
    let read = all(&scene.still(Style::Screen), "note", |it| {
        it.text().map(str::to_owned)
    });
    assert_eq!(read, [Some(TEXT.to_owned())]);
}
