use super::{Axis, ConfigError, Version, Walls};

/// The coast cells that each spring needs for a config to be roomy.
const COAST_PER_SPRING: u32 = 5;

/// Everything that decides a board: six valid settings and the version of the generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Config {
    version: Version,
    size: u8,
    springs: u8,
    walls: Walls,
    aging: u8,
    reach: u8,
    seed: u32,
}

/// Single changes, each of which would make a config roomy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The most springs that this coast has room for.
    pub max_springs: Option<u8>,
    /// The smallest size that has room for these springs.
    pub min_size: Option<u8>,
    /// Whether removing walls would be enough.
    pub fewer_walls: bool,
}

impl Config {
    /// The config with these settings, if each is within [`Axis::range`].
    pub fn new(
        size: u8,
        springs: u8,
        walls: Walls,
        aging: u8,
        reach: u8,
        seed: u32,
    ) -> Result<Config, ConfigError> {
        let (size, springs) = (size.into(), springs.into());
        Config::from_values([
            size,
            springs,
            walls.bits(),
            aging.into(),
            reach.into(),
            seed,
        ])
    }

    /// The config with a value for each of [`Axis::ALL`].
    pub(super) fn from_values(values: [u32; 6]) -> Result<Config, ConfigError> {
        let [size, springs, walls, aging, reach, seed] = values;
        let walls = Walls::from_bits(walls)?;
        for (axis, value) in Axis::ALL.into_iter().zip(values) {
            if !axis.range().contains(&value) {
                return Err(ConfigError::OutOfRange(axis, value));
            }
        }
        Ok(Config {
            version: Version::NEWEST,
            size: size as u8,
            springs: springs as u8,
            walls,
            aging: aging as u8,
            reach: reach as u8,
            seed,
        })
    }

    pub(super) const fn version(self) -> Version {
        self.version
    }

    /// These settings for the generator `version`. Whatever is frozen must name its version.
    pub(crate) const fn in_version(self, version: Version) -> Config {
        Config { version, ..self }
    }

    /// Cells along each side.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// The springs asked for. A board that is not roomy may hold fewer.
    pub const fn springs(self) -> u8 {
        self.springs
    }

    /// The sides that are walls.
    pub const fn walls(self) -> Walls {
        self.walls
    }

    /// How long the land has eroded, from 0 to 10.
    pub const fn aging(self) -> u8 {
        self.aging
    }

    /// Where springs tend to lie, from 0 for lowland to 10 for the summit.
    pub const fn reach(self) -> u8 {
        self.reach
    }

    /// The terrain seed.
    pub const fn seed(self) -> u32 {
        self.seed
    }

    /// The value on `axis`.
    pub fn get(self, axis: Axis) -> u32 {
        match axis {
            Axis::Size => self.size.into(),
            Axis::Springs => self.springs.into(),
            Axis::Walls => self.walls.bits(),
            Axis::Aging => self.aging.into(),
            Axis::Reach => self.reach.into(),
            Axis::Seed => self.seed,
        }
    }

    /// This config with another value on `axis`.
    pub fn with(self, axis: Axis, value: u32) -> Result<Config, ConfigError> {
        let mut values = Axis::ALL.map(|axis| self.get(axis));
        values[axis as usize] = value;
        Config::from_values(values).map(|config| config.in_version(self.version))
    }

    /// This config with other walls.
    #[must_use]
    pub const fn with_walls(self, walls: Walls) -> Config {
        Config { walls, ..self }
    }

    /// Whether there are at least five coast cells for each spring, which makes the board unique.
    pub fn is_roomy(self) -> bool {
        u32::from(self.springs) <= self.room()
    }

    /// What to change, if this config is not roomy.
    pub fn advice(self) -> Option<Advice> {
        let mut sizes = self.size..=*Axis::Size.range().end() as u8;
        (!self.is_roomy()).then(|| Advice {
            max_springs: Some(self.room() as u8).filter(|&springs| springs > 0),
            min_size: sizes.find(|&size| Config { size, ..self }.is_roomy()),
            fewer_walls: self.with_walls(Walls::NONE).is_roomy(),
        })
    }

    /// How many springs the coast has room for.
    fn room(self) -> u32 {
        self.walls.coast(self.size) / COAST_PER_SPRING
    }
}
