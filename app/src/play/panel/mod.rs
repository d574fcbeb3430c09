//! The controls that choose a board: grade buttons, **Board code** and the six settings.

mod axes;
mod basin_panel;
mod code;
mod field;
mod fold;
mod grades;
mod problem;
mod slider;
pub mod words;

pub use basin_panel::BasinPanel;
pub use code::CodeField;
pub use fold::BoardPanel;
pub use grades::GradeButtons;
pub use problem::Problem;
