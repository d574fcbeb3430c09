//! A verdict in words, and the cells that it points to.

use game_core::Cell;
use game_core::made::{Board, Flaw, Verdict};
use game_core::puzzle::Grade;
use game_core::villages::Setup;
use game_core::workshop::Kind;

use crate::i18n::{phrases, t};
use crate::play::panel::words::grade as grade_name;

#[derive(Clone, PartialEq)]
pub struct Words {
    /// It fits one line.
    pub gist: String,
    /// What that means, and what to do about it.
    pub why: String,
}

impl Words {
    pub fn checking() -> Words {
        let (gist, why) = (t!(workshop_checking), String::new());
        Words { gist, why }
    }
}

/// What the verdict draws on the board.
#[derive(Clone, Default, PartialEq)]
pub struct Pointed {
    pub fault: Option<Cell>,
    pub second: Vec<Cell>,
    /// A cheapest network of Villages, and all that it waters.
    pub network: Vec<Cell>,
    pub wet: Vec<Cell>,
}

pub fn pointed(verdict: &Verdict) -> Pointed {
    let mut pointed = Pointed::default();
    match verdict {
        Verdict::Undrained { cell, .. } | Verdict::Spare(cell) => pointed.fault = Some(*cell),
        Verdict::Flawed(flaw) => pointed.fault = flaw.cell(),
        Verdict::Second(cells) => pointed.second = cells.clone(),
        Verdict::Ready {
            board: Board::Villages(board),
            ..
        } => {
            pointed.network = board.par_network();
            pointed.wet = board.wet(&pointed.network);
        }
        Verdict::Ready { .. } | Verdict::GaveUp => {}
    }
    pointed
}

pub fn words(verdict: &Verdict, kind: Kind) -> Words {
    let (gist, why) = match *verdict {
        Verdict::Ready { ref board, grade } => ready(board, grade),
        Verdict::Undrained { cell, is_lake, .. } => match is_lake {
            true => (t!(workshop_undrained, cell), t!(workshop_lake_why, cell)),
            false => (t!(workshop_undrained, cell), t!(workshop_pit_why, cell)),
        },
        Verdict::Flawed(cause) => flaw(cause),
        Verdict::Spare(cell) => (t!(workshop_spare, cell), t!(workshop_spare_why, cell)),
        Verdict::Second(ref cells) => {
            let (count, cells) = (cells.len(), phrases::cell_list(cells, 4));
            match kind {
                Kind::Gauges => (
                    t!(workshop_second),
                    t!(workshop_second_gauges_why, count, cells),
                ),
                _ => (
                    t!(workshop_second),
                    t!(workshop_second_basin_why, count, cells),
                ),
            }
        }
        Verdict::GaveUp => match kind {
            Kind::Gauges => (t!(workshop_gave_up), t!(workshop_gave_up_gauges_why)),
            _ => (t!(workshop_gave_up), t!(workshop_gave_up_basin_why)),
        },
    };
    Words { gist, why }
}

fn ready(board: &Board, grade: Option<Grade>) -> (String, String) {
    match (grade.map(grade_name), board.par()) {
        _ if board.needs_trial() => (t!(workshop_ready_trial), t!(workshop_ready_trial_why)),
        (Some(grade), Some(par)) => (
            t!(workshop_ready_grade_par, grade, par),
            t!(workshop_ready_par_why),
        ),
        (None, Some(par)) => (t!(workshop_ready_par, par), t!(workshop_ready_par_why)),
        (Some(grade), None) => (t!(workshop_ready_grade, grade), t!(workshop_ready_why)),
        (None, None) => (t!(workshop_ready), t!(workshop_ready_between_why)),
    }
}

fn flaw(flaw: Flaw) -> (String, String) {
    let (least, most) = Setup::VILLAGES.into_inner();
    match flaw {
        Flaw::NoLand => (t!(workshop_no_land), t!(workshop_no_land_why)),
        Flaw::NoSprings => (t!(workshop_no_springs), t!(workshop_no_springs_why)),
        Flaw::NoWell => (t!(workshop_no_well), t!(workshop_no_well_why)),
        Flaw::LongShore { most } => (t!(workshop_too_large), t!(workshop_long_shore_why, most)),
        Flaw::TooMuchInland { most } => {
            (t!(workshop_too_large), t!(workshop_much_inland_why, most))
        }
        Flaw::TooManySprings { most } => (t!(workshop_too_many), t!(workshop_most_springs, most)),
        Flaw::TooManyGauges { most } => (t!(workshop_too_many), t!(workshop_most_gauges, most)),
        Flaw::VillageCount(_) => (
            t!(workshop_few_villages),
            t!(workshop_few_villages_why, least, most),
        ),
        Flaw::SpringNotInland(cell) => (
            t!(workshop_misplaced, cell),
            t!(workshop_not_inland_why, cell),
        ),
        Flaw::GaugeNotOnLand(cell) | Flaw::SpringOnGauge(cell) | Flaw::SecondWell(cell) => (
            t!(workshop_misplaced, cell),
            t!(workshop_misplaced_why, cell),
        ),
        Flaw::WalledOff(cell) => (
            t!(workshop_walled_off, cell),
            t!(workshop_walled_off_why, cell),
        ),
        Flaw::NothingToDig => (t!(workshop_nothing_to_dig), t!(workshop_nothing_to_dig_why)),
        Flaw::Malformed => (t!(workshop_gave_up), t!(workshop_malformed_why)),
    }
}
