//! A few drills in a row, with a goal.

/// Whether each position so far was solved at the first try and without help.
#[derive(Clone, Debug, Default)]
pub struct Round {
    marks: Vec<bool>,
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

    pub fn is_passed(&self) -> bool {
        self.right() >= Self::GOAL
    }
}
