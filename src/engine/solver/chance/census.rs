//! Every layout of a small position, and how many of them each cell wins.

use crate::engine::board::{Cell, Position};
use crate::engine::solver::budget::{Budget, Cancel};
use crate::engine::solver::field::Field;
use crate::engine::solver::guess::{Guesser, Reach};

/// The work allowed for the listing and all the searches of one position.
const WORK: u64 = 100_000_000;

#[derive(Debug)]
pub struct Census {
    layouts: Vec<Vec<Cell>>,
    guesser: Guesser,
    budget: Budget,
    reach: Reach,
    most_wins: Option<usize>,
}

impl Census {
    /// `None` if the position is impossible, or has more than `most` layouts.
    pub fn of(position: &Position, most: u16, cancel: &Cancel) -> Option<Self> {
        let mut guesser = Guesser::default();
        let mut budget = Budget::new(WORK, cancel);
        let reach = Reach { layouts: most, work: WORK };
        guesser.survey(&Field::new(position), &mut budget).ok()?;
        let layouts = guesser.layouts(reach)?;
        Some(Self { layouts, guesser, budget, reach, most_wins: None })
    }

    /// The mines of each, without those that are proved. All are equally likely.
    pub fn layouts(&self) -> &[Vec<Cell>] {
        &self.layouts
    }

    /// How many layouts the best play wins. `None` if the work runs out.
    pub fn most_wins(&mut self) -> Option<usize> {
        if self.most_wins.is_none() {
            let (_, chance) = self.guesser.solve(self.reach, &mut self.budget)?;
            self.most_wins = Some(self.count(chance));
        }
        self.most_wins
    }

    /// The same, if this undecided cell is opened first.
    pub fn wins(&mut self, cell: Cell) -> Option<usize> {
        self.most_wins()?;
        let chance = self.guesser.solve_after(cell, &mut self.budget)?;
        Some(self.count(chance))
    }

    fn count(&self, chance: f64) -> usize {
        (chance * self.layouts.len() as f64).round() as usize
    }
}
