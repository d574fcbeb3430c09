//! Measures a board from its tiles alone, with none of the generator's code, and lists the
//! promises that it breaks.

use std::collections::VecDeque;

use game_core::path::{Board, SIZE, Tile, VILLAGE, WELL};
use game_core::{Cell, Side};

const FAR: u32 = 1000;
const CELLS: usize = SIZE as usize * SIZE as usize;
/// More steps away from the village than any level needs.
const MOST_AWAY: usize = 8;

/// What a board is like.
pub struct Audit {
    /// The drops of a cheapest route.
    pub best: u32,
    /// The drops of the cheapest route that goes only right and down.
    pub direct: u32,
    /// The fewest steps left or up of any winning route.
    pub away: u32,
    /// The waterways by which the village is one or two drops out of reach.
    pub decoys: u32,
    /// Whether always heading for the nearest canal wins.
    pub nearest_wins: bool,
    pub obstacles: u32,
    pub canals: u32,
    /// The canal cells that touch no other.
    pub puddles: u32,
    /// The open cells that obstacles cut off from the well.
    pub cut_off: u32,
}

impl Audit {
    pub fn of(board: &Board) -> Audit {
        let count = |tile| Cell::all(SIZE).filter(|&c| board.tile(c) == tile).count() as u32;
        let (from_well, from_village) = (drops(board, WELL), drops(board, VILLAGE));
        let to_village = from_well.map(|cells| cells[VILLAGE.index(SIZE)]);
        let least = |table: &Table, cell: Cell| table[MOST_AWAY][cell.index(SIZE)];
        let waterways = waterways(board);
        let is_decoy = |cells: &&Vec<Cell>| {
            let via = least(&from_well, cells[0]) + least(&from_village, cells[0]);
            (board.budget() + 1..=board.budget() + 2).contains(&via)
        };
        let unreached = Cell::all(SIZE).filter(|&cell| least(&from_well, cell) == FAR);
        Audit {
            best: to_village[MOST_AWAY],
            direct: to_village[0],
            away: to_village.iter().filter(|&&d| d > board.budget()).count() as u32,
            decoys: waterways.iter().filter(is_decoy).count() as u32,
            nearest_wins: nearest_canal_drops(board, &waterways) <= board.budget(),
            obstacles: count(Tile::Obstacle),
            canals: count(Tile::Canal),
            puddles: waterways.iter().filter(|cells| cells.len() == 1).count() as u32,
            cut_off: unreached.count() as u32 - count(Tile::Obstacle),
        }
    }

    /// The promises about generated levels that the board breaks.
    pub fn misses(&self, board: &Board) -> Vec<&'static str> {
        let level = board.level().number();
        let from = |levels: &[u32]| levels.iter().filter(|&&first| level >= first).count() as u32;
        let spare = 2 - from(&[16, 30]) + u32::from(level >= 30 && level.is_multiple_of(3));
        let obstacles = 14 + from(&[15, 19, 23, 27, 31, 35]);
        let solved = board
            .check(&board.cheapest_route())
            .map(|points| points.used);
        let checks = [
            (self.best <= board.budget(), "unwinnable"),
            (
                solved == Ok(self.best),
                "the solver's route is not cheapest",
            ),
            (self.best + spare == 6, "wrong number of spare drops"),
            (self.direct > board.budget(), "won by right and down alone"),
            (
                self.direct <= board.budget() + 2,
                "no tempting direct route",
            ),
            (self.away >= from(&[11, 20, 50]), "too few steps away"),
            (self.decoys >= from(&[11, 25, 80]), "too few decoys"),
            (self.obstacles == obstacles, "wrong number of obstacles"),
            (self.cut_off == 0, "cells are walled off"),
        ];
        let missed = checks.into_iter().filter(|(holds, _)| !holds);
        missed.map(|(_, miss)| miss).collect()
    }
}

/// The fewest drops to each cell, by the most steps allowed left or up. The last row has no limit.
type Table = [[u32; CELLS]; MOST_AWAY + 1];

fn drops(board: &Board, source: Cell) -> Table {
    let mut table = [[FAR; CELLS]; MOST_AWAY + 1];
    let mut queue: VecDeque<_> = (0..=MOST_AWAY).map(|away| (source, away, 0)).collect();
    while let Some((cell, away, used)) = queue.pop_front() {
        if used >= table[away][cell.index(SIZE)] {
            continue;
        }
        table[away][cell.index(SIZE)] = used;
        for next in neighbours(board, cell) {
            let away = (away + usize::from(next < cell)).min(MOST_AWAY);
            match board.tile(next) {
                Tile::Ground => queue.push_back((next, away, used + 1)),
                _ => queue.push_front((next, away, used)),
            }
        }
    }
    table
}

fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    let cells = Side::ALL
        .into_iter()
        .filter_map(move |side| cell.step(side, SIZE));
    cells.filter(|&next| board.tile(next) != Tile::Obstacle)
}

fn waterways(board: &Board) -> Vec<Vec<Cell>> {
    let mut left: Vec<Cell> = Cell::all(SIZE)
        .filter(|&c| board.tile(c) == Tile::Canal)
        .collect();
    let mut waterways = Vec::new();
    while let Some(first) = left.pop() {
        let mut cells = vec![first];
        let touches =
            |cells: &[Cell], cell: Cell| neighbours(board, cell).any(|n| cells.contains(&n));
        while let Some(index) = left.iter().position(|&cell| touches(&cells, cell)) {
            cells.push(left.remove(index));
        }
        waterways.push(cells);
    }
    waterways
}

/// The drops spent by a player who always makes for the nearest waterway not yet visited, or for
/// the village once that is as near. Ties go to the waterway that comes closest to the village.
/// The player may cross the path, which only flatters the strategy.
fn nearest_canal_drops(board: &Board, waterways: &[Vec<Cell>]) -> u32 {
    let progress = |cell: &Cell| cell.row + cell.col;
    let mut goals: Vec<Cell> = waterways
        .iter()
        .filter_map(|cells| cells.iter().copied().max_by_key(progress))
        .chain([VILLAGE])
        .collect();
    let (mut at, mut used) = (WELL, 0);
    while at != VILLAGE {
        let distance = drops(board, at)[MOST_AWAY];
        goals.sort_by_key(|goal| (FAR - distance[goal.index(SIZE)], progress(goal)));
        at = goals.pop().expect("the village is the last goal taken");
        used += distance[at.index(SIZE)];
    }
    used
}
