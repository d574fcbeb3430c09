//! The signs of the map and its legend, as path data that starts at the centre of a cell.

/// Gold and dry shore.
pub const TILE: &str = "m-22-37h44q15 0 15 15v44q0 15-15 15h-44q-15 0-15-15v-44q0-15 15-15z";
/// Round a chosen clue.
pub const FRAME: &str = "m-26-46h52q20 0 20 20v52q0 20-20 20h-52q-20 0-20-20v-52q0-20 20-20z";
/// A cell at fault.
pub const OCTAGON: &str = "m-17-41h34l24 24v34l-24 24h-34l-24-24v-34z";
pub const RING: &str = "m-37 0a37 37 0 1 0 74 0a37 37 0 1 0-74 0z";
/// Mist on the shore.
pub const WISPS: &str = "m-40-33q13-9 26 0t26 0m-24 66q13-9 26 0t26 0";
/// A spring.
pub const DROP: &str = "m0-54c12 15 38 30 38 58a38 38 0 0 1-76 0c0-28 26-43 38-58z";
/// In a corner, on a clue that is met.
pub const TICK: &str = "m26-33l5 5l9-10";
/// The disc behind a sign in the corner.
pub const BADGE: &str = "m18-33a15 15 0 1 0 30 0a15 15 0 1 0-30 0z";
/// In a corner, on a cell that is ruled out.
pub const CROSS: &str = "m-40-40l16 16m0-16l-16 16";
/// A gauge stands a little up and to the right, which leaves a corner for the height.
pub const GAUGE: &str = "m4-45l34 19v40l-34 19l-34-19v-40z";
/// Behind a gauge that is over its reading.
pub const BURST: &str = "m4-61l12 12l16-4l3 16l16 4l-5 16l12 10l-12 11l5 16l-16 4l-3 16l-16-4\
                         l-12 12l-12-12l-16 4l-3-16l-16-4l5-16l-12-11l12-10l-5-16l16-4l3-16l16 4z";
/// Corners round the cell that awaits a second tap.
pub const SIGHTS: &str = "m-44-20v-24h24m40 0h24v24m0 40v24h-24m-40 0h-24v-24";

/// The patterns of the three notes, which keep clear of the height: stripes, dots and waves.
pub const NOTES: [&str; 3] = [
    "m-30-27l10-13m10 13l10-13m10 13l10-13m10 13l7-9m-74 72l7-9m10 13l10-13m10 13l10-13m10 13l10-13",
    "m-30-33h0m20 0h0m20 0h0m20 0h0m0 66h0m-20 0h0m-20 0h0m-20 0h0",
    "m-36-33q9-10 18 0t18 0t18 0t18 0m-72 66q9-10 18 0t18 0t18 0t18 0",
];

/// The emblems of the three chosen clues: a disc, a triangle and a square.
pub const EMBLEMS: [&str; 3] = [
    "m-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0z",
    "m0-15l15 27h-30z",
    "m-11-11h22v22h-22z",
];
/// Behind an emblem.
pub const DISC: &str = "m-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0z";
/// On gold among gauges, which asks for water and gives no count.
pub const DROPLET: &str = "m7-29c6 9 16 16 16 27a16 16 0 0 1-32 0c0-11 10-18 16-27z";
/// Over a spring that is none.
pub const STRIKE: &str = "m-32-28l64 64m0-64l-64 64";
/// Round a clue that the cell pointed at feeds.
pub const HALO: &str = "m-30-48h60q18 0 18 18v60q0 18-18 18h-60q-18 0-18-18v-60q0-18 18-18z";
pub const HATCH: &str = "m-50-25l25-25m-25 75l75-75m-50 100l75-75m-25 75l25-25";
