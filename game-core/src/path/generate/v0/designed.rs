//! Levels 1 to 10: `W` is the well, `V` the village, `#` an obstacle and `~` a canal.

use crate::path::land::Land;
use crate::path::level::DESIGNED;

#[rustfmt::skip]
const LEVELS: [Land; DESIGNED as usize] = [
    // 1. First steps: open country, where any direct path wins.
    read([
        b"W.......",
        b"...##...",
        b"....#...",
        b".#......",
        b".#......",
        b"........",
        b"....#...",
        b".......V",
    ]),
    // 2. The pass: a ridge has one gap, and going too far down beyond it runs dry.
    read([
        b"W......#",
        b"......#.",
        b".....#..",
        b"....#...",
        b"...#....",
        b"........",
        b".#...#..",
        b"#....#.V",
    ]),
    // 3. The first canal: one river crosses the valley, and each cell of it saves a drop.
    read([
        b"W....##.",
        b"......#.",
        b".~~~....",
        b"#..~..#.",
        b"#..~~.#.",
        b"....~~..",
        b".##.....",
        b".......V",
    ]),
    // 4. Two rivers: the one at the well is short, and the far one saves much more.
    read([
        b"W~~~....",
        b"....#...",
        b"..###...",
        b".~.##...",
        b".~..#..#",
        b".~~.....",
        b"..~~~.#.",
        b"#...~~.V",
    ]),
    // 5. Stepping stones: three of the five ponds line up, and the cheapest route hops along them.
    read([
        b"W...#...",
        b"..~.#.~~",
        b"#.~.....",
        b"#...~~.#",
        b"..#....#",
        b"~~##.~..",
        b"...#.~.#",
        b"#......V",
    ]),
    // 6. The hairpin: two cliffs force the first turn away from the village.
    read([
        b"W.#...##",
        b"..#.....",
        b".~#.~~~.",
        b".~#.~#..",
        b".~#.~#..",
        b".~~~~#..",
        b".....#..",
        b".....#.V",
    ]),
    // 7. The mirage: the river aims at the village and ends in a hollow. Leave it early.
    read([
        b"W.#~~~~.",
        b".~~.#.~.",
        b"..~~.#..",
        b"...~~#.#",
        b"....~#..",
        b"..####..",
        b"........",
        b"##~~...V",
    ]),
    // 8. The long way round: out east and back west is cheaper than the short road south.
    read([
        b"W..~~~~#",
        b"......~.",
        b".####.~.",
        b".#~~~.~#",
        b"..~.####",
        b"#.......",
        b"...~~~..",
        b"#......V",
    ]),
    // 9. The delta: of three arms, only the one that bends away leads on.
    read([
        b"W....#.#",
        b"...#....",
        b"..~~~~~.",
        b".#~..#..",
        b"#~~~~.#.",
        b".~##~.#.",
        b".~~.###.",
        b"....~~.V",
    ]),
    // 10. Switchbacks: climb to the top, then double back, past a valley floor one drop too long.
    read([
        b"W.#.~~~#",
        b"~.#.~#~.",
        b"~.#~.#~.",
        b"~.~~#...",
        b"...#.~~#",
        b".~...~##",
        b".~#..~.#",
        b"#......V",
    ]),
];

/// The tiles of a level, counted from 1, if it is a designed one.
pub(super) fn land(number: u32) -> Option<Land> {
    LEVELS.get(number as usize - 1).copied()
}

/// Runs while compiling, so the rows are not shipped and a stray character fails the build.
const fn read(rows: [&[u8; 8]; 8]) -> Land {
    let (mut obstacles, mut canals) = (0, 0);
    let mut index = 0;
    while index < 64 {
        match (index, rows[index / 8][index % 8]) {
            (0, b'W') | (63, b'V') | (1..63, b'.') => {}
            (1..63, b'#') => obstacles |= 1 << index,
            (1..63, b'~') => canals |= 1 << index,
            _ => panic!("a level has a tile that does not belong there"),
        }
        index += 1;
    }
    Land { obstacles, canals }
}
