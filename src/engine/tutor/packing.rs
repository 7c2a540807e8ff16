//! Bounds on how many mines some clues hold between them, for arguments from the mine count.

use rustc_hash::FxHashMap;

use super::cells::Cells;
use super::clue::{Clue, cells_of, clusters};
use crate::engine::solver::{Budget, Counter, Frame, Remaining, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    AtLeast,
    AtMost,
}

/// Cells that hold at least, or at most, a number of mines.
#[derive(Clone, Debug)]
pub struct Part {
    /// With one clue the number is exact, and plain to see.
    pub clues: Vec<Clue>,
    pub cells: Cells,
    pub mines: isize,
}

/// Parts that share no cell, set against the mines that are left.
#[derive(Clone, Debug)]
pub struct Bound {
    pub side: Side,
    pub parts: Vec<Part>,
    pub remaining: Remaining,
}

impl Bound {
    /// The best bound from single clues that share no cell.
    pub fn packed(
        clues: &[Clue],
        side: Side,
        remaining: Remaining,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let mut parts = Vec::new();
        for cluster in clusters(clues) {
            parts.extend(pack(&cluster, side, budget)?.into_iter().map(Part::single));
        }
        Ok(Self { side, parts, remaining })
    }

    /// The best bound there is. It takes a cluster whole only where single clues fall short.
    pub fn exact(
        clues: &[Clue],
        side: Side,
        remaining: Remaining,
        (frame, counter): (&Frame, &mut Counter),
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let mut parts = Vec::new();
        for cluster in clusters(clues) {
            counter.load_rules(frame, cluster.iter().map(|clue| clue.rule(frame)), budget)?;
            let totals = counter.totals(budget)?;
            let mines = if side == Side::AtLeast { totals.first() } else { totals.last() };
            let whole = Part {
                clues: cluster.iter().map(|&clue| clue.clone()).collect(),
                cells: cells_of(cluster.iter().copied()),
                mines: *mines.ok_or(Stop::Impossible)? as isize,
            };
            let singles: Vec<Part> =
                pack(&cluster, side, budget)?.into_iter().map(Part::single).collect();
            if singles.iter().map(|part| part.weight(side)).sum::<isize>() == whole.weight(side) {
                parts.extend(singles);
            } else {
                parts.push(whole);
            }
        }
        Ok(Self { side, parts, remaining })
    }

    pub fn mines(&self) -> isize {
        self.parts.iter().map(|part| part.mines).sum()
    }

    /// How many doubtful cells lie outside every part.
    pub fn other_cells(&self) -> usize {
        self.remaining.cells - self.parts.iter().map(|part| part.cells.len()).sum::<usize>()
    }

    /// Zero if the bound decides all the other cells, and negative if it cannot be met.
    pub fn leeway(&self) -> isize {
        match self.side {
            Side::AtLeast => self.remaining.mines - self.mines(),
            Side::AtMost => self.mines() + self.other_cells() as isize - self.remaining.mines,
        }
    }
}

impl Part {
    fn single(clue: &Clue) -> Self {
        Self { clues: vec![clue.clone()], cells: clue.cells.clone(), mines: clue.need() }
    }

    /// The mines, or the safe cells, that it accounts for.
    fn weight(&self, side: Side) -> isize {
        if side == Side::AtLeast { self.mines } else { self.cells.len() as isize - self.mines }
    }
}

/// A set of clues from one cluster, a bit each.
type ClueSet = u128;

/// The clues, sharing no cell, that account for the most mines or the most safe cells.
fn pack<'a>(cluster: &[&'a Clue], side: Side, budget: &mut Budget) -> Result<Vec<&'a Clue>, Stop> {
    let cluster = &cluster[..cluster.len().min(ClueSet::BITS as usize)];
    let bits = |test: &dyn Fn(&Clue) -> bool| {
        cluster.iter().rev().fold(0, |bits: ClueSet, clue| bits << 1 | ClueSet::from(test(clue)))
    };
    let weight = |clue: &&Clue| if side == Side::AtLeast { clue.need() } else { clue.slack() };
    let mut packer = Packer {
        weights: cluster.iter().map(weight).collect(),
        rivals: cluster.iter().map(|clue| bits(&|other| other.cells.meets(&clue.cells))).collect(),
        best: FxHashMap::default(),
    };
    let (_, chosen) = packer.best_of(bits(&|_| true), budget)?;
    Ok((0..cluster.len()).filter(|index| chosen >> index & 1 == 1).map(|i| cluster[i]).collect())
}

struct Packer {
    weights: Vec<isize>,
    rivals: Vec<ClueSet>,
    best: FxHashMap<ClueSet, (isize, ClueSet)>,
}

impl Packer {
    fn best_of(&mut self, open: ClueSet, budget: &mut Budget) -> Result<(isize, ClueSet), Stop> {
        if open == 0 {
            return Ok((0, 0));
        }
        if let Some(&best) = self.best.get(&open) {
            return Ok(best);
        }
        budget.spend(200)?;
        let first = open.trailing_zeros() as usize;
        let (weight, chosen) = self.best_of(open & !self.rivals[first], budget)?;
        let with = (weight + self.weights[first], chosen | 1 << first);
        let without = self.best_of(open & (open - 1), budget)?;
        let rank = |(weight, chosen): (isize, ClueSet)| (weight, chosen.count_zeros());
        let best = if rank(with) > rank(without) { with } else { without };
        self.best.insert(open, best);
        Ok(best)
    }
}
