//! The look of each shape on a map. `style/art.css` adds the dark theme and motion.
//!
//! On paper, sea is hatched, gold is a heavy square and dry shore is dotted.

use crate::draw::Paint;

pub const SEA: Paint = Paint("sea", "fill='#4b9bcb'", "fill='#fff'");
pub const SEA_LINES: Paint = Paint("sea-lines", "", "stroke='#aaa' stroke-width='2'");
pub const SHALLOWS: Paint = Paint("shallows", "stroke='#69b3dc' stroke-width='52'", "");
pub const SURF: Paint = Paint(
    "surf",
    "stroke='#b5e2f3' stroke-width='16'",
    "stroke='#fff' stroke-width='16'",
);
pub const COAST: Paint = Paint(
    "coast",
    "fill='currentColor' stroke='#f7efd2' stroke-width='7'",
    "fill='#fff' stroke='#000' stroke-width='3'",
);
pub const SHADE: Paint = Paint(
    "shade",
    "fill='#32371e' fill-opacity='.14' transform='translate(4 6)'",
    "",
);
pub const TERRACE: Paint = Paint(
    "terrace",
    "fill='currentColor' stroke='#fff' stroke-opacity='.3' stroke-width='1.5'",
    "",
);
pub const DUSK: Paint = Paint("dusk", "", "");
pub const GRATICULE: Paint = Paint(
    "graticule",
    "stroke='#1e321e' stroke-opacity='.11' stroke-width='1.5'",
    "stroke='#999' stroke-width='1.5'",
);
pub const WALL: Paint = Paint(
    "wall",
    "fill='#77727f'",
    "fill='#fff' stroke='#000' stroke-width='3'",
);
pub const PEAKS: Paint = Paint("peaks", "fill='#aaa3ad'", "fill='#555'");
pub const SNOW: Paint = Paint(
    "snow",
    "fill='#fff'",
    "fill='#fff' stroke='#555' stroke-width='1.5'",
);

pub const LEVEL: Paint = Paint(
    "level",
    "stroke='#8a4a22' stroke-width='9'",
    "stroke='#000' stroke-width='9'",
);
pub const FAINT_LEVEL: Paint = Paint(
    "level",
    "stroke='#8a4a22' stroke-opacity='.6' stroke-width='5'",
    "stroke='#000' stroke-width='5'",
);
pub const ARROWS: Paint = Paint(
    "arrows",
    "stroke='#12263f' stroke-opacity='.62' stroke-width='3.5'",
    "stroke='#000' stroke-width='3.5'",
);
pub const FLOW: Paint = Paint("arrows", "fill='#17466e' fill-opacity='.85'", "fill='#000'");
pub const HEIGHT: Paint = Paint("height", "fill='#12263f'", "fill='#000'");
// A height in the corner of a clue, on a patch of its own.
pub const CORNER: Paint = Paint("height", "fill='#12263f'", "fill='#000'");
pub const PATCH: Paint = Paint("patch", "fill='#fff' fill-opacity='.75'", "fill='#fff'");

pub const WASH: Paint = Paint("wash", "fill='#d3eeff' fill-opacity='.5'", "");
pub const POURED: Paint = Paint(
    "wash",
    "fill='#fff' fill-opacity='.5' stroke='#14599e' stroke-width='3' stroke-dasharray='7 9'",
    "",
);
pub const BANKS: Paint = Paint(
    "banks",
    "stroke='currentColor' stroke-opacity='.45' stroke-width='3'",
    "stroke='#000' stroke-opacity='.45' stroke-width='3'",
);
pub const STREAM: Paint = Paint("stream", "fill='currentColor'", "fill='#c4c4c4'");
pub const THREAD: Paint = Paint(
    "thread",
    "stroke='#fff' stroke-opacity='.62' stroke-width='3.5'",
    "stroke='#fff' stroke-opacity='.62' stroke-width='3.5'",
);
pub const DROP: Paint = Paint(
    "drop",
    "fill='currentColor' stroke='#fff' stroke-width='5'",
    "fill='#000' stroke='#fff' stroke-width='5'",
);
pub const DROP_HEIGHT: Paint = Paint("height", "fill='#fff'", "fill='#fff'");
pub const BADGE: Paint = Paint(
    "badge",
    "fill='#fff' stroke='currentColor' stroke-width='3'",
    "fill='#fff' stroke='#000' stroke-width='3'",
);
pub const NUMBER: Paint = Paint(
    "number",
    "fill='#12263f' font-weight='700'",
    "fill='#000' font-weight='700'",
);
pub const STRIKE_EDGE: Paint = Paint("strike-edge", "stroke='#fff' stroke-width='19'", "");
pub const STRIKE: Paint = Paint(
    "strike",
    "stroke='#c81e1e' stroke-width='11'",
    "stroke='#000' stroke-width='11'",
);

pub const GOLD: Paint = Paint(
    "gold",
    "fill='#ffdd5e' stroke='#9a6a00' stroke-width='4'",
    "fill='#e2e2e2' stroke='#000' stroke-width='7'",
);
pub const GOLD_MET: Paint = Paint(
    "gold-met",
    "fill='#fff' fill-opacity='.4' stroke='#d9a514' stroke-width='5'",
    "fill='#e2e2e2' stroke='#000' stroke-width='7'",
);
pub const DROPLET: Paint = Paint(
    "droplet",
    "fill='#fff6d1' stroke='#9a6a00' stroke-width='4'",
    "",
);
pub const DRY: Paint = Paint(
    "dry",
    "fill='#f8eed6' fill-opacity='.56' stroke='#7a6238' stroke-width='4' stroke-dasharray='0 11.25'",
    "stroke='#444' stroke-width='4' stroke-dasharray='0 11.25'",
);
pub const HAZE: Paint = Paint(
    "haze",
    "stroke='#eef2f8' stroke-opacity='.22' stroke-width='50'",
    "",
);
pub const MIST: Paint = Paint(
    "mist",
    "fill='#eef2f8' fill-opacity='.66' stroke='#eef2f8' stroke-opacity='.28' stroke-width='22'",
    "",
);
pub const WISPS: Paint = Paint(
    "wisps",
    "stroke='#9cabc1' stroke-width='3.5'",
    "stroke='#777' stroke-width='3.5'",
);
pub const TICKED: Paint = Paint(
    "ticked",
    "fill='#3f8a63' stroke='#fff' stroke-width='3'",
    "",
);
pub const TICK: Paint = Paint("tick", "stroke='#fff' stroke-width='4'", "");

