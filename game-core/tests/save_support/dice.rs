//! Seeded choices for property and fuzz tests.

use game_core::Cell;
use game_core::basin::{Action, Board, Mark};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound.max(1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Any action, on cells that now and then lie off the board.
    pub fn basin_action(&mut self, board: &Board) -> Action {
        let span = usize::from(board.size()) + 1;
        let cell = Cell::new(self.below(span) as u8, self.below(span) as u8);
        match self.below(40) {
            0..8 => Action::Tap(self.pick(board.springs())),
            8..18 => Action::Tap(cell),
            18..25 => Action::Mark(cell, self.pick(&[Mark::Maybe, Mark::RuledOut])),
            25..31 => Action::Undo,
            31..34 => Action::Redo,
            34..37 => Action::Hint,
            37..39 => Action::Restart,
            _ => Action::GiveUp,
        }
    }
}
