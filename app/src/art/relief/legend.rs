//! The key to the map, drawn with the map's own shapes and styles.

use game_core::Cell;
use leptos::prelude::*;

use super::figures::Gauge;
use super::marks::{Fill, GaugeMark};
use super::shapes;
use crate::i18n::t;

/// Something that a legend can explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Height,
    Level,
    Gold,
    Dry,
    Mist,
    Spring,
    Wrong,
    RuledOut,
    Note,
    Catchment,
    /// On paper, where a gauge has no state.
    Gauge,
    GaugeShort,
    GaugeMet,
    GaugeOver,
    Sea,
    Wall,
}

const SQUARE: &str = "m-50-50h100v100h-100z";

impl Key {
    fn name(self) -> String {
        match self {
            Key::Height => t!(map_key_height),
            Key::Level => t!(map_key_level),
            Key::Gold => t!(map_key_gold),
            Key::Dry => t!(map_key_dry),
            Key::Mist => t!(map_key_mist),
            Key::Spring => t!(map_key_spring),
            Key::Wrong => t!(map_key_wrong),
            Key::RuledOut => t!(map_key_ruled_out),
            Key::Note => t!(map_key_note),
            Key::Catchment => t!(map_key_catchment),
            Key::Gauge => t!(pack_key_gauge),
            Key::GaugeShort => t!(map_key_gauge_short),
            Key::GaugeMet => t!(map_key_gauge_met),
            Key::GaugeOver => t!(map_key_gauge_over),
            Key::Sea => t!(map_key_sea),
            Key::Wall => t!(map_key_wall),
        }
    }

    /// The class and shape of each part of its picture, bottom first.
    fn parts(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Key::Height => &[
                ("tint-0", SQUARE),
                ("tint-4", "m-25-50h75v100h-75z"),
                ("tint-8", "m0-50h50v100h-50z"),
                ("tint-11", "m25-50h25v100h-25z"),
            ],
            Key::Level => &[("level", "m0-35v70")],
            Key::Gold => &[("gold", shapes::TILE)],
            Key::Dry => &[("dry", shapes::TILE)],
            Key::Mist => &[("mist", SQUARE), ("wisps", shapes::WISPS)],
            Key::Spring => &[("drop", shapes::DROP)],
            Key::Wrong => &[("wrong", shapes::OCTAGON)],
            Key::RuledOut => &[("dimmed", SQUARE), ("cross", shapes::CROSS)],
            Key::Note => &[("paint", SQUARE), ("motif", shapes::NOTES[0])],
            Key::Catchment => &[("area", SQUARE), ("hatch", shapes::HATCHES[0])],
            Key::Sea => &[("sea", SQUARE), ("sea-lines", shapes::HATCHES[0])],
            Key::Wall => &[
                ("wall", SQUARE),
                ("peaks", "m0-32l40 64h-80z"),
                ("snow", "m0-32l17 27l-9-3l-8 8l-8-8l-9 3z"),
            ],
            Key::Gauge | Key::GaugeShort | Key::GaugeMet | Key::GaugeOver => &[],
        }
    }

    fn gauge(self) -> Option<GaugeMark> {
        let fill = match self {
            Key::Gauge | Key::GaugeShort => Fill::Short,
            Key::GaugeMet => Fill::Met,
            Key::GaugeOver => Fill::Over,
            _ => return None,
        };
        Some(GaugeMark {
            cell: Cell::new(0, 0),
            reading: 2,
            fill,
        })
    }
}

#[component]
pub fn Legend(keys: &'static [Key]) -> impl IntoView {
    let entry = |&key: &Key| {
        view! {
            <li>
                <svg class="relief-key hue-0 note-0 slot-0" viewBox="0 0 100 100" aria-hidden="true">
                    {key.parts().iter().map(|&(class, shape)| part(class, shape)).collect_view()}
                    {key.gauge().map(|gauge| view! { <g transform="translate(-4 6)"><Gauge gauge placed=1 /></g> })}
                </svg>
                <span>{move || key.name()}</span>
            </li>
        }
    };
    view! {
        <ul class="legend" aria-label=move || t!(map_legend)>
            {keys.iter().map(entry).collect_view()}
        </ul>
    }
}

/// The colour and pattern of a note, from 0 to 2, for the tool that paints it.
#[component]
pub fn NoteSwatch(colour: u8) -> impl IntoView {
    let motif = shapes::NOTES.get(usize::from(colour));
    view! {
        <svg class=format!("relief-key note-{colour}") viewBox="0 0 100 100" aria-hidden="true">
            {part("paint", SQUARE)}
            {motif.map(|motif| part("motif", motif))}
        </svg>
    }
}

fn part(class: &'static str, shape: &'static str) -> impl IntoView {
    view! { <path class=class d=format!("M50 50{shape}") /> }
}
