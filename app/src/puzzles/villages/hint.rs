//! Hints in three stages: where drops are lost, how many, and then the cell and why.

use std::cmp::Ordering::{Equal, Greater, Less};

use game_core::Cell;
use game_core::basin::HintStage::{Narrow, Nudge, Reveal};
use game_core::villages::{Finding, Game, Hint, Role};

use super::words::list;
use crate::i18n::t;

pub fn words(game: &Game, hint: &Hint) -> String {
    match (&hint.finding, hint.stage) {
        (&Finding::Spare { near, .. }, Nudge) if near == game.board().setup().well() => {
            t!(villages_hint_spare_by_well)
        }
        (&Finding::Spare { near, .. }, Nudge) => t!(villages_hint_spare_by_village, cell = near),
        (&Finding::Spare { drops, .. }, Narrow) => t!(villages_hint_spare_cost, drops),
        (Finding::Spare { trench, .. }, Reveal) => t!(villages_hint_fill, cells = list(trench)),

        (Finding::Costly { villages, .. }, Nudge) => {
            t!(
                villages_hint_costly,
                cells = list(villages),
                count = villages.len()
            )
        }
        (
            &Finding::Costly {
                ref trench,
                drops,
                unfinished,
                could,
                ..
            },
            Narrow,
        ) => {
            t!(
                villages_hint_costly_cost,
                cells = list(trench),
                drops,
                unfinished,
                could
            )
        }
        (Finding::Costly { trench, role, .. }, Reveal) => [
            dig(hint.cell, role),
            t!(villages_hint_instead, cells = list(trench)),
        ]
        .join(" "),

        (Finding::OnCourse { villages, .. }, Nudge) => {
            t!(
                villages_hint_on_course,
                cells = list(villages),
                count = villages.len()
            )
        }
        (&Finding::OnCourse { apart, could, .. }, Narrow) => match apart.cmp(&could) {
            Greater => t!(villages_hint_share, apart, could),
            Less => t!(villages_hint_detour, apart, could),
            Equal => t!(villages_hint_direct, could),
        },
        (Finding::OnCourse { role, .. }, Reveal) => dig(hint.cell, role),
    }
}

fn dig(cell: Cell, role: &Role) -> String {
    match *role {
        Role::Fork(ref villages) => t!(villages_hint_fork, cell, cells = list(villages)),
        Role::Shared(ref villages) => t!(villages_hint_shared, cell, cells = list(villages)),
        Role::Canal(village) => t!(villages_hint_canal, cell, village),
        Role::Onward(from, village) => t!(villages_hint_onward, cell, from, village),
        Role::Way(village) => t!(villages_hint_way, cell, village),
    }
}
