//! Rolling settings and looking for a grade. Unlike boards and dailies, these may change freely.

use super::{Board, Code, Config, Tactic, generate};
use crate::basin::{Axis, Grade, Locks};
use crate::rng::Rng;
use crate::{Cell, Job};

/// The attempts that a rolled config gets before another is rolled.
const ATTEMPTS_PER_ROLL: u8 = 4;

/// The rolls after which a search ends. Without locks, few searches need a tenth of them.
const ROLLS: u32 = 128;

/// How many Hard boards with too little open land are passed over, before the locks are blamed.
const PASSES: u32 = 12;

/// Wall bits to draw from: islands most often, then single walls, corners and straits.
const WALLS: [u32; 16] = [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 3, 6, 9, 12, 5, 10];

impl Board {
    /// Looks for a board with the grade and mist of `from`, rolling every axis that is not locked.
    /// A Hard one is [roomy](Board::is_roomy) if the locks allow. Practice ignores the locks.
    pub fn search(from: Config, locks: Locks, entropy: u64) -> Job<Option<Board>> {
        Job::new(async move {
            match from.tactic() {
                Some(tactic) => Some(practice(tactic, &mut stream(entropy)).await),
                None => search(from, locks, &mut stream(entropy)).await,
            }
        })
    }

    /// Whether a third of the land or more is still open once dry land is crossed out.
    pub fn is_roomy(&self) -> bool {
        let (setup, terrain) = (self.setup(), self.terrain());
        let dry = setup.clues().iter().filter(|clue| clue.asks() == 0);
        let open = setup.sites() - dry.map(|&clue| setup.catchment(clue)).collect();
        let land = Cell::all(terrain.size()).filter(|&cell| terrain.is_land(cell));
        3 * open.len() as usize >= land.count()
    }

    /// Like [`Board::search`], for any grade that the locks allow.
    pub fn random(from: Config, locks: Locks, entropy: u64) -> Job<Option<Board>> {
        Job::new(async move {
            let mut rng = stream(entropy);
            let hardest = rng.below(3) as usize;
            for &grade in Grade::ALL[..=hardest].iter().rev() {
                if let Some(board) = search(from.with_grade(grade), locks, &mut rng).await {
                    return Some(board);
                }
            }
            None
        })
    }
}

fn stream(entropy: u64) -> Rng {
    Rng::new(*b"grol", &[entropy as u32, (entropy >> 32) as u32])
}

async fn search(from: Config, locks: Locks, rng: &mut Rng) -> Option<Board> {
    let (mut rolled, mut cramped, mut passes) = (Vec::new(), None, 0);
    for _ in 0..ROLLS {
        let config = roll(from, locks, rng);
        // Under locks the same config comes up again, and goes on where it left off.
        let before = rolled.iter().filter(|&&other| other == config).count();
        let first = before * usize::from(ATTEMPTS_PER_ROLL);
        if first < Code::ATTEMPTS.into() {
            rolled.push(config);
            let attempts = first as u8..first as u8 + ATTEMPTS_PER_ROLL;
            if let Some(board) = generate::board(config, attempts).await {
                if from.grade() != Grade::Hard || board.is_roomy() {
                    return Some(board);
                }
                (cramped, passes) = (Some(board), passes + 1);
                if passes == PASSES {
                    break;
                }
            }
        }
    }
    cramped
}

/// A good share of rolls give a board, so this ends after a few.
async fn practice(tactic: Tactic, rng: &mut Rng) -> Board {
    let (small, large) = Config::PRACTICE_SIZES.into_inner();
    loop {
        let size = small + rng.below(large - small + 1);
        let walls = rng.pick(&WALLS).unwrap_or(0);
        let values = [size, 3 + rng.below(2), walls, rng.below(4), 5, rng.word()];
        let config = Config::new(values, Grade::Easy, false).expect("practice is in range");
        if let Some(board) = generate::board(config.practising(tactic), 0..ATTEMPTS_PER_ROLL).await
        {
            return board;
        }
    }
}

/// Rolls the unlocked axes among the values that suit the grade. Each size fits a phone.
fn roll(from: Config, locks: Locks, rng: &mut Rng) -> Config {
    let (size, springs) = match from.grade() {
        Grade::Easy => (rng.between(7, 9), rng.between(3, 4)),
        Grade::Medium => (rng.between(8, 10), rng.between(4, 5)),
        Grade::Hard => (rng.between(9, 11), rng.between(5, 7)),
    };
    let walls = rng.pick(&WALLS).unwrap_or(0);
    let (aging, reach) = (rng.below(7), 3 + rng.below(5));
    let values = [size as u32, springs as u32, walls, aging, reach, rng.word()];
    let free = Axis::ALL.into_iter().filter(|&axis| !locks.has(axis));
    free.fold(from, |config, axis| {
        config.with(axis, values[axis as usize]).unwrap_or(config)
    })
}
