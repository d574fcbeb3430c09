//! The swatches of a legend, drawn with the map's own shapes and paints.

use game_core::Cell;

use super::{GaugeMark, clues, land, lights::Region, paints, shapes, signs, water};
use crate::draw::{Paint, Pen, SQUARE, Svg};
use crate::{Scene, Style};

const CELL: Cell = Cell::new(0, 0);

/// Something that a legend can explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Height,
    Level,
    Flow,
    Gold,
    GoldAmongGauges,
    Dry,
    Mist,
    Spring,
    Struck,
    Wrong,
    RuledOut,
    /// In a colour from 0 to 2.
    Note(usize),
    Catchment,
    /// The open cells of the chosen clues whose slots are these bits.
    Lit(u8),
    /// A clue that the cell pointed at feeds.
    Fed,
    /// With its reading alone.
    Gauge,
    GaugeShort,
    GaugeMet,
    GaugeOver,
    Sea,
    Wall,
}

impl Key {
    pub fn swatch(self, style: Style) -> String {
        let mut scene = Scene::new("art-map", 1, 0.0);
        scene.add("key", self, |svg, key| key.draw(svg));
        scene.still(style)
    }

    fn draw(self, svg: &mut Svg) {
        let pen = |shape: &str| Pen::stamp([CELL], shape);
        if !matches!(self, Key::Lit(_)) {
            svg.tinted(paints::TERRACE, land::COLOURS[3], &pen(SQUARE));
        }
        let parts: &[_] = match self {
            Key::Height => {
                for (x, tint) in [(-50, 0), (-25, 4), (0, 8), (25, 11)] {
                    let band = pen(&format!("m{x}-50h25v100h-25z"));
                    svg.tinted(paints::TERRACE, land::COLOURS[tint], &band);
                }
                &[]
            }
            Key::Level => &[(paints::LEVEL, "m0-35v70")],
            Key::Flow => &[(paints::FLOW, "m-18-26l42 26l-42 26z")],
            Key::Gold => &[(paints::GOLD, shapes::TILE)],
            Key::GoldAmongGauges => &[
                (paints::GOLD, shapes::TILE),
                (paints::DROPLET, shapes::DROPLET),
            ],
            Key::Struck => &[
                (paints::STRIKE_EDGE, shapes::STRIKE),
                (paints::STRIKE, shapes::STRIKE),
            ],
            Key::Fed => &[
                (paints::HALO_EDGE, shapes::TILE),
                (paints::HALO, shapes::TILE),
            ],
            Key::Dry => &[(paints::DRY, shapes::TILE)],
            Key::Mist => &[(paints::MIST, SQUARE), (paints::WISPS, shapes::WISPS)],
            Key::Spring => return svg.tinted(paints::DROP, water::HUES[0][1], &pen(shapes::DROP)),
            Key::Wrong => &[(paints::WRONG, shapes::OCTAGON)],
            Key::RuledOut => &[(paints::VEIL, SQUARE), (paints::CROSS, shapes::CROSS)],
            Key::Note(colour) => {
                let notes = [0, 1, 2].map(|it| Vec::from_iter((it == colour).then_some(CELL)));
                return signs::draw_notes(svg, 1, &notes);
            }
            Key::Catchment => &[(paints::AREA, shapes::FRAME)],
            Key::Lit(slots) => {
                let cells = vec![CELL];
                // Enlarged, as a swatch is smaller than a cell.
                let zoom = Paint("lit", "transform='matrix(1.5 0 0 1.5 -25 -25)'", " ");
                let region = Region { slots, cells };
                return svg.group(zoom, &mut |svg| region.draw(svg, 1));
            }
            Key::Gauge => return gauge(svg, None),
            Key::GaugeShort => return gauge(svg, Some(1)),
            Key::GaugeMet => return gauge(svg, Some(2)),
            Key::GaugeOver => return gauge(svg, Some(3)),
            Key::Sea => &[(paints::SEA, SQUARE), (paints::SEA_LINES, shapes::HATCH)],
            Key::Wall => &[
                (paints::WALL, SQUARE),
                (paints::PEAKS, "m0-32l40 64h-80z"),
                (paints::SNOW, "m0-32l17 27l-9-3l-8 8l-8-8l-9 3z"),
            ],
        };
        for &(paint, shape) in parts {
            svg.path(paint, &pen(shape));
        }
    }
}

fn gauge(svg: &mut Svg, placed: Option<u8>) {
    const FITTED: &str = "transform='translate(-2 18)scale(.84)'";
    let gauge = GaugeMark {
        cell: CELL,
        reading: 2,
        placed,
    };
    svg.group(Paint("gauge", FITTED, FITTED), &mut |svg| {
        clues::draw_gauge(svg, gauge, false);
    });
}
