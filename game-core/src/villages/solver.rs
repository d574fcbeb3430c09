//! Cheapest networks, exactly: the Dreyfus–Wagner recurrence, with the weights on cells.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::cells::{Cells, MAX_SIZE};
use super::land::Land;
use crate::{Cell, Side};

/// Above every real total, and small enough to be added to itself.
const UNREACHED: u32 = u32::MAX / 4;

/// A cell that can be dug, or a whole pool of free cells that touch. No two pools are neighbours,
/// so every way back through the table gets cheaper and ends.
struct Node {
    /// The cell to dig, which is none for a pool.
    dug: Cells,
    weight: u32,
    /// Its span in [`Solver::neighbours`].
    neighbours: std::ops::Range<usize>,
}

/// Villages, as a bit each in reading order.
type Group = usize;

/// One way in which a cheapest network for a group and a node is made of smaller ones.
enum Way {
    /// The network of a neighbour, and one more step.
    From(usize),
    /// The networks of this part of the group and of the rest, which meet here.
    Split(Group),
}

/// The lightest networks found so far, by group and node.
type Lists = BTreeMap<(Group, usize), Rc<[Cells]>>;

/// For every group of villages and every cell, the least weight of a network that joins them.
pub(super) struct Solver {
    nodes: Vec<Node>,
    neighbours: Vec<usize>,
    node_at: Vec<Option<usize>>,
    /// A row of nodes for each group.
    least: Vec<u32>,
    everyone: Group,
}

impl Solver {
    /// Solves for the fewest drops.
    pub fn new(land: &Land) -> Solver {
        Solver::weighted(land, |cell| land.cost(Cells::only(cell)))
    }

    /// Solves with a weight above 0 for each cell that can be dug.
    pub fn weighted(land: &Land, weight: impl Fn(Cell) -> u32) -> Solver {
        let mut solver = Solver::unsolved(land, weight);
        let count = solver.nodes.len();
        for (index, village) in land.villages.iter().enumerate() {
            if let Some(node) = solver.node(village) {
                solver.least[(1 << index) * count + node] = 0;
            }
        }
        for group in 1..=solver.everyone {
            solver.join_parts(group);
            solver.extend(group);
        }
        solver
    }

    fn unsolved(land: &Land, weight: impl Fn(Cell) -> u32) -> Solver {
        let singles = land.diggable().iter().map(Cells::only);
        let places: Vec<Cells> = land.free().groups().chain(singles).collect();
        let mut node_at = vec![None; usize::from(MAX_SIZE).pow(2)];
        for (node, place) in places.iter().enumerate() {
            for cell in place.iter() {
                node_at[cell.index(MAX_SIZE)] = Some(node);
            }
        }
        let (mut nodes, mut neighbours) = (Vec::new(), Vec::new());
        for (node, &place) in places.iter().enumerate() {
            let start = neighbours.len();
            for cell in place.iter() {
                let beside = Side::ALL
                    .into_iter()
                    .filter_map(|side| cell.step(side, land.size));
                let beside = beside.filter_map(|cell| node_at[cell.index(MAX_SIZE)]);
                neighbours.extend(beside.filter(|&other| other != node));
            }
            let dug = place & land.diggable();
            nodes.push(Node {
                dug,
                weight: dug.first().map_or(0, &weight),
                neighbours: start..neighbours.len(),
            });
        }
        let groups = 1 << land.villages.len();
        Solver {
            least: vec![UNREACHED; groups * nodes.len()],
            nodes,
            neighbours,
            node_at,
            everyone: groups - 1,
        }
    }

    /// Tries each node as the place where the networks of two parts of `group` meet.
    fn join_parts(&mut self, group: Group) {
        let count = self.nodes.len();
        let (smaller, rest) = self.least.split_at_mut(group * count);
        let row = &mut rest[..count];
        for part in parts(group) {
            let one = &smaller[part * count..][..count];
            let other = &smaller[(group ^ part) * count..][..count];
            for node in 0..count {
                row[node] = row[node].min(one[node] + other[node] - self.nodes[node].weight);
            }
        }
    }

