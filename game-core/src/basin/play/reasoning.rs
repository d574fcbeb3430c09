//! Finds the next spring that is simplest to explain.

use super::hint::Step;
use super::{Reason, Rival};
use crate::Cell;
use crate::basin::Board;

/// An answer that includes `cells`. It searches only when the board's own springs will not do.
pub(super) fn answer_holding(board: &Board, cells: &[Cell]) -> Option<Vec<Cell>> {
    if cells.iter().all(|cell| board.springs().contains(cell)) {
        Some(board.springs().to_vec())
    } else if board.is_unique() {
        None
    } else {
        board.answer_with(cells)
    }
}

/// The simplest deduction that follows from `locked`, or `None` if no spring is left.
pub(super) fn next_step(board: &Board, locked: &[Cell]) -> Option<Step> {
    let mut hidden = answer_holding(board, locked)?;
    hidden.retain(|cell| !locked.contains(cell));
    let mut dry = board.target().to_vec();
    for &spring in locked {
        let river = board.river(spring);
        dry.retain(|gold| !river.contains(gold));
    }
    let deduced = board
        .is_unique()
        .then(|| Clues::new(board, &dry, &hidden, sources(board, &dry)).simplest_step())
        .flatten();
    deduced.or_else(|| one_that_works(board, &dry, *hidden.first()?))
}

fn one_that_works(board: &Board, dry: &[Cell], spring: Cell) -> Option<Step> {
    let river = board.river(spring);
    let mut gold = dry.iter().chain(board.target());
    let gold = *gold.find(|gold| river.contains(gold))?;
    Some(Step {
        gold,
        shortlist: candidates_above(board, gold),
        spring,
        reason: Reason::OneThatWorks,
    })
}

/// The inland candidates that wet `gold`, in reading order.
fn candidates_above(board: &Board, gold: Cell) -> Vec<Cell> {
    let mut cells = board.terrain().catchment(gold);
    cells.retain(|&cell| board.is_candidate(cell) && !board.is_shore(cell));
    cells
}

/// An uppermost candidate.
struct Source {
    cell: Cell,
    /// For each gold cell that is still dry, whether this wets it.
    wets: Vec<bool>,
}

fn sources(board: &Board, dry: &[Cell]) -> Vec<Source> {
    let source = |cell| {
        let mut wets = vec![false; dry.len()];
        for gold in board
            .river(cell)
            .iter()
            .flat_map(|wet| dry.binary_search(wet))
        {
            wets[gold] = true;
        }
        Source { cell, wets }
    };
    let uppermost = Cell::all(board.size()).filter(|&cell| board.is_uppermost(cell));
    uppermost.map(source).collect()
}

/// What a person works with on a board that has one answer.
struct Clues<'a> {
    board: &'a Board,
    dry: &'a [Cell],
    hidden: &'a [Cell],
    sources: Vec<Source>,
    /// For each dry gold cell, the indices of the sources that wet it.
    sources_of: Vec<Vec<usize>>,
    /// Indices of the dry gold cells, those with the fewest sources first.
    scarcest: Vec<usize>,
}

