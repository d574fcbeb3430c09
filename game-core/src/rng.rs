use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// The only source of randomness in the generators.
///
/// It reads nothing but 32-bit words of the ChaCha stream, which are the same on every platform
/// and in every version of the library. Changing a method here changes released boards.
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    /// The stream for a purpose and up to seven words that select it.
    pub fn new(purpose: [u8; 4], words: &[u32]) -> Rng {
        debug_assert!(words.len() <= 7);
        let mut seed = [0; 32];
        seed[..4].copy_from_slice(&purpose);
        for (bytes, word) in seed[4..].chunks_exact_mut(4).zip(words) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Rng(ChaCha8Rng::from_seed(seed))
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.word()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as u32) as i32
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }
}
