use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of shore cells, by their numbers on one board.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Shores([u64; 4]);

impl Shores {
    pub const NONE: Shores = Shores([0; 4]);

    /// The longest shore that a board may have.
    pub const CAPACITY: usize = 256;

    pub fn only(number: usize) -> Shores {
        let mut set = Shores::NONE;
        set.0[number / 64] = 1 << (number % 64);
        set
    }

    pub fn has(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    // The operations are spelt out word by word because a build for size unrolls no loops.

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline(always)]
    pub fn is_within(&self, other: &Shores) -> bool {
        let (a, b) = (&self.0, &other.0);
        a[0] & !b[0] == 0 && a[1] & !b[1] | a[2] & !b[2] | a[3] & !b[3] == 0
    }

    pub fn len(&self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// The numbers in the set, rising.
    pub fn numbers(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * 64 + bit)
        })
    }
}

impl PartialEq for Shores {
    #[inline(always)]
    fn eq(&self, other: &Shores) -> bool {
        let (a, b) = (self.0, other.0);
        a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3]
    }
}

impl BitOr for Shores {
    type Output = Shores;

    #[inline(always)]
    fn bitor(self, other: Shores) -> Shores {
        let (a, b) = (self.0, other.0);
        Shores([a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]])
    }
}

impl BitAnd for Shores {
    type Output = Shores;

    #[inline(always)]
    fn bitand(self, other: Shores) -> Shores {
        self - (self - other)
    }
}

impl BitOrAssign for Shores {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Shores) {
        *self = *self | other;
    }
}

impl Sub for Shores {
    type Output = Shores;

    #[inline(always)]
    fn sub(self, other: Shores) -> Shores {
        let (a, b) = (self.0, other.0);
        Shores([a[0] & !b[0], a[1] & !b[1], a[2] & !b[2], a[3] & !b[3]])
    }
}
