//! Water Path's looks, input and words, and the dashboard of its runs.

mod dashboard;
mod dialogs;
mod help;
mod input;
mod look;
mod moves;
mod paper;
mod result;
mod shown;
mod words;
