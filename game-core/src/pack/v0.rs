//! Version 0 of the choice of boards. It is frozen: any change here changes released packs. So it
//! names version 0 of each generator, and relies on the present grades.
//!
//! No board has more than 11 cells to a side, so that its heights can be read four to a page.

use std::sync::Arc;

use super::{Board, Draw, Entry, Kind};
use crate::job::pause;
use crate::link::Link;
use crate::puzzle::{self, Grade};
use crate::rng::Rng;
use crate::source::Source;
use crate::{basin, gauges, path, villages};

/// Wall bits to draw from: islands most often, then single walls and corners.
const WALLS: [u32; 14] = [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 3, 6, 9, 12];

pub(super) async fn entries(draw: Draw, mut progress: impl FnMut(usize)) -> Vec<Entry> {
    let (grades, count) = (draw.grades(), usize::from(draw.count()));
    let mut rng = Rng::new(*b"pack", &[draw.kind() as u32, draw.seed()]);
    let mut entries = Vec::new();
    for index in 0..count {
        let grade = grades[index * grades.len() / count];
        entries.push(unlike(&entries, draw.kind(), grade, &mut rng).await);
        progress(entries.len());
    }
    entries
}

/// A good share of tries give a board of any grade, so this ends after a few.
async fn unlike(earlier: &[Entry], kind: Kind, grade: Grade, rng: &mut Rng) -> Entry {
    loop {
        pause().await;
        let tried = match kind {
            Kind::Basin => basin(grade, rng).await,
            Kind::Gauges => gauges(grade, rng).await,
            Kind::Villages => Some(villages(grade, rng).await),
            Kind::Path => path(grade, rng),
        };
        if let Some((board, link)) = tried
            && !earlier.iter().any(|entry| entry.board.same_puzzle(&board))
        {
            let grade = Some(grade);
            return Entry { board, grade, link };
        }
    }
}

async fn basin(grade: Grade, rng: &mut Rng) -> Option<(Board, Link)> {
    let (size, springs) = [(7, 2), (9, 3), (10, 4)][grade as usize];
    let (size, springs) = (size + rng.below(2) as u8, springs + rng.below(2) as u8);
    let walls = basin::Walls::from_bits(rng.pick(&WALLS)?).ok()?;
    let (aging, reach) = (rng.below(8) as u8, 4 + rng.below(5) as u8);
    let config = basin::Config::new(size, springs, walls, aging, reach, rng.word()).ok()?;
    let config = Some(config.in_version(basin::Version::V0)).filter(|config| config.is_roomy())?;
    let board = basin::Board::generate(config).joined().await;
    (board.grade() == Some(grade)).then(|| (Board::Basin(Arc::new(board)), Link::Basin(config)))
}

async fn gauges(grade: Grade, rng: &mut Rng) -> Option<(Board, Link)> {
    let (size, springs) = [(8, 3), (9, 4), (10, 5)][grade as usize];
    let (springs, walls) = (springs + rng.below(2), rng.pick(&WALLS)?);
    let values = [size, springs, walls, rng.below(7), 5, rng.word()];
    let is_misty = grade == Grade::Hard && rng.below(3) == 0;
    let config = gauges::Config::new(values, grade, is_misty).ok()?;
    // One attempt for each terrain, since some terrains never give a board.
    let code = gauges::Code::new(config.in_version(gauges::Version::V0), 0);
    let board = gauges::Board::open(code).joined().await?;
    Some((
        Board::Gauges(Arc::new(board)),
        Source::Code(puzzle::Kind::Gauges, code.to_string()).into(),
    ))
}

async fn villages(grade: Grade, rng: &mut Rng) -> (Board, Link) {
    let config = villages::Config::versioned(villages::Version::V0, grade, rng.word());
    let board = villages::Board::generate(config).joined().await;
    (
        Board::Villages(Arc::new(board)),
        Source::Code(puzzle::Kind::Villages, config.code()).into(),
    )
}

/// A generated level, so never one of the ten that every run begins with.
fn path(grade: Grade, rng: &mut Rng) -> Option<(Board, Link)> {
    let (first, last) = [(11, 15), (20, 29), (50, 79)][grade as usize];
    let name = format!("{}-{}-0", rng.between(first, last), rng.word());
    let level = path::Level::parse(&name).ok()?;
    Some((Board::Path(path::Board::new(level)), level.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Job;

    #[test]
    fn a_board_that_comes_up_again_is_passed_over() {
        for kind in Kind::ALL {
            let next = |earlier: Vec<Entry>| {
                let mut rng = Rng::new(*b"test", &[]);
                Job::new(async move { unlike(&earlier, kind, Grade::Easy, &mut rng).await })
                    .finish()
            };
            let first = next(Vec::new());
            assert_eq!(next(Vec::new()), first);
            assert_ne!(next(vec![first.clone()]).board, first.board);
        }
    }
}