pub const DIAL: Paint = Paint(
    "dial",
    "fill='#fff' stroke='#12263f' stroke-width='6'",
    "fill='#fff' stroke='#000' stroke-width='6'",
);
pub const DIAL_MET: Paint = Paint(
    "dial-met",
    "fill='#e3eeea' fill-opacity='.8' stroke='#5b7d6e' stroke-width='3'",
    "fill='#fff' stroke='#000' stroke-width='6'",
);
pub const DIAL_OVER: Paint = Paint(
    "dial-over",
    "fill='#c81e1e'",
    "fill='#fff' stroke='#000' stroke-width='6'",
);
pub const BURST: Paint = Paint("burst", "fill='#c81e1e' stroke='#fff' stroke-width='3'", "");
pub const DEPTH: Paint = Paint("depth", "fill='#a4d9f8'", "");
pub const READING: Paint = Paint(
    "reading",
    "fill='#12263f' font-weight='700'",
    "fill='#000' font-weight='700'",
);
pub const READING_MET: Paint = Paint("reading", "fill='#4a6359'", "fill='#000' font-weight='700'");
pub const READING_OVER: Paint = Paint(
    "reading",
    "fill='#fff' font-weight='700'",
    "fill='#000' font-weight='700'",
);
pub const NEED_TAG: Paint = Paint(
    "need-tag",
    "fill='#12263f' stroke='#fff' stroke-width='3'",
    "",
);
pub const NEED: Paint = Paint("need", "fill='#fff' font-weight='700'", "");
pub const ASIDE: Paint = Paint("aside", "opacity='.62'", "opacity='1'");

pub const DIM: Paint = Paint("dim", "fill='#55657a' fill-opacity='.72'", "");
pub const LIT: Paint = Paint(
    "lit",
    "fill='currentColor' stroke='#fff' stroke-width='4'",
    "fill='#e2e2e2' stroke='#000' stroke-width='4'",
);
pub const EMBLEM: Paint = Paint("emblem", "fill='currentColor'", "fill='#000'");
pub const CHOSEN: Paint = Paint(
    "chosen",
    "fill='currentColor' stroke='#fff' stroke-width='5'",
    "stroke='#000' stroke-width='5'",
);
pub const COUNT_TAG: Paint = Paint(
    "count-tag",
    "fill='#fff' stroke='#12263f' stroke-width='3'",
    "fill='#fff' stroke='#12263f' stroke-width='3'",
);
pub const COUNT: Paint = Paint(
    "count",
    "fill='#12263f' font-weight='700'",
    "fill='#12263f' font-weight='700'",
);
pub const HALO_EDGE: Paint = Paint("halo-edge", "stroke='#12263f' stroke-width='15'", "");
pub const HALO: Paint = Paint("halo", "stroke='#5cf2ff' stroke-width='8'", "");

pub const VEIL: Paint = Paint("veil", "fill='#c3c8cc' fill-opacity='.74'", "");
pub const CROSS: Paint = Paint(
    "cross",
    "stroke='#3b4659' stroke-width='4.5'",
    "stroke='#000' stroke-width='4.5'",
);
pub const PAINT: Paint = Paint("paint", "fill='currentColor' fill-opacity='.9'", "");
pub const MOTIF_EDGE: Paint = Paint("motif-edge", "stroke='currentColor' stroke-width='17'", "");
pub const MOTIF: Paint = Paint("motif", "stroke='currentColor'", "");
pub const AREA: Paint = Paint(
    "area",
    "fill='#12263f' fill-opacity='.1' stroke='#12263f' stroke-width='5'",
    "fill='#000' fill-opacity='.14' stroke='#000' stroke-width='5'",
);
pub const GLOW: Paint = Paint("glow", "stroke='#fff' stroke-width='15'", "");
pub const HINT: Paint = Paint(
    "hint",
    "stroke='#8a1fc9' stroke-width='7' stroke-dasharray='16 13'",
    "stroke='#000' stroke-width='7' stroke-dasharray='16 13'",
);
pub const WRONG: Paint = Paint(
    "wrong",
    "fill='#ffe3df' stroke='#c81e1e' stroke-width='9'",
    "fill='#fff' stroke='#000' stroke-width='6'",
);
pub const SOURCE: Paint = Paint(
    "source",
    "fill='#fff' stroke='#14599e' stroke-width='7'",
    "fill='#fff' stroke='#000' stroke-width='7'",
);
pub const ANSWER: Paint = Paint(
    "answer",
    "fill='#fff' stroke='#0b5cad' stroke-width='6' stroke-dasharray='11 12'",
    "fill='#fff' stroke='#000' stroke-width='6' stroke-dasharray='11 12'",
);
pub const ARMED: Paint = Paint("armed", "stroke='#0b5cad' stroke-width='8'", "");
pub const CROSS_ON_DIM: Paint = Paint(
    "cross",
    "stroke='#dfe5ec' stroke-width='5'",
    "stroke='#000' stroke-width='4.5'",
);
