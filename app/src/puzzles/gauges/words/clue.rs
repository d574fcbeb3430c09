//! Clues in words: what they are, how they stand, and how two of them lie.

use game_core::Cell;
use game_core::gauges::{Clue, Comparison, Fill, Game, Setup};

use super::{runs, sentences};
use crate::i18n::{phrases, t};

/// "gauge 2", as an item of a cell's name.
pub fn kind(clue: Clue) -> String {
    match clue {
        Clue::Gauge(gauge) => t!(gauges_kind_gauge, reading = gauge.reading),
        Clue::Gold(_) => t!(map_gold),
        Clue::Dry(_) => t!(gauges_kind_dry),
        Clue::Total(total) => t!(gauges_kind_total, total),
    }
}

/// "the 2 at C3", for use within a sentence.
pub fn name(clue: Clue) -> String {
    match clue {
        Clue::Gauge(gauge) => t!(gauges_the_gauge, cell = gauge.cell, reading = gauge.reading),
        Clue::Gold(cell) => t!(gauges_the_gold, cell),
        Clue::Dry(cell) => t!(gauges_the_dry, cell),
        Clue::Total(total) => t!(gauges_the_total, total),
    }
}

pub fn fill(fill: Fill) -> String {
    match fill {
        Fill::Short => t!(gauges_short),
        Fill::Met => t!(gauges_met),
        Fill::Over => t!(gauges_over),
    }
}

/// How a clue stands in a game.
#[derive(Clone, PartialEq)]
pub struct Standing {
    pub clue: Clue,
    fill: Fill,
    springs: Vec<Cell>,
    open: Vec<Cell>,
}

impl Standing {
    pub fn of(game: &Game, clue: Clue) -> Standing {
        Standing {
            clue,
            fill: game.fill(clue),
            springs: game.springs_above(clue),
            open: game.open_cells(clue),
        }
    }

    /// "short, fed by C2, 3 open: B3 to D3", as items of a cell's name.
    pub fn items(&self) -> String {
        let is_plain = matches!((self.clue, self.fill), (Clue::Dry(_), Fill::Met));
        let springs = || {
            t!(
                gauges_fed_by,
                cells = phrases::cell_list(&self.springs, usize::MAX)
            )
        };
        let open = || {
            t!(
                gauges_open,
                count = self.open.len(),
                cells = runs(&self.open, usize::MAX)
            )
        };
        let items = [
            (!is_plain).then(|| fill(self.fill)),
            (!self.springs.is_empty()).then(springs),
            (!is_plain || !self.open.is_empty()).then(open),
        ];
        Vec::from_iter(items.into_iter().flatten()).join(", ")
    }

    /// "needs 2, 3 open": what of [`Standing::items`] bears on the next move.
    pub fn gist(&self) -> String {
        let needs = usize::from(self.clue.asks()).saturating_sub(self.springs.len());
        let state = match (self.clue, self.fill) {
            (Clue::Dry(_), Fill::Met) => return String::new(),
            (Clue::Gauge(_), Fill::Short) => t!(learn_needs, needs),
            (_, other) => fill(other),
        };
        match self.fill == Fill::Short || self.clue.is_exact() && !self.open.is_empty() {
            true => [state, t!(learn_open, count = self.open.len())].join(", "),
            false => state,
        }
    }

    /// The clue and all of [`Standing::items`], to be read on their own.
    pub fn sentence(&self) -> String {
        let facts = [
            self.clue.cell().map(|cell| cell.to_string()),
            Some(kind(self.clue)),
            Some(self.items()),
        ];
        let facts = Vec::from_iter(facts.into_iter().flatten().filter(|fact| !fact.is_empty()));
        t!(gauges_standing, facts = facts.join(", "))
    }
}

/// What rules a spring on `cell` out, or else the gauges that it would count for. Where the coast
/// is clear, any other spring feeds gold.
pub fn feeds_in_brief(setup: &Setup, cell: Cell) -> String {
    let fed = Vec::from_iter(
        setup
            .clues()
            .iter()
            .filter(|&&clue| setup.feeds(cell, clue)),
    );
    let gauges = fed.iter().filter(|clue| matches!(clue, Clue::Gauge(_)));
    let gauges = Vec::from_iter(gauges.filter_map(|clue| Some(clue.cell()?.to_string())));
    match fed.iter().rfind(|clue| clue.asks() == 0) {
        Some(Clue::Dry(_)) => t!(gauges_feeds_dry),
        Some(_) => t!(learn_feeds_nought),
        None if gauges.is_empty() => t!(gauges_feeds_gauges, count = 0_usize, cells = ""),
        None => t!(learn_feeds, cells = gauges.join(" ")),
    }
}

/// The clues that a spring on `cell` would count for: every gauge, and up to `most` gold cells.
pub fn feeds(setup: &Setup, cell: Cell, most: usize) -> String {
    let fed = |is_kind: fn(&Clue) -> bool| {
        let clues = setup.clues().iter().copied().filter(is_kind);
        Vec::from_iter(
            clues
                .filter(|&clue| setup.feeds(cell, clue))
                .filter_map(Clue::cell),
        )
    };
    let gauges = fed(|clue| matches!(clue, Clue::Gauge(_)));
    let gold = fed(|clue| matches!(clue, Clue::Gold(_)));
    let dry = fed(|clue| matches!(clue, Clue::Dry(_)));
    let items = [
        Some(t!(
            gauges_feeds_gauges,
            count = gauges.len(),
            cells = phrases::cell_list(&gauges, usize::MAX)
        )),
        (!gold.is_empty()).then(|| t!(gauges_feeds_gold, cells = runs(&gold, most))),
        (!dry.is_empty()).then(|| t!(gauges_feeds_dry)),
    ];
    Vec::from_iter(items.into_iter().flatten()).join(", ")
}

/// How the open cells of two clues lie, and what each still needs.
pub fn comparison(game: &Game, a: Clue, b: Clue) -> String {
    let Comparison {
        first,
        shared,
        second,
    } = game.compare(a, b);
    let lie = match (first.is_empty(), second.is_empty()) {
        _ if shared.is_empty() => t!(gauges_compare_apart, first = name(a), second = name(b)),
        (true, true) => t!(gauges_compare_same, first = name(a), second = name(b)),
        (true, false) => t!(gauges_compare_within, inner = name(a), outer = name(b)),
        (false, true) => t!(gauges_compare_within, inner = name(b), outer = name(a)),
        (false, false) => t!(gauges_compare_overlap, first = name(a), second = name(b)),
    };
    let own = |clue: Clue, cells: &[Cell]| {
        let needs = usize::from(clue.asks()).saturating_sub(game.springs_above(clue).len());
        let cell = clue.cell()?;
        Some(t!(
            gauges_compare_own,
            cell,
            needs,
            count = cells.len(),
            cells = runs(cells, usize::MAX)
        ))
    };
    let both =
        (!shared.is_empty()).then(|| t!(gauges_compare_shared, cells = runs(&shared, usize::MAX)));
    sentences([Some(lie), both, own(a, &first), own(b, &second)])
}
