//! The pristine land: a dome with seeded relief, in fine units.

use crate::basin::Config;
use crate::rng::Rng;
use crate::terrain::land::Land;
use crate::{Cell, Side};

/// Fine units in one unit of height. It is also 1 for the fractions in this file.
pub const FINE: i32 = 256;

/// How much the dome rises from one cell to the next, near the coast.
const SLOPE: i32 = 4 * FINE;

/// The distance inland at which the dome has half the height that a constant slope would give.
const EASING: i32 = 28 * FINE;

/// Land all over, with depressions still in it.
pub fn dome(config: Config) -> Land {
    let size = config.size();
    let mut rng = Rng::new(*b"bshp", &[config.seed()]);
    let massifs = Noise::new(&mut rng, i32::from(size) * FINE / 2);
    let valleys = Noise::new(&mut rng, 3 * FINE + i32::from(size) * FINE / 12);
    let knolls = Noise::new(&mut rng, 2 * FINE);

    let height = |cell: Cell| {
        let inland = distance_inland(config, cell);
        // Long slopes ease off, so that heights keep to two digits.
        let rise = inland * EASING / (EASING + inland);
        let dome = rise * SLOPE / FINE;
        let swell = dome.min(8 * SLOPE) * massifs.at(cell) / FINE * 3 / 10;
        // Folding the noise at zero makes creases, which wind like valleys between round ridges.
        let folds = (valleys.at(cell).abs() - FINE / 3) * 14;
        let bumps = knolls.at(cell) * 22 / 10 + rng.between(-FINE, FINE);
        // Relief fades towards the coast, which stays low.
        let relief = (folds + bumps) * (inland + FINE / 2).min(3 * FINE) / (3 * FINE);
        (dome + swell + relief).max(dome / 3)
    };
    Land::new(size, config.walls(), Cell::all(size).map(height).collect())
}

/// A soft minimum of the distances to the ocean sides, which rounds the corners and the crest.
fn distance_inland(config: Config, cell: Cell) -> i32 {
    let last = config.size() - 1;
    let gaps = [cell.row, last - cell.col, last - cell.row, cell.col];
    let mut nearness = 0;
    for side in Side::ALL {
        if !config.walls().has(side) {
            nearness += (1 << 28) / (i32::from(gaps[side as usize]) + 1).pow(2);
        }
    }
    (FINE << 14) / nearness.isqrt() - FINE / 4
}

/// Random values on a lattice, blended smoothly in between.
struct Noise {
    salt: u32,
    wavelength: i32,
    offset: [i32; 2],
}

impl Noise {
    fn new(rng: &mut Rng, wavelength: i32) -> Noise {
        Noise {
            salt: rng.word(),
            wavelength,
            offset: [rng.between(0, FINE), rng.between(0, FINE)],
        }
    }

    /// A value from `-FINE` to `FINE`.
    fn at(&self, cell: Cell) -> i32 {
        // The lattice is turned by a 3-4-5 triangle, or its lines would show as rows and columns.
        let (row, col) = (i32::from(cell.row), i32::from(cell.col));
        let scale = |fifths: i32| fifths * FINE * FINE / (5 * self.wavelength);
        let x = scale(4 * col + 3 * row) + self.offset[0];
        let y = scale(4 * row - 3 * col + 100) + self.offset[1];
        let along = |y| blend(self.lattice(x / FINE, y), self.lattice(x / FINE + 1, y), x);
        blend(along(y / FINE), along(y / FINE + 1), y)
    }

    fn lattice(&self, x: i32, y: i32) -> i32 {
        let mut hash = self.salt ^ (x << 16 | y) as u32;
        for _ in 0..3 {
            hash = (hash ^ hash >> 15).wrapping_mul(0x9E37_79B1);
        }
        (hash >> 23) as i32 - FINE
    }
}

/// Eases from `a` to `b` by the fractional part of `position`.
fn blend(a: i32, b: i32, position: i32) -> i32 {
    let t = position % FINE;
    let eased = t * t * (3 * FINE - 2 * t) / (FINE * FINE);
    a + (b - a) * eased / FINE
}
