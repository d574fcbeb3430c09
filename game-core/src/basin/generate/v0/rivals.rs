//! The measure that the search drives to zero.

use crate::terrain::flow::Flow;
use crate::terrain::land::Spot;
use crate::terrain::shores::Shores;

const MAX_SPRINGS: usize = 6;

/// A cell that could stand in for one spring without changing the target.
#[derive(Clone, Copy)]
pub struct Rival {
    pub spot: Spot,
    /// Which spring, by its place in the list.
    pub spring: usize,
}

/// Every rival of a set of springs. A unique board has none, and a board with none is nearly
/// always unique, so this cheap count steers the search and the exact check only confirms.
#[derive(Default)]
pub struct Rivals {
    pub list: Vec<Rival>,
    /// The count in progress, kept to spare an allocation each time.
    draft: Vec<Rival>,
}

impl Rivals {
    /// Lists the rivals afresh. If there are more than `allowed`, keeps the old list and says no.
    pub fn recount(
        &mut self,
        flow: &Flow,
        springs: &[Spot],
        allowed: usize,
        work: &mut u32,
    ) -> bool {
        let signatures = &*flow.signatures;
        let (mut gold, mut shared) = (Shores::NONE, Shores::NONE);
        for &spring in springs {
            shared |= signatures[spring] & gold;
            gold |= signatures[spring];
        }
        // A rival wets only gold, and all the gold that its spring alone wets.
        let mut own = [Shores::NONE; MAX_SPRINGS];
        for (own, &spring) in own.iter_mut().zip(springs) {
            *own = signatures[spring] - shared;
        }
        self.draft.clear();
        for (spot, signature) in signatures.iter().enumerate() {
            *work += 1;
            if !signature.is_within(&gold) || signature.is_empty() {
                continue;
            }
            *work += 2 * springs.len() as u32;
            for spring in 0..springs.len() {
                if own[spring].is_within(signature) && spot != springs[spring] {
                    self.draft.push(Rival { spot, spring });
                }
            }
            if self.draft.len() > allowed {
                return false;
            }
        }
        std::mem::swap(&mut self.list, &mut self.draft);
        true
    }
}
