//! Where each spring may lie. This is how reach has its say, and how it gives way.

use crate::basin::Config;
use crate::rng::Rng;
use crate::terrain::land::{Land, Spot};

/// Altitudes are ranks among the inland cells, in thousandths.
const SUMMIT: i32 = 1000;

/// How far above and below its wished altitude a spring may lie at first.
const BAND: i32 = 150;

/// A floor sinks on past the lowest cell. Below this, any kind of cell will do.
const LAST_RESORT: i32 = -400;

/// Draws after which a band counts as full.
const DRAWS: u32 = 12;

/// An inland cell. Both special kinds are easy to make unique, so the search would crowd them.
#[derive(Clone, Copy)]
struct Site {
    spot: Spot,
    /// Next to a shore cell, where a river is short and plain.
    coastal: bool,
    /// Above all its neighbours, where players would learn to look first.
    peak: bool,
}

/// The band of altitude in which one spring is wanted, and the special sites that it may take.
#[derive(Clone, Copy)]
struct Wish {
    floor: i32,
    ceiling: i32,
    coastal: bool,
    peak: bool,
}

pub struct Sites {
    /// From lowest to highest.
    inland: Box<[Site]>,
    wishes: Box<[Wish]>,
    /// The altitude under which there are twice as many cells as the shore has.
    lowland: i32,
}

impl Sites {
    /// Sites for as many of the springs of `config` as there are inland cells.
    pub fn new(land: &Land, config: Config, rng: &mut Rng) -> Sites {
        let (mut inland, mut shore) = (Vec::new(), 0);
        for spot in land.rising() {
            let around = land.neighbours(spot);
            if land.is_shore(spot) {
                shore += 1;
            } else {
                inland.push(Site {
                    spot,
                    coastal: around.iter().any(|&next| land.is_shore(next)),
                    peak: land.prominence(spot) > 0,
                });
            }
        }
        let reach = i32::from(config.reach());
        let wish = |_| {
            let anywhere = rng.between(0, SUMMIT);
            let pole = if reach < 5 { 0 } else { SUMMIT };
            let altitude = anywhere + (pole - anywhere) * (reach - 5).abs() / 6;
            Wish {
                floor: altitude - BAND,
                ceiling: altitude + BAND,
                coastal: rng.between(0, 5) >= reach,
                peak: rng.below(4) == 0,
            }
        };
        let count = inland.len().min(config.springs().into());
        Sites {
            wishes: (0..count).map(wish).collect(),
            lowland: 2 * shore * SUMMIT / inland.len() as i32,
            inland: inland.into_boxed_slice(),
        }
    }

    /// A different cell for each spring, relaxing any band that has no free cell to offer.
    pub fn scatter(&mut self, rng: &mut Rng) -> Vec<Spot> {
        let mut springs = Vec::new();
        while springs.len() < self.wishes.len() {
            let spring = springs.len();
            let is_free = |spot: &Spot| !springs.contains(spot);
            match (0..DRAWS).find_map(|_| self.draw(spring, rng).filter(is_free)) {
                Some(spot) => springs.push(spot),
                None if self.wishes[spring].floor > -SUMMIT => self.relax(spring),
                // Few cells are left, and the bound on steps must not rest on luck.
                None => springs.extend(self.inland.iter().map(|site| site.spot).find(is_free)),
            }
        }
        springs
    }

    /// A random cell from the band of `spring`, unless it is of a kind that the spring shuns.
    pub fn draw(&self, spring: usize, rng: &mut Rng) -> Option<Spot> {
        let wish = self.wishes[spring];
        let altitude = rng.between(wish.floor.max(0), wish.ceiling.min(SUMMIT - 1));
        let site = self.inland[altitude as usize * self.inland.len() / SUMMIT as usize];
        let is_shunned = site.coastal && !wish.coastal || site.peak && !wish.peak;
        (!is_shunned || wish.floor < LAST_RESORT).then_some(site.spot)
    }

    /// Widens the band of `spring`, mostly downwards, where rivers are narrower.
    pub fn relax(&mut self, spring: usize) {
        self.wishes[spring].floor -= 100;
        self.wishes[spring].ceiling += 30;
    }

    /// Forgets reach, and sends every spring to the lowland, where the most springs fit.
    pub fn give_up_wishes(&mut self) {
        for wish in &mut self.wishes {
            (wish.floor, wish.ceiling) = (-SUMMIT, self.lowland);
        }
    }
}
