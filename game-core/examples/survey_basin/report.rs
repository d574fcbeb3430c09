//! Figures, printed as they are measured.

use std::fmt::Debug;
use std::ops::RangeBounds;

#[derive(Default)]
pub struct Report {
    pub misses: Vec<String>,
}

impl Report {
    pub fn check(&mut self, what: &str, value: f64, target: impl RangeBounds<f64> + Debug) {
        let line = format!("{value:8.2}  {what} (target {target:?})");
        let met = target.contains(&value);
        println!("{} {line}", if met { "ok  " } else { "MISS" });
        if !met {
            self.misses.push(line);
        }
    }

    /// A figure that has no target.
    pub fn note(&self, what: &str, value: f64) {
        println!("     {value:8.2}  {what}");
    }
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn percent(cases: impl IntoIterator<Item = bool>) -> f64 {
    100.0 * mean(cases.into_iter().map(f64::from))
}
