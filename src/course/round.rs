//! A few drills in a row, with a goal.

use crate::game::Millis;

/// Whether each position so far was solved at the first try and without help.
#[derive(Clone, Debug, Default)]
pub struct Round {
    marks: Vec<bool>,
    /// How long each right answer took.
    pub times: Vec<Millis>,
}

impl Round {
    pub const LENGTH: usize = 5;
    pub const GOAL: usize = 4;

    pub fn marks(&self) -> &[bool] {
        &self.marks
    }

    /// Only the first mark for a position counts. False if it had one.
    pub fn mark(&mut self, place: usize, right: bool) -> bool {
        let is_new = place == self.marks.len() && place < Self::LENGTH;
        if is_new {
            self.marks.push(right);
        }
        is_new
    }

    pub fn right(&self) -> usize {
        self.marks.iter().filter(|&&right| right).count()
    }

    /// The median of the times. `None` unless the round is won, so that haste sets no best.
    pub fn pace(&self) -> Option<Millis> {
        let mut times = self.times.clone();
        times.sort_unstable();
        let middle = |index: usize| times.get(index / 2).map(|time| time.0);
        let median = middle(times.len().checked_sub(1)?)?.midpoint(middle(times.len())?);
        self.is_passed().then_some(Millis(median))
    }

    pub fn is_passed(&self) -> bool {
        self.right() >= Self::GOAL
    }
}
