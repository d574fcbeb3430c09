//! Pictures are read back as XML, and compared with the boards that they show.

mod gauges;
mod landscape;
mod map;
mod read;
mod scenes;
