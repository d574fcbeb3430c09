//! What the Atlas says of each island and each board.

use game_core::atlas::{Island, Stop};

use crate::i18n::t;

type Message = fn() -> String;

struct Page {
    name: Message,
    idea: Message,
    moral: Message,
    captions: [Message; Stop::PER_ISLAND],
}

macro_rules! page {
    ($name:ident, $idea:ident, $moral:ident, $($caption:ident),*) => {
        &Page {
            name: || t!($name),
            idea: || t!($idea),
            moral: || t!($moral),
            captions: [$(|| t!($caption)),*],
        }
    };
}

#[rustfmt::skip]
fn page(island: Island) -> &'static Page {
    match island {
        Island::Hawaii => page!(atlas_hawaii, atlas_hawaii_idea, atlas_hawaii_moral, atlas_hawaii_1, atlas_hawaii_2, atlas_hawaii_3),
        Island::SriLanka => page!(atlas_sri_lanka, atlas_sri_lanka_idea, atlas_sri_lanka_moral, atlas_sri_lanka_1, atlas_sri_lanka_2, atlas_sri_lanka_3),
        Island::Madagascar => page!(atlas_madagascar, atlas_madagascar_idea, atlas_madagascar_moral, atlas_madagascar_1, atlas_madagascar_2, atlas_madagascar_3),
        Island::Sicily => page!(atlas_sicily, atlas_sicily_idea, atlas_sicily_moral, atlas_sicily_1, atlas_sicily_2, atlas_sicily_3),
        Island::Sardinia => page!(atlas_sardinia, atlas_sardinia_idea, atlas_sardinia_moral, atlas_sardinia_1, atlas_sardinia_2, atlas_sardinia_3),
        Island::Hokkaido => page!(atlas_hokkaido, atlas_hokkaido_idea, atlas_hokkaido_moral, atlas_hokkaido_1, atlas_hokkaido_2, atlas_hokkaido_3),
        Island::Iceland => page!(atlas_iceland, atlas_iceland_idea, atlas_iceland_moral, atlas_iceland_1, atlas_iceland_2, atlas_iceland_3),
        Island::Ireland => page!(atlas_ireland, atlas_ireland_idea, atlas_ireland_moral, atlas_ireland_1, atlas_ireland_2, atlas_ireland_3),
        Island::Borneo => page!(atlas_borneo, atlas_borneo_idea, atlas_borneo_moral, atlas_borneo_1, atlas_borneo_2, atlas_borneo_3),
        Island::VitiLevu => page!(atlas_viti_levu, atlas_viti_levu_idea, atlas_viti_levu_moral, atlas_viti_levu_1, atlas_viti_levu_2, atlas_viti_levu_3),
        Island::Tasmania => page!(atlas_tasmania, atlas_tasmania_idea, atlas_tasmania_moral, atlas_tasmania_1, atlas_tasmania_2, atlas_tasmania_3),
        Island::Hainan => page!(atlas_hainan, atlas_hainan_idea, atlas_hainan_moral, atlas_hainan_1, atlas_hainan_2, atlas_hainan_3),
    }
}

pub fn island(island: Island) -> String {
    (page(island).name)()
}

/// What the island teaches, in a few words.
pub fn idea(island: Island) -> String {
    (page(island).idea)()
}

pub fn title(stop: Stop) -> String {
    let (island, place) = (island(stop.island()), stop.place());
    t!(atlas_board_title, island, place, places = Stop::PER_ISLAND)
}

pub fn caption(stop: Stop) -> String {
    page(stop.island()).captions[usize::from(stop.place()) - 1]()
}

/// What to take from an island's first board, or from the whole journey.
pub fn moral(stop: Stop) -> Option<String> {
    match stop.next() {
        Some(_) => (stop.place() == 1).then(page(stop.island()).moral),
        None => Some(t!(atlas_farewell)),
    }
}

/// What is real and what is not, and where the heights come from.
pub fn credit() -> String {
    [t!(atlas_truth), t!(atlas_credit)].join(" ")
}
