//! The rules of every puzzle, and their codes and links. One binary, since each costs a link.

#[path = "../support/mod.rs"]
mod support;

mod atlas;
mod basin_boards;
mod basin_code;
mod basin_play;
mod basin_play_hints;
mod basin_saved;
mod basin_setup;
mod code;
mod gauges_boards;
mod gauges_play;
mod guide;
mod hints;
mod link;
mod made;
mod pack;
mod path_boards;
mod path_play;
mod path_properties;
mod set;
mod source;
mod villages_boards;
mod villages_play;
mod workshop;
