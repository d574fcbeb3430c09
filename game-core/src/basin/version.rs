/// A generator. Each is frozen in a folder of `generate/`, and a code holds its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Version {
    V0 = 0,
}

impl Version {
    /// Every released generator, oldest first. A code has room for four.
    const ALL: [Version; 1] = [Version::V0];

    /// The generator of new configs. Codes and dailies name their own, and never read this.
    pub const NEWEST: Version = Version::ALL[Version::ALL.len() - 1];

    pub fn numbered(number: u8) -> Option<Version> {
        Version::ALL
            .into_iter()
            .find(|&known| known as u8 == number)
    }
}
