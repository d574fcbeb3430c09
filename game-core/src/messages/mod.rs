//! Every error and refusal in English, for clients that have no words of their own.

mod atlas;
mod basin;
mod code;
mod gauges;
mod link;
mod made;
mod pack;
mod path;
mod save;
