use std::fmt;
use std::str::FromStr;

use crate::Side;
use crate::basin::ConfigError;

/// The letter of each of [`Side::ALL`].
const LETTERS: [char; 4] = ['N', 'E', 'S', 'W'];

/// The sides of a board that are mountain walls. The others, at least one, are ocean.
///
/// It displays as compass letters, clockwise from north (`NS`), and reads them in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Walls(u8);

impl Walls {
    /// Ocean on every side.
    pub const NONE: Walls = Walls(0);

    /// Whether `side` is a wall.
    pub const fn has(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    /// These walls with one built or removed. The last ocean cannot be walled off.
    pub fn with(self, side: Side, wall: bool) -> Result<Walls, ConfigError> {
        let others = self.bits() & !(1 << side as u8);
        Walls::from_bits(others | u32::from(wall) << side as u8)
    }

    pub(crate) fn from_bits(bits: u32) -> Result<Walls, ConfigError> {
        match bits {
            0..15 => Ok(Walls(bits as u8)),
            15 => Err(ConfigError::NoOcean),
            _ => Err(ConfigError::UnknownWall),
        }
    }

    pub(crate) fn bits(self) -> u32 {
        self.0.into()
    }

    /// How many border cells of a `size` × `size` board lie on an ocean side.
    pub(crate) fn coast(self, size: u8) -> u32 {
        let inner = |a, b| u32::from(size) - u32::from(!self.has(a)) - u32::from(!self.has(b));
        u32::from(size).pow(2) - inner(Side::North, Side::South) * inner(Side::East, Side::West)
    }
}

impl fmt::Display for Walls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Side::ALL
            .into_iter()
            .filter(|&side| self.has(side))
            .try_for_each(|side| fmt::Write::write_char(f, LETTERS[side as usize]))
    }
}

impl FromStr for Walls {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Walls, ConfigError> {
        text.chars().try_fold(Walls::NONE, |walls, letter| {
            let side = LETTERS.iter().position(|&known| known == letter);
            walls.with(Side::ALL[side.ok_or(ConfigError::UnknownWall)?], true)
        })
    }
}
