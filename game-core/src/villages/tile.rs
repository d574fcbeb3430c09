/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Where the water starts.
    Well,
    /// A place that needs water, and passes it on.
    Village,
    /// A channel that fills by itself once water touches it.
    Canal,
    /// Land that takes one drop to dig.
    Ground,
    /// Land that takes two drops to dig.
    Rock,
    /// A cell that cannot be dug.
    Obstacle,
}

impl Tile {
    /// All six.
    pub const ALL: [Tile; 6] = [
        Tile::Well,
        Tile::Village,
        Tile::Canal,
        Tile::Ground,
        Tile::Rock,
        Tile::Obstacle,
    ];

    /// The drops that it takes to dig, or `None` for a tile that cannot be dug.
    pub const fn cost(self) -> Option<u32> {
        match self {
            Tile::Ground => Some(1),
            Tile::Rock => Some(2),
            Tile::Well | Tile::Village | Tile::Canal | Tile::Obstacle => None,
        }
    }

    /// Its character in a row of text.
    pub const fn letter(self) -> char {
        match self {
            Tile::Well => 'W',
            Tile::Village => 'V',
            Tile::Canal => '~',
            Tile::Ground => '.',
            Tile::Rock => '^',
            Tile::Obstacle => '#',
        }
    }

    /// Reads [`Tile::letter`].
    pub fn from_letter(letter: char) -> Option<Tile> {
        Tile::ALL.into_iter().find(|tile| tile.letter() == letter)
    }
}
