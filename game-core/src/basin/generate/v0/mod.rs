//! Version 0: shape, age, fill, then search for springs that are the only answer.
//!
//! A released code gives the same board for ever. Every constant here, the order of random draws
//! and even the counting of work decide boards, so a change needs a new generator version.

mod clay;
mod erode;
mod fallback;
mod rivals;
mod sculpt;
mod shape;
mod sites;

use crate::basin::{Axis, Board, Config};
use crate::job::pause;
use crate::rng::Rng;
use crate::terrain::land::Land;
use sculpt::{Limits, Sculptor};
use shape::FINE;
use sites::Sites;

/// How hard to try.
struct Effort {
    attempts: u32,
    /// How many attempts heed reach.
    wishful: u32,
    /// Rounds of an attempt, for each spring and two more.
    rounds: u32,
    /// Springs beyond this many earn no more rounds.
    springs: u8,
    /// How far a nudge may go on the first attempt.
    leeway: u32,
}

/// Nearly all roomy configs need one attempt, but none may fail.
const ROOMY: Effort = Effort {
    attempts: 32,
    wishful: 3,
    rounds: 4,
    springs: 6,
    leeway: 4,
};

/// Many other configs have no unique board to find, so all of this is often spent.
const CRAMPED: Effort = Effort {
    attempts: 3,
    wishful: 1,
    rounds: 3,
    springs: 4,
    leeway: 5,
};

/// After each run of this many failed attempts the land is made again, half as aged.
const ATTEMPTS_PER_LAND: u32 = 8;

pub async fn board(config: Config) -> Board {
    let effort = if config.is_roomy() { &ROOMY } else { &CRAMPED };
    let mut rng = Rng::new(*b"bspr", &Axis::ALL.map(|axis| config.get(axis)));
    let mut land = natural_land(config, config.aging()).await;
    let mut sites = Sites::new(&land, config, &mut rng);
    let (mut most_gold, mut best) = (0, (land.clone(), Vec::new()));
    for attempt in 0..effort.attempts {
        if attempt > 0 && attempt % ATTEMPTS_PER_LAND == 0 {
            land = natural_land(config, config.aging() >> (attempt / ATTEMPTS_PER_LAND)).await;
            sites = Sites::new(&land, config, &mut rng);
        }
        if attempt >= effort.wishful {
            sites.give_up_wishes();
        }
        let limits = limits(config, effort, attempt);
        let mut sculptor = Sculptor::new(&land, &mut sites, &mut rng, limits);
        let unique = sculptor.run().await;
        pause().await;
        let Sculptor { clay, springs, .. } = sculptor;
        if unique {
            return Board::generated(config, clay.land, &springs, true);
        }
        let gold = clay.flow.target(&springs).len();
        if gold > most_gold {
            (most_gold, best) = (gold, (clay.land, springs));
        }
    }
    fallback::honest_board(config, best.0, best.1).await
}

/// The land before any nudge. Springs and reach have no say in it.
pub async fn natural_land(config: Config, aging: u8) -> Land {
    let mut land = shape::dome(config);
    pause().await;
    if aging > 0 {
        erode::erode(&mut land, aging, config.seed()).await;
    }
    for height in &mut land.heights {
        *height = (*height + FINE - 1) / FINE;
    }
    land.fill();
    pause().await;
    land
}

/// Later attempts may reshape the land more boldly.
fn limits(config: Config, effort: &Effort, attempt: u32) -> Limits {
    let cells = u32::from(config.size()).pow(2);
    let is_spacious = config.walls().coast(config.size()) >= 10 * u32::from(config.springs());
    // Two boards that each keep nine heights in ten have four in five in common.
    let scars = match is_spacious && attempt < ATTEMPTS_PER_LAND {
        true => cells / 10,
        false => cells / 2,
    };
    Limits {
        rounds: effort.rounds * u32::from(config.springs().min(effort.springs) + 2),
        work_per_round: (cells + 100) * 140,
        leeway: (effort.leeway + attempt.min(3)) as i32,
        scars: scars as usize,
    }
}
