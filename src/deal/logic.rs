//! Plays a layout by logic alone, to see how far that gets and how hard it is.

use crate::board::{Cell, Layout, Position};
use crate::solver::{Budget, Counter, Fact, Field, Spot, Stop, find_safe};
use crate::tutor::{Grade, pattern_steps};

/// A careful player. The layout is used only to show the numbers of the cells it opens.
#[derive(Default)]
pub struct Logician {
    pub field: Field,
    counter: Counter,
    /// The hardest pattern used so far. Only play with a limit below evil keeps track.
    hardest: Option<Grade>,
}

impl Logician {
    /// Plays from the first click, and returns how many cells are left in doubt.
    pub fn play(
        &mut self,
        layout: &Layout,
        start: Cell,
        limit: Grade,
        budget: &mut Budget,
    ) -> Result<usize, Stop> {
        self.field.load(&Position::covered(layout.spec()));
        self.field.open(self.field.frame().spot(start), layout.number(start));
        self.hardest = None;
        self.play_on(layout, limit, budget)
    }

    pub fn play_on(
        &mut self,
        layout: &Layout,
        limit: Grade,
        budget: &mut Budget,
    ) -> Result<usize, Stop> {
        loop {
            budget.spend(300 + layout.size().area() / 2)?;
            let safe = match limit {
                Grade::Evil => find_safe(&mut self.field, &mut self.counter, budget)?,
                _ => self.find_safe_by_patterns(limit, budget)?,
            };
            if safe.is_empty() {
                // With no safe cell left the game is won, whether or not the mines are proved.
                let remaining = self.field.remaining();
                return Ok(if remaining.cells as isize == remaining.mines {
                    0
                } else {
                    remaining.cells
                });
            }
            for spot in safe {
                self.field.open(spot, layout.number(self.field.frame().cell(spot)));
            }
        }
    }

    fn find_safe_by_patterns(
        &mut self,
        limit: Grade,
        budget: &mut Budget,
    ) -> Result<Vec<Spot>, Stop> {
        loop {
            self.field.settle()?;
            let safe = self.field.covered(Fact::Safe);
            if !safe.is_empty() || limit == Grade::Easy {
                return Ok(safe);
            }
            let steps = pattern_steps(&mut self.field, budget)?;
            let easiest = steps.iter().map(|step| step.technique().grade()).min();
            let Some(easiest) = easiest.filter(|&grade| grade <= limit) else { return Ok(safe) };
            self.hardest = self.hardest.max(Some(easiest));
            for step in steps.iter().filter(|step| Some(step.technique().grade()) <= self.hardest) {
                step.teach(&mut self.field);
            }
        }
    }

    /// The grade of a layout that is known to need no guess.
    pub fn grade(
        &mut self,
        layout: &Layout,
        start: Cell,
        budget: &mut Budget,
    ) -> Result<Grade, Stop> {
        let left = self.play(layout, start, Grade::Hard, budget)?;
        Ok(if left == 0 { self.hardest.unwrap_or(Grade::Easy) } else { Grade::Evil })
    }
}
