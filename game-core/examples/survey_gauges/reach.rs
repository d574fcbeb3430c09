//! How often the settings of the panel reach each grade.

use game_core::basin::Grade;
use game_core::gauges::{Board, Config};

const SIZES: [u32; 5] = [6, 8, 10, 12, 16];
const SPRINGS: [u32; 4] = [2, 3, 5, 8];

/// Prints, for each size and number of springs, how many of `terrains` islands give each grade.
pub fn print(terrains: u32) {
    println!(
        "| Size | {} |",
        SPRINGS.map(|n| format!("{n} springs")).join(" | ")
    );
    println!("|{}", " --- |".repeat(1 + SPRINGS.len()));
    for size in SIZES {
        let counts = |springs| {
            let count = |grade| reaching(size, springs, grade, terrains).to_string();
            Grade::ALL.map(count).join(", ")
        };
        println!("| {size} | {} |", SPRINGS.map(counts).join(" | "));
    }
}

/// Every other island is in mist, and aging takes each value from 0 to 6 in turn.
fn reaching(size: u32, springs: u32, grade: Grade, terrains: u32) -> usize {
    let gives_board = |&seed: &u32| {
        let config = Config::new([size, springs, 0, seed % 7, 5, seed], grade, seed % 2 == 1);
        let config = config.expect("the settings are in range");
        Board::generate(config).finish().is_some()
    };
    (0..terrains).filter(gives_board).count()
}
