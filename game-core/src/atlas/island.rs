use super::Stop;
use crate::gauges::Tactic;

/// One of the real islands. Each brings in one idea, or practises all that came before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Island {
    /// The coast alone.
    Hawaii,
    /// A gauge.
    SriLanka,
    /// A gauge that reads 0.
    Madagascar,
    /// A spring in another's river.
    Sicily,
    /// Nested clues that leave the rest empty.
    Sardinia,
    /// Nested clues that leave the rest full.
    Hokkaido,
    /// The total as the outer clue.
    Iceland,
    /// Two clues that overlap.
    Ireland,
    /// Several clues that use up a larger one.
    Borneo,
    /// Mist.
    VitiLevu,
    /// Hard boards.
    Tasmania,
    /// Hard boards in mist.
    Hainan,
}

impl Island {
    /// Every island, in the order of the journey.
    pub const ALL: [Island; 12] = [
        Island::Hawaii,
        Island::SriLanka,
        Island::Madagascar,
        Island::Sicily,
        Island::Sardinia,
        Island::Hokkaido,
        Island::Iceland,
        Island::Ireland,
        Island::Borneo,
        Island::VitiLevu,
        Island::Tasmania,
        Island::Hainan,
    ];

    /// The island that brings in `tactic`.
    pub const fn teaching(tactic: Tactic) -> Island {
        Island::ALL[Island::Sardinia as usize + tactic as usize]
    }

    /// Its name in links, saves and the data, which can never change.
    pub const fn key(self) -> &'static str {
        match self {
            Island::Hawaii => "hawaii",
            Island::SriLanka => "sri-lanka",
            Island::Madagascar => "madagascar",
            Island::Sicily => "sicily",
            Island::Sardinia => "sardinia",
            Island::Hokkaido => "hokkaido",
            Island::Iceland => "iceland",
            Island::Ireland => "ireland",
            Island::Borneo => "borneo",
            Island::VitiLevu => "viti-levu",
            Island::Tasmania => "tasmania",
            Island::Hainan => "hainan",
        }
    }

    /// The island with this [`key`](Island::key), in any letter case.
    pub fn from_key(key: &str) -> Option<Island> {
        let is_named = |island: &Island| island.key().eq_ignore_ascii_case(key);
        Island::ALL.into_iter().find(is_named)
    }

    /// Its boards, the gentlest first.
    pub fn stops(self) -> [Stop; Stop::PER_ISLAND] {
        [1, 2, 3].map(|place| Stop::new(self, place))
    }
}
