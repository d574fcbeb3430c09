//! The look of each shape in a landscape. On paper the ground is white, to pencil on.

use crate::draw::Paint;

pub const GROUND: Paint = Paint("ground", "fill='currentColor'", "fill='#fff'");
pub const VERGE: Paint = Paint("verge", "fill='#210' fill-opacity='.25'", "");
pub const FIELD: Paint = Paint("field", "fill='#5a3c00' fill-opacity='.07'", "");
pub const RULES: Paint = Paint("rules", "", "stroke='#666' stroke-width='1.5'");
pub const FRAME: Paint = Paint("frame", "", "stroke='#000' stroke-width='4'");
pub const TUFT: Paint = Paint("tuft", "stroke='currentColor' stroke-width='2.75'", "");
pub const SCREE: Paint = Paint(
    "scree",
    "fill='#b5b0a8' stroke='#938d84' stroke-width='3'",
    "fill='#fff' stroke='#999' stroke-width='3'",
);
pub const BOULDER: Paint = Paint(
    "boulder",
    "fill='#7d7a78' stroke='#4d4a4a' stroke-width='3'",
    "fill='#ccc' stroke='#000' stroke-width='3'",
);
pub const GLINT: Paint = Paint("glint", "stroke='#c9c6c2' stroke-width='3.5'", "");
pub const COST_TAG: Paint = Paint(
    "cost-tag",
    "stroke='#3d3a3a' stroke-width='31'",
    "stroke='#000' stroke-width='31'",
);
pub const COST: Paint = Paint(
    "cost",
    "fill='#fff' font-weight='600'",
    "fill='#fff' font-weight='600'",
);
pub const THICKET_SHADE: Paint = Paint(
    "thicket-shade",
    "fill='#221900' fill-opacity='.45' transform='translate(0 4)'",
    "",
);
pub const THICKET: Paint = Paint(
    "thicket",
    "fill='currentColor' transform='translate(0 -1.5)'",
    "fill='#555'",
);
pub const EMOJI: Paint = Paint("emoji", "fill='#12263f'", "");

pub const BED_RIM: Paint = Paint(
    "bed-rim",
    "stroke='#5f93bd' stroke-width='62'",
    "stroke='#000' stroke-width='62'",
);
pub const BED: Paint = Paint(
    "bed",
    "stroke='#e4f3fc' stroke-width='52'",
    "stroke='#ddd' stroke-width='54'",
);
pub const TRICKLE: Paint = Paint(
    "trickle",
    "stroke='#5aa7e6' stroke-width='5'",
    "stroke='#000' stroke-width='3'",
);
pub const CANAL_RIM: Paint = Paint(
    "canal-rim",
    "stroke='#d6f0ff' stroke-width='62'",
    "stroke='#000' stroke-width='62'",
);
pub const CANAL: Paint = Paint(
    "canal",
    "stroke='#2f86dd' stroke-width='52'",
    "stroke='#ddd' stroke-width='54'",
);
pub const POND: Paint = Paint(
    "pond",
    "fill='#2f86dd' stroke='#d6f0ff' stroke-width='5'",
    "fill='#ddd' stroke='#000' stroke-width='4'",
);
pub const WAVE: Paint = Paint(
    "wave",
    "stroke='#b5e0ff' stroke-width='4'",
    "stroke='#000' stroke-width='3'",
);
pub const TRENCH_RIM: Paint = Paint(
    "trench-rim",
    "stroke='#5c3d1e' stroke-width='48'",
    "stroke='#000' stroke-width='48'",
);
pub const TRENCH: Paint = Paint(
    "trench",
    "stroke='#a97c4c' stroke-width='38'",
    "stroke='#999' stroke-width='38'",
);
pub const WATER: Paint = Paint("water", "stroke='#2f86dd' stroke-width='34'", "");
pub const CHANNEL_RIM: Paint = Paint(
    "channel-rim",
    "stroke='#036' stroke-width='35'",
    "stroke='#000' stroke-width='18'",
);
pub const CHANNEL: Paint = Paint("channel", "stroke='#fff' stroke-width='23'", "");
pub const CHANNEL_DRY: Paint = Paint(
    "channel-dry",
    "stroke='#e52b1a' stroke-width='23' stroke-dasharray='10 10' stroke-linecap='butt'",
    "",
);
pub const RUSH: Paint = Paint("rush", "stroke='#0aa2f0' stroke-width='25'", "");
pub const RIPPLE: Paint = Paint(
    "ripple",
    "stroke='#fff' stroke-width='6' stroke-dasharray='12 38'",
    "",
);

pub const YARD_RIM: Paint = Paint(
    "yard-rim",
    "stroke='#7b6a58' stroke-width='90'",
    "stroke='#000' stroke-width='90'",
);
pub const YARD: Paint = Paint(
    "yard",
    "stroke='#fffaf0' stroke-width='77'",
    "stroke='#fff' stroke-width='80'",
);
pub const WELL_WALL: Paint = Paint(
    "well-wall",
    "stroke='#036' stroke-width='90'",
    "stroke='#000' stroke-width='90'",
);
pub const WELL: Paint = Paint("well", "stroke='#2f86dd' stroke-width='70'", "");
pub const WELL_DROP: Paint = Paint("well-drop", "fill='#fff'", "fill='#fff'");
pub const GARDEN_RIM: Paint = Paint("garden-rim", "stroke='#1765b8' stroke-width='91'", "");
pub const GARDEN: Paint = Paint("garden", "stroke='#b9ec9c' stroke-width='75'", "");
pub const WALLS: Paint = Paint(
    "walls",
    "fill='#f3d7a3' stroke='#4d3018' stroke-width='3'",
    "fill='#fff' stroke='#000' stroke-width='3'",
);
pub const ROOF: Paint = Paint(
    "roof",
    "fill='#c4502b' stroke='#4d3018' stroke-width='3'",
    "fill='#222' stroke='#000' stroke-width='3'",
);
pub const DOOR: Paint = Paint("door", "fill='#4d3018'", "fill='#222'");
pub const DROP: Paint = Paint("drop", "fill='#1477dc' stroke='#fff' stroke-width='4'", "");
