//! A puzzle, and the order for one.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::coach::course::Topic;
use crate::coach::course::exercise::{Exercise, Goal};
use crate::engine::board::{Cell, Position};
use crate::engine::efficiency::Way;
use crate::engine::solver::Solver;

pub const RATINGS: RangeInclusive<u16> = 400..=2800;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Safe,
    Mine,
    Guess,
    Clicks,
}

/// What to look for.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub rating: u16,
    /// With none, any that suits the rating.
    pub kind: Option<Kind>,
    /// One move must solve it.
    pub is_brief: bool,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub kind: Kind,
    pub rating: u16,
    pub topic: Topic,
    pub exercise: Exercise,
}

impl Kind {
    /// The cells in view that can be proved safe, or else to be mines that have no flag yet.
    pub(super) fn proved(self, position: &Position) -> Vec<Cell> {
        let Ok(analysis) = Solver::new().analyze(position) else { return Vec::new() };
        let is_answer = |&cell: &Cell| match self {
            Self::Mine => analysis.is_mine(cell) && !position.is_flagged(cell),
            Self::Safe | Self::Guess | Self::Clicks => analysis.is_safe(cell),
        };
        position.covered_cells().filter(|&cell| position.is_seen(cell)).filter(is_answer).collect()
    }
}

impl Puzzle {
    /// Every right first move. For a chord it is the number.
    pub fn answers(&self) -> Vec<Cell> {
        match &self.exercise.goal {
            Goal::BestGuess(dilemma) => dilemma.best().to_vec(),
            Goal::Cheapest(pick) => pick.prices.good().map(Way::cell).collect(),
            _ => self.kind.proved(self.exercise.position()),
        }
    }

    /// How many moves solve it.
    pub fn moves(&self) -> usize {
        if let Goal::SafeCells { count, .. } = self.exercise.goal { count } else { 1 }
    }
}
