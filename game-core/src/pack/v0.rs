//! Version 0 of the choice of boards. It is frozen: any change here changes released packs. So it
//! names version 0 of each generator, and relies on the present grades.
//!
//! No board has more than 11 cells to a side, so that its heights can be read four to a page.

use super::{Draw, Entry, Kind};
use crate::job::pause;
use crate::puzzle::Grade;
use crate::rng::Rng;
use crate::source::Source;
use crate::{Cell, basin, gauges, path, villages};

/// Wall bits to draw from: islands most often, then single walls and corners.
const WALLS: [u32; 14] = [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 3, 6, 9, 12];

/// A board's code, and what it shows, by which no two boards of a pack are alike.
type Tried<T> = Option<(String, T)>;

pub(super) async fn entries(draw: Draw, progress: impl FnMut(usize)) -> Vec<Entry> {
    match draw.kind() {
        Kind::Basin => unlike(draw, progress, basin).await,
        Kind::Gauges => unlike(draw, progress, gauges).await,
        Kind::Villages => unlike(draw, progress, villages).await,
        Kind::Path => unlike(draw, progress, async |grade, rng| path(grade, rng)).await,
    }
}

/// A good share of tries give a board of any grade, so each board takes only a few.
async fn unlike<T: PartialEq>(
    draw: Draw,
    mut progress: impl FnMut(usize),
    mut attempt: impl AsyncFnMut(Grade, &mut Rng) -> Tried<T>,
) -> Vec<Entry> {
    let (grades, count) = (draw.grades(), usize::from(draw.count()));
    let mut rng = Rng::new(*b"pack", &[draw.kind() as u32, draw.seed()]);
    let (mut entries, mut shown) = (Vec::new(), Vec::new());
    while entries.len() < count {
        pause().await;
        let grade = grades[entries.len() * grades.len() / count];
        if let Some((code, setup)) = attempt(grade, &mut rng).await
            && !shown.contains(&setup)
        {
            let source = Source::Code(draw.kind().puzzle(), code);
            shown.push(setup);
            entries.push(Entry {
                source,
                grade: Some(grade),
            });
            progress(entries.len());
        }
    }
    entries
}

async fn basin(grade: Grade, rng: &mut Rng) -> Tried<basin::Setup> {
    let (size, springs) = [(7, 2), (9, 3), (10, 4)][grade as usize];
    let (size, springs) = (size + rng.below(2) as u8, springs + rng.below(2) as u8);
    let walls = basin::Walls::from_bits(rng.pick(&WALLS)?).ok()?;
    let (aging, reach) = (rng.below(8) as u8, 4 + rng.below(5) as u8);
    let config = basin::Config::new(size, springs, walls, aging, reach, rng.word()).ok()?;
    let config = Some(config.in_version(basin::Version::V0)).filter(|config| config.is_roomy())?;
    let board = basin::Board::generate(config).joined().await;
    (board.grade() == Some(grade)).then(|| (config.code(), board.setup().clone()))
}

async fn gauges(grade: Grade, rng: &mut Rng) -> Tried<gauges::Setup> {
    let (size, springs) = [(8, 3), (9, 4), (10, 5)][grade as usize];
    let (springs, walls) = (springs + rng.below(2), rng.pick(&WALLS)?);
    let values = [size, springs, walls, rng.below(7), 5, rng.word()];
    let is_misty = grade == Grade::Hard && rng.below(3) == 0;
    let config = gauges::Config::new(values, grade, is_misty).ok()?;
    // One attempt for each terrain, since some terrains never give a board.
    let code = gauges::Code::new(config.in_version(gauges::Version::V0), 0);
    let board = gauges::Board::open(code).joined().await?;
    Some((code.to_string(), board.setup().clone()))
}

async fn villages(grade: Grade, rng: &mut Rng) -> Tried<Vec<villages::Tile>> {
    let config = villages::Config::versioned(villages::Version::V0, grade, rng.word());
    let board = villages::Board::generate(config).joined().await;
    Some((config.code(), board.setup().tiles()))
}

/// A generated level, so never one of the ten that every run begins with.
fn path(grade: Grade, rng: &mut Rng) -> Tried<Vec<path::Tile>> {
    let (first, last) = [(11, 15), (20, 29), (50, 79)][grade as usize];
    let name = format!("{}-{}-0", rng.between(first, last), rng.word());
    let level = path::Level::parse(&name).ok()?;
    let board = path::Board::new(level);
    let tiles = Cell::all(path::SIZE).map(|cell| board.tile(cell));
    Some((level.name(), tiles.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::at_once;

    #[test]
    fn a_board_that_comes_up_again_is_passed_over() {
        let mut tries = [("a", 1), ("b", 1), ("c", 2)].into_iter();
        let attempt = async |_, _: &mut Rng| tries.next().map(|(code, it)| (code.to_owned(), it));
        let draw = Draw::new(Kind::Path, &[Grade::Easy], 2, 0).unwrap();
        let entries = at_once(unlike(draw, |_| (), attempt));
        assert_eq!(
            Vec::from_iter(entries.iter().filter_map(|it| it.source.code())),
            ["a", "c"]
        );
    }
}
