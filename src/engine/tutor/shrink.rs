//! Finds few clues that force a cell, with none to spare.

use super::clue::{Clue, linked};
use crate::engine::board::Cell;
use crate::engine::solver::{Budget, Counter, Frame, Remaining, Rule, Stop, certainty};

/// Asks the counting engine what some of the clues prove.
pub struct ClueCounter<'a> {
    pub frame: Frame,
    pub engine: &'a mut Counter,
    pub budget: &'a mut Budget,
    /// Given if the mine count may be used.
    pub remaining: Option<Remaining>,
}

impl ClueCounter<'_> {
    fn forces(&mut self, rules: impl Iterator<Item = Rule>, target: Cell) -> Result<bool, Stop> {
        let spot = self.frame.spot(target);
        self.engine.load_rules(&self.frame, rules, self.budget)?;
        if let Some(remaining) = self.remaining {
            self.engine.weigh(remaining, self.budget)?;
            return Ok(certainty(self.engine.chance(spot)).is_some());
        }
        let mut forced = false;
        self.engine.prove(|proved, _| forced |= proved == spot);
        Ok(forced)
    }

    /// `clues` must force the target. The result is in reading order.
    pub fn fewest_clues(&mut self, clues: &[Clue], target: Cell) -> Result<Vec<Clue>, Stop> {
        let touching = (0..clues.len()).filter(|&index| clues[index].cells.has(target));
        let mut order = linked(clues, touching);
        if self.remaining.is_some() {
            let near = order.clone();
            order.extend((0..clues.len()).filter(|index| !near.contains(index)));
        }
        self.budget.spend(500 * order.len())?;
        let mut kept: Vec<(usize, Rule)> =
            order.into_iter().map(|index| (index, clues[index].rule(&self.frame))).collect();

        // A proof is usually close by, so first find a short run of the nearest that is enough.
        let mut length = 3;
        while length < kept.len() && !self.forces(kept[..length].iter().map(|k| k.1), target)? {
            length += length / 2;
        }
        kept.truncate(length);
        for spare in (0..kept.len()).rev() {
            let others = kept[..spare].iter().chain(&kept[spare + 1..]);
            if self.forces(others.map(|&(_, rule)| rule), target)? {
                kept.remove(spare);
            }
        }
        kept.sort_by_key(|&(index, _)| index);
        Ok(kept.into_iter().map(|(index, _)| clues[index].clone()).collect())
    }
}
