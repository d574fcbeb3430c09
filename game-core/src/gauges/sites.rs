use std::ops::{BitAnd, BitOr, Sub};

/// A set of inland cells, each by its number in reading order.
///
/// The solver spends nearly all its time in these few operations, so they are inlined even in a
/// build for size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sites(u128, u128);

impl Sites {
    pub const CAPACITY: usize = 256;
    pub const NONE: Sites = Sites(0, 0);

    pub fn only(site: usize) -> Sites {
        match site {
            0..128 => Sites(1 << site, 0),
            _ => Sites(0, 1 << (site - 128)),
        }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 | self.1 == 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.count_ones() + self.1.count_ones()
    }

    #[inline(always)]
    pub fn is_within(self, other: Sites) -> bool {
        (self - other).is_empty()
    }

    #[inline(always)]
    pub fn meets(self, other: Sites) -> bool {
        !(self & other).is_empty()
    }

    /// The numbers in the set, lowest first.
    pub fn numbers(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let site = match self {
                Sites::NONE => return None,
                Sites(0, high) => 128 + high.trailing_zeros(),
                Sites(low, _) => low.trailing_zeros(),
            } as usize;
            self = self - Sites::only(site);
            Some(site)
        })
    }

    /// Each member as a set of its own, lowest first.
    pub fn each(self) -> impl Iterator<Item = Sites> {
        self.numbers().map(Sites::only)
    }
}

impl BitAnd for Sites {
    type Output = Sites;

    #[inline(always)]
    fn bitand(self, other: Sites) -> Sites {
        Sites(self.0 & other.0, self.1 & other.1)
    }
}

impl BitOr for Sites {
    type Output = Sites;

    #[inline(always)]
    fn bitor(self, other: Sites) -> Sites {
        Sites(self.0 | other.0, self.1 | other.1)
    }
}

impl Sub for Sites {
    type Output = Sites;

    #[inline(always)]
    fn sub(self, other: Sites) -> Sites {
        Sites(self.0 & !other.0, self.1 & !other.1)
    }
}

impl FromIterator<Sites> for Sites {
    fn from_iter<I: IntoIterator<Item = Sites>>(sets: I) -> Sites {
        sets.into_iter().fold(Sites::NONE, Sites::bitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_on_both_sides_of_the_seam_come_back_in_order() {
        let members = [0, 63, 127, 128, 200, 255];
        let set: Sites = members.into_iter().map(Sites::only).collect();
        assert_eq!(Vec::from_iter(set.numbers()), members);
        assert_eq!((set - Sites::only(128)).len(), 5);
        assert!(Sites::only(255).is_within(set) && !Sites::only(129).meets(set));
    }
}
