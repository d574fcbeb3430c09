//! Second opinions on a board. They read only its rows, and share no code with the library.

use game_core::Cell;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

/// Above every real cost.
const FAR: u32 = 10_000;

/// A board as letters in reading order. Cells are indices into them.
pub struct Map {
    size: usize,
    letters: Vec<u8>,
    neighbours: Vec<Vec<usize>>,
    well: usize,
    pub villages: Vec<usize>,
}

impl Map {
    pub fn new(rows: &[String]) -> Map {
        let (size, letters) = (rows.len(), rows.concat().into_bytes());
        let cells = || 0..size * size;
        let steps =
            |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size);
        Map {
            size,
            neighbours: cells()
                .map(|a| cells().filter(|&b| steps(a, b) == 1).collect())
                .collect(),
            well: cells().find(|&cell| letters[cell] == b'W').expect("a well"),
            villages: cells().filter(|&cell| letters[cell] == b'V').collect(),
            letters,
        }
    }

    pub fn indices(&self, cells: &[Cell]) -> Vec<usize> {
        cells
            .iter()
            .map(|cell| cell.index(self.size as u8))
            .collect()
    }

    /// The cells with one of these letters.
    pub fn all(&self, letters: &[u8]) -> Vec<usize> {
        (0..self.letters.len())
            .filter(|&cell| letters.contains(&self.letters[cell]))
            .collect()
    }

    fn cost(&self, cell: usize) -> u32 {
        match self.letters[cell] {
            b'.' => 1,
            b'^' => 2,
            b'#' => FAR,
            _ => 0,
        }
    }

    pub fn total(&self, dug: &[usize]) -> u32 {
        dug.iter().map(|&cell| self.cost(cell)).sum()
    }

    /// The groups of `cells` that touch.
    pub fn groups(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let (mut left, mut groups) = (cells.to_vec(), Vec::new());
        while let Some(first) = left.pop() {
            let (mut group, mut done) = (vec![first], 0);
            while let Some(&cell) = group.get(done) {
                group.extend(left.extract_if(.., |other| self.neighbours[cell].contains(other)));
                done += 1;
            }
            groups.push(group);
        }
        groups
    }

    /// Into how many parts the well and the villages fall when `dug` is dug.
    pub fn parts(&self, dug: &[usize]) -> usize {
        let ends = self.all(b"WV");
        let groups = self.groups(&[&self.all(b"WV~"), dug].concat());
        groups
            .iter()
            .filter(|group| group.iter().any(|cell| ends.contains(cell)))
            .count()
    }

    pub fn forks(&self, dug: &[usize]) -> usize {
        let without = |index| [&dug[..index], &dug[index + 1..]].concat();
        (0..dug.len())
            .filter(|&index| self.parts(&without(index)) >= 3)
            .count()
    }

    /// Lowers each cost to what a step from a neighbour would make it, until none changes.
    fn relax(&self, costs: &mut [u32]) {
        let mut changed: Vec<usize> = (0..costs.len()).collect();
        while !changed.is_empty() {
            for cell in std::mem::take(&mut changed) {
                for &next in &self.neighbours[cell] {
                    if costs[cell] + self.cost(next) < costs[next] {
                        costs[next] = costs[cell] + self.cost(next);
                        changed.push(next);
                    }
                }
            }
        }
    }

    /// Par by the textbook recurrence, on plain cells, for boards too large for brute force.
    pub fn textbook_par(&self) -> u32 {
        let mut table = vec![vec![FAR; self.letters.len()]; 1 << self.villages.len()];
        for (index, &village) in self.villages.iter().enumerate() {
            table[1 << index][village] = 0;
        }
        for set in 1..table.len() {
            for part in (1..set).filter(|part| part & set == *part) {
                let joined =
                    |cell: usize| table[part][cell] + table[set ^ part][cell] - self.cost(cell);
                let lowered = table[set]
                    .iter()
                    .enumerate()
                    .map(|(cell, &cost)| cost.min(joined(cell)));
                table[set] = lowered.collect();
            }
            self.relax(&mut table[set]);
        }
        table[table.len() - 1][self.well]
    }

    /// Every network of at most `drops` that waters all villages with its last cell, found by
    /// trying each set of cells that water could fill.
    pub fn brute_force(&self, drops: u32) -> Vec<Vec<usize>> {
        let mut search = Search {
            map: self,
            seen: vec![false; self.letters.len()],
            edge: Vec::new(),
            dug: Vec::new(),
            found: Vec::new(),
        };
        search.seen[self.well] = true;
        search.fill(self.well, 0, self.villages.len(), drops);
        search.found.iter_mut().for_each(|dug| dug.sort_unstable());
        search.found.sort();
        search.found
    }

    /// The drops that nearest first uses in one game, with random ties.
    pub fn nearest_first(&self, rng: &mut ChaCha8Rng) -> u32 {
        let mut pick = |cells: Vec<usize>| cells[rng.next_u32() as usize % cells.len()];
        let mut dug = Vec::new();
        loop {
            let mut costs = vec![FAR; self.letters.len()];
            dug.iter()
                .chain([&self.well])
                .for_each(|&cell| costs[cell] = 0);
            self.relax(&mut costs);
            let distances = self.villages.iter().map(|&village| costs[village]);
            let Some(least) = distances.filter(|&cost| cost > 0).min() else {
                return self.total(&dug);
            };
            let nearest = self
                .villages
                .iter()
                .copied()
                .filter(|&village| costs[village] == least);
            let mut cell = pick(nearest.collect());
            while costs[cell] > 0 {
                if self.cost(cell) > 0 {
                    dug.push(cell);
                }
                let leads_here = |&from: &usize| costs[from] + self.cost(cell) == costs[cell];
                cell = pick(
                    self.neighbours[cell]
                        .iter()
                        .copied()
                        .filter(leads_here)
                        .collect(),
                );
            }
        }
    }
}

/// Visits every joined set of dug cells once: a cell that is passed over stays undug.
struct Search<'a> {
    map: &'a Map,
    seen: Vec<bool>,
    /// The cells that water has touched and that could be dug.
    edge: Vec<usize>,
    dug: Vec<usize>,
    found: Vec<Vec<usize>>,
}

impl Search<'_> {
    /// Lets water into `cell`, then tries each cell of the edge from `first` on.
    fn fill(&mut self, cell: usize, first: usize, mut dry: usize, drops: u32) {
        let (map, edge_before) = (self.map, self.edge.len());
        let (mut wet, mut done) = (vec![cell], 0);
        while let Some(&cell) = wet.get(done) {
            dry -= usize::from(map.letters[cell] == b'V');
            for &next in &map.neighbours[cell] {
                if !std::mem::replace(&mut self.seen[next], true) {
                    match map.cost(next) {
                        0 => wet.push(next),
                        _ => self.edge.push(next),
                    }
                }
            }
            done += 1;
        }
        if dry == 0 {
            self.found.push(self.dug.clone());
        } else {
            for index in first..self.edge.len() {
                let next = self.edge[index];
                if let Some(left) = drops.checked_sub(map.cost(next)) {
                    self.dug.push(next);
                    self.fill(next, index + 1, dry, left);
                    self.dug.pop();
                }
            }
        }
        for cell in self.edge.drain(edge_before..).chain(wet.drain(1..)) {
            self.seen[cell] = false;
        }
    }
}