impl<'a> Clues<'a> {
    fn new(
        board: &'a Board,
        dry: &'a [Cell],
        hidden: &'a [Cell],
        sources: Vec<Source>,
    ) -> Clues<'a> {
        let mut sources_of = vec![Vec::new(); dry.len()];
        for (index, source) in sources.iter().enumerate() {
            for gold in (0..dry.len()).filter(|&gold| source.wets[gold]) {
                sources_of[gold].push(index);
            }
        }
        let mut scarcest = Vec::new();
        for count in 1..=sources.len() {
            scarcest.extend((0..dry.len()).filter(|&gold| sources_of[gold].len() == count));
        }
        Clues {
            board,
            dry,
            hidden,
            sources,
            sources_of,
            scarcest,
        }
    }

    fn simplest_step(&self) -> Option<Step> {
        let rules = [
            Clues::last_spring,
            Clues::only_source,
            Clues::wets_more,
            Clues::too_few_springs,
            Clues::no_combination,
        ];
        rules.into_iter().find_map(|rule| {
            let mut gold = self.scarcest.iter();
            gold.find_map(|&gold| self.step_at(gold, rule))
        })
    }

    fn step_at(&self, gold: usize, rule: Rule<'a>) -> Option<Step> {
        let sources = self.sources_of[gold].iter().map(|&at| &self.sources[at]);
        let (springs, rivals): (Vec<_>, Vec<_>) = sources
            .clone()
            .partition(|source| self.hidden.contains(&source.cell));
        // Gold that two springs share singles out neither of them.
        let [spring] = springs[..] else { return None };
        let reason = rule(self, spring, &rivals)?;
        let gold = self.dry[gold];
        let shortlist = match reason {
            Reason::OnlySource | Reason::LastSpring { .. } => candidates_above(self.board, gold),
            _ => sources.map(|source| source.cell).collect(),
        };
        Some(Step {
            gold,
            shortlist,
            spring: spring.cell,
            reason,
        })
    }

    fn last_spring(&self, _: &Source, _: &[&Source]) -> Option<Reason> {
        (self.others() == 0).then(|| Reason::LastSpring {
            remaining: self.dry.to_vec(),
        })
    }

    fn only_source(&self, _: &Source, rivals: &[&Source]) -> Option<Reason> {
        rivals.is_empty().then_some(Reason::OnlySource)
    }

    fn wets_more(&self, spring: &Source, rivals: &[&Source]) -> Option<Reason> {
        let outdone = |rival: &&Source| rival.wets.iter().zip(&spring.wets).all(|(r, s)| r <= s);
        rivals.iter().all(outdone).then(|| Reason::WetsMore {
            rivals: cells(rivals),
        })
    }

    fn too_few_springs(&self, _: &Source, rivals: &[&Source]) -> Option<Reason> {
        let rivals = rivals.iter().map(|rival| self.count_against(rival));
        Some(Reason::TooFewSprings {
            rivals: rivals.collect::<Option<_>>()?,
            others: self.others(),
        })
    }

    /// Always true, because the board has no second answer.
    fn no_combination(&self, _: &Source, rivals: &[&Source]) -> Option<Reason> {
        Some(Reason::NoCombination {
            rivals: cells(rivals),
            others: self.others(),
        })
    }

    /// Looks, greedily as a person would, for more gold cells that `rival` leaves dry and that
    /// share no source than there are springs to wet them.
    fn count_against(&self, rival: &Source) -> Option<Rival> {
        let mut taken = vec![false; self.sources.len()];
        let mut stranded = Vec::new();
        for &gold in &self.scarcest {
            let sources = &self.sources_of[gold];
            if rival.wets[gold] || sources.iter().any(|&source| taken[source]) {
                continue;
            }
            sources.iter().for_each(|&source| taken[source] = true);
            stranded.push(self.dry[gold]);
            if stranded.len() == self.hidden.len() {
                let cell = rival.cell;
                return Some(Rival { cell, stranded });
            }
        }
        None
    }

    fn others(&self) -> u8 {
        self.hidden.len().saturating_sub(1) as u8
    }
}

/// Explains why a spring beats its rivals for one gold cell, if it can.
type Rule<'a> = fn(&Clues<'a>, &Source, &[&Source]) -> Option<Reason>;

fn cells(sources: &[&Source]) -> Vec<Cell> {
    sources.iter().map(|source| source.cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basin::Lesson;

    fn gold(number: u8) -> Cell {
        Cell::new(9, number)
    }

    fn source(number: u8) -> Cell {
        Cell::new(0, number)
    }

    /// Real terrain seldom tangles its rivers this much, so these are given by what they wet.
    /// Sources 0 and 1 are the springs, with gold 0 to 2 and 3 to 5; the decoys follow.
    fn step_among(decoys: &[[u8; 2]]) -> Step {
        let springs: [&[u8]; 2] = [&[0, 1, 2], &[3, 4, 5]];
        let all = springs.into_iter().chain(decoys.iter().map(|d| &d[..]));
        let sources = all.zip(0..).map(|(wet, number)| Source {
            cell: source(number),
            wets: (0..6).map(|gold| wet.contains(&gold)).collect(),
        });
        let (board, hidden) = (Lesson::ALL[0].board(), [source(0), source(1)]);
        let dry: Vec<Cell> = (0..6).map(gold).collect();
        let clues = Clues::new(&board, &dry, &hidden, sources.collect());
        clues.simplest_step().unwrap()
    }

    #[test]
    fn a_rival_that_wets_less_is_outdone() {
        let step = step_among(&[[0, 1], [2, 3], [4, 5]]);
        let rivals = vec![source(2)];
        assert_eq!(step.reason, Reason::WetsMore { rivals });
        assert_eq!((step.gold, step.spring), (gold(0), source(0)));
    }

    #[test]
    fn a_rival_that_strands_gold_is_counted_out() {
        let step = step_among(&[[0, 3], [1, 4], [2, 5]]);
        let rivals = vec![Rival {
            cell: source(2),
            stranded: vec![gold(1), gold(5)],
        }];
        assert_eq!(step.reason, Reason::TooFewSprings { rivals, others: 1 });
        assert_eq!(step.shortlist, [source(0), source(2)]);
    }

    #[test]
    fn where_all_gold_is_linked_only_trying_is_left() {
        let decoys: Vec<[u8; 2]> = (0..9).map(|pair| [pair / 3, 3 + pair % 3]).collect();
        let rivals = vec![source(2), source(3), source(4)];
        let reason = Reason::NoCombination { rivals, others: 1 };
        assert_eq!(step_among(&decoys).reason, reason);
    }
}