    /// Lets the networks of `group` grow from node to node, until none gets cheaper.
    fn extend(&mut self, group: Group) {
        let count = self.nodes.len();
        let row = &mut self.least[group * count..][..count];
        let mut is_waiting: Vec<bool> = row.iter().map(|&least| least < UNREACHED).collect();
        let mut waiting: VecDeque<usize> = (0..count).filter(|&node| is_waiting[node]).collect();
        while let Some(node) = waiting.pop_front() {
            is_waiting[node] = false;
            for &next in &self.neighbours[self.nodes[node].neighbours.clone()] {
                let total = row[node] + self.nodes[next].weight;
                if total < row[next] {
                    row[next] = total;
                    if !std::mem::replace(&mut is_waiting[next], true) {
                        waiting.push_back(next);
                    }
                }
            }
        }
    }

    fn node(&self, cell: Cell) -> Option<usize> {
        self.node_at[cell.index(MAX_SIZE)]
    }

    fn at(&self, group: Group, node: usize) -> u32 {
        self.least[group * self.nodes.len() + node]
    }

    /// The least weight that joins every village to `root`, without that of `root` itself.
    pub fn least(&self, root: Cell) -> Option<u32> {
        let node = self.node(root)?;
        let least = self.at(self.everyone, node);
        (least < UNREACHED).then(|| least - self.nodes[node].weight)
    }

    /// The cells to dig for one lightest network from `root`.
    pub fn network(&self, root: Cell) -> Option<Cells> {
        self.least(root)?;
        Some(self.first_network(self.everyone, self.node(root)?) - Cells::only(root))
    }

    /// The cells to dig for every lightest network from `root`, unless there are over `limit`.
    pub fn networks(&self, root: Cell, limit: usize) -> Option<Vec<Cells>> {
        self.least(root)?;
        let all = self.list(self.everyone, self.node(root)?, limit, &mut Lists::new())?;
        Some(all.iter().map(|&dug| dug - Cells::only(root)).collect())
    }

    fn ways(&self, group: Group, node: usize) -> impl Iterator<Item = Way> {
        let (least, weight) = (self.at(group, node), self.nodes[node].weight);
        let splits = parts(group).filter(move |&part| {
            self.at(part, node) + self.at(group ^ part, node) == least + weight
        });
        let steps = self.neighbours[self.nodes[node].neighbours.clone()].iter();
        let steps = steps.filter(move |&&from| self.at(group, from) + weight == least);
        splits.map(Way::Split).chain(steps.copied().map(Way::From))
    }

    fn first_network(&self, group: Group, node: usize) -> Cells {
        let rest = match self.ways(group, node).next() {
            None => Cells::NONE,
            Some(Way::From(from)) => self.first_network(group, from),
            Some(Way::Split(part)) => {
                self.first_network(part, node) | self.first_network(group ^ part, node)
            }
        };
        rest | self.nodes[node].dug
    }

    /// Networks of different parts share no cell but the node, or their union would be lighter.
    /// So a list that is too long for a part is too long for the whole.
    fn list(
        &self,
        group: Group,
        node: usize,
        limit: usize,
        lists: &mut Lists,
    ) -> Option<Rc<[Cells]>> {
        if self.at(group, node) == 0 {
            return Some(Rc::new([Cells::NONE]));
        }
        if let Some(known) = lists.get(&(group, node)) {
            return Some(known.clone());
        }
        let mut all = Vec::new();
        for way in self.ways(group, node) {
            let (ones, others) = match way {
                Way::From(from) => (
                    self.list(group, from, limit, lists)?,
                    Rc::from([self.nodes[node].dug]),
                ),
                Way::Split(part) => (
                    self.list(part, node, limit, lists)?,
                    self.list(group ^ part, node, limit, lists)?,
                ),
            };
            if ones.len() * others.len() > limit {
                return None;
            }
            for &one in ones.iter() {
                all.extend(others.iter().map(|&other| one | other));
            }
            all.sort_unstable();
            all.dedup();
            if all.len() > limit {
                return None;
            }
        }
        let all: Rc<[Cells]> = all.into();
        lists.insert((group, node), all.clone());
        Some(all)
    }
}

/// One side of each way to cut `group` in two.
fn parts(group: Group) -> impl Iterator<Item = Group> {
    let rest = group & (group - 1);
    let smaller = move |&part: &Group| Some((part - 1) & rest).filter(|&next| next != 0);
    std::iter::successors(Some(rest).filter(|&rest| rest != 0), smaller)
}
