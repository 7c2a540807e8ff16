//! Plays a layout by logic alone, to see how far that gets and how hard it is.

use crate::engine::board::{Cell, Layout, Position};
use crate::engine::solver::{Budget, Counter, Fact, Field, Rule, Spot, Stop, find_safe};
use crate::engine::tutor::{Grade, pattern_steps};

// Passes over the whole board are quickest, unless it is so large or so sparse that they reach only
// a thin front each. Then the front is followed from cell to cell.
const LARGE_AREA: usize = 1_500;
const SPARSE_CELLS_A_MINE: usize = 12;

/// A careful player. The layout is used only to show the numbers of the cells it opens.
#[derive(Default)]
pub struct Logician {
    pub field: Field,
    counter: Counter,
    /// The hardest pattern used so far. Counting goes down as evil, though a pattern might have done.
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
                Grade::Evil => self.find_safe_by_counting(budget)?,
                _ => self.find_safe_by_patterns(limit, budget)?,
            };
            if safe.is_empty() {
                // With no safe cell left the game is won, whether or not the mines are proved.
                let remaining = self.field.remaining();
                let is_won = remaining.cells as isize == remaining.mines;
                return Ok(if is_won { 0 } else { remaining.cells });
            }
            for &spot in &safe {
                self.open(spot, layout);
            }
            let area = layout.size().area();
            if area >= LARGE_AREA || area > SPARSE_CELLS_A_MINE * layout.spec().mines() {
                self.follow(safe, layout, budget)?;
            }
        }
    }

    fn open(&mut self, spot: Spot, layout: &Layout) {
        self.field.open(spot, layout.number(self.field.frame().cell(spot)));
    }

    /// Makes the moves that single numbers give around the `changed` cells, and around those in
    /// turn. Any that it misses are found by the next pass.
    fn follow(
        &mut self,
        mut changed: Vec<Spot>,
        layout: &Layout,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let frame = *self.field.frame();
        let mut work = 0;
        while let Some(spot) = changed.pop() {
            if self.field.number(spot) == Some(0) {
                work += 15;
                for near in frame.around(spot) {
                    if self.field.is_covered(near) {
                        self.open(near, layout);
                        changed.push(near);
                    }
                }
                continue;
            }
            work += 100;
            for centre in frame.around(spot).into_iter().chain([spot]) {
                let Some(rule) = self.field.rule(centre).filter(is_decisive) else { continue };
                for near in frame.ring(centre, rule.cells) {
                    match rule.need {
                        0 => self.open(near, layout),
                        _ => self.field.learn(near, Fact::Mine),
                    }
                    changed.push(near);
                }
            }
        }
        budget.spend(work)
    }

    fn find_safe_by_counting(&mut self, budget: &mut Budget) -> Result<Vec<Spot>, Stop> {
        self.field.settle()?;
        let safe = self.field.covered(Fact::Safe);
        if !safe.is_empty() {
            return Ok(safe);
        }
        let safe = find_safe(&mut self.field, &mut self.counter, budget)?;
        if !safe.is_empty() {
            self.hardest = Some(Grade::Evil);
        }
        Ok(safe)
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

    /// Whether the numbers close to a cell give a move. It is quick, and may miss one.
    pub fn sees_a_move_near(
        &mut self,
        cell: Cell,
        limit: Grade,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        budget.spend(300)?;
        let field = &self.field;
        let frame = self.field.frame();
        let mut rules =
            frame.size().within(cell, 2).filter_map(|near| field.rule(frame.spot(near)));
        if limit < Grade::Evil {
            return Ok(rules.any(|rule| is_decisive(&rule)));
        }
        self.counter.load_rules(frame, rules, budget)?;
        let mut has_safe = false;
        self.counter.prove(|_, fact| has_safe |= fact == Fact::Safe);
        Ok(has_safe)
    }

    /// Shows the numbers around a cell again, once a mine has moved into or out of it.
    pub fn reread_around(&mut self, cell: Cell, layout: &Layout) {
        for near in layout.size().neighbours(cell) {
            let spot = self.field.frame().spot(near);
            if self.field.number(spot).is_some() {
                self.field.open(spot, layout.number(near));
            }
        }
    }

    /// The grade of the layout that has just been played to its end.
    pub fn grade(
        &mut self,
        layout: &Layout,
        start: Cell,
        budget: &mut Budget,
    ) -> Result<Grade, Stop> {
        if self.hardest == Some(Grade::Evil) && self.play(layout, start, Grade::Hard, budget)? > 0 {
            return Ok(Grade::Evil);
        }
        Ok(self.hardest.unwrap_or(Grade::Easy))
    }
}

fn is_decisive(rule: &Rule) -> bool {
    rule.need == 0 || rule.need == rule.cells.len()
}
