//! The order in which to sweep a region's groups.
//!
//! Counting costs time in proportion to the ways that the half-done rules can stand, so a good
//! order keeps few of them half done.

use super::budget::{Budget, Stop};
use super::frontier::Frontier;

#[derive(Debug, Default)]
pub struct Orderer {
    /// The groups of the latest region, in sweeping order.
    pub order: Vec<usize>,
    placed: Vec<bool>,
    /// For each rule, how many of its groups are not placed.
    waiting: Vec<u8>,
    half_done: Vec<usize>,
}

impl Orderer {
    pub fn reset(&mut self, frontier: &Frontier) {
        self.placed.clear();
        self.placed.resize(frontier.groups.len(), false);
        self.waiting.clear();
        self.waiting.extend(frontier.constraints.iter().map(|rule| rule.group_count));
    }

    pub fn is_done(&self, rule: usize) -> bool {
        self.waiting[rule] == 0
    }

    /// Orders the region around `start` by always finishing the rule that is closest to done.
    pub fn walk(&mut self, frontier: &Frontier, start: usize) {
        self.order.clear();
        let mut next = Some(start);
        while let Some(rule) = next {
            for group in frontier.constraints[rule].groups.iter() {
                if !std::mem::replace(&mut self.placed[group], true) {
                    self.order.push(group);
                    for rule in frontier.groups[group].rules.iter() {
                        if self.waiting[rule] == frontier.constraints[rule].group_count {
                            self.half_done.push(rule);
                        }
                        self.waiting[rule] -= 1;
                    }
                }
            }
            self.half_done.retain(|&rule| self.waiting[rule] > 0);
            next = self.half_done.iter().copied().min_by_key(|&rule| self.waiting[rule]);
        }
    }

    /// Replaces the latest order with the narrowest of several. Worth it only on a hard region.
    pub fn improve(&mut self, frontier: &Frontier, budget: &mut Budget) -> Result<(), Stop> {
        /// Column and row weights of straight sweeps.
        const DIRECTIONS: [(i32, i32); 8] =
            [(256, 1), (1, 256), (-256, 1), (1, -256), (9, 8), (9, -8), (-9, 8), (-9, -8)];
        /// How strongly a sweep holds to its direction against taking the cheapest group.
        const PULLS: [f64; 3] = [0.02, 0.15, 0.6];

        let region = std::mem::take(&mut self.order);
        let mut widths = Widths::new(frontier);
        let mut best = (widths.cost(&region), region.clone());
        for (dx, dy) in DIRECTIONS {
            let length = f64::from(dx.abs().max(dy.abs()));
            let mut depth = vec![0.0; frontier.groups.len()];
            for &group in &region {
                let cell = frontier.spots(group).map(|spot| frontier.frame().cell(spot)).next();
                let along = cell.map_or(0, |c| dx * i32::from(c.x) + dy * i32::from(c.y));
                depth[group] = f64::from(along) / length;
            }
            for pull in PULLS {
                let order = widths.cheapest_first(&region, |g| pull * depth[g], budget)?;
                let cost = widths.cost(&order);
                if cost < best.0 {
                    best = (cost, order);
                }
                // Searching on would take longer than the sweep that it could save.
                if best.0 < 100.0 * region.len() as f64 {
                    self.order = best.1;
                    return Ok(());
                }
            }
        }
        self.order = best.1;
        Ok(())
    }
}

/// Estimates how many states a sweep holds, as a base-2 logarithm.
struct Widths<'a> {
    frontier: &'a Frontier,
    /// For each rule, how many of its cells are placed.
    done: Vec<u8>,
}

impl<'a> Widths<'a> {
    fn new(frontier: &'a Frontier) -> Self {
        Self { frontier, done: vec![0; frontier.constraints.len()] }
    }

    fn of_rule(&self, rule: usize, done: u8) -> f64 {
        const LOG2: [f64; 5] = [0.0, 1.0, 1.585, 2.0, 2.322];
        let rule = &self.frontier.constraints[rule];
        let slack = rule.size.saturating_sub(rule.need);
        LOG2[usize::from(done.min(rule.size - done).min(rule.need).min(slack))]
    }

    fn growth(&self, group: usize) -> f64 {
        let group = &self.frontier.groups[group];
        let change = |rule| {
            self.of_rule(rule, self.done[rule] + group.size) - self.of_rule(rule, self.done[rule])
        };
        group.rules.iter().map(change).sum()
    }

    fn place(&mut self, group: usize) {
        let group = &self.frontier.groups[group];
        for rule in group.rules.iter() {
            self.done[rule] += group.size;
        }
    }

    /// About how many states the whole sweep visits.
    fn cost(&mut self, order: &[usize]) -> f64 {
        /// Neighbouring rules share cells, so far from all their combinations occur.
        const OVERLAP: f64 = 0.8;
        self.done.fill(0);
        let mut width = 0.0;
        let mut cost = 0.0;
        for &group in order {
            width += self.growth(group);
            self.place(group);
            let bits = (OVERLAP * width).clamp(0.0, 120.0);
            cost += (1u128 << bits as u32) as f64 * (1.0 + bits.fract());
        }
        cost
    }

    /// Always takes the group that widens the sweep least, counting its `penalty` too.
    fn cheapest_first(
        &mut self,
        region: &[usize],
        penalty: impl Fn(usize) -> f64,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Stop> {
        let frontier = self.frontier;
        self.done.fill(0);
        let mut seen = vec![false; frontier.groups.len()];
        let first = region.iter().copied().min_by(|&a, &b| penalty(a).total_cmp(&penalty(b)));
        let mut reachable = Vec::from_iter(first);
        for &group in reachable.iter() {
            seen[group] = true;
        }
        let mut order = Vec::with_capacity(region.len());
        loop {
            budget.spend(15 * reachable.len())?;
            let prices = reachable.iter().map(|&group| self.growth(group) + penalty(group));
            let cheapest = prices.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
            let Some((index, _)) = cheapest else { return Ok(order) };
            let group = reachable.swap_remove(index);
            self.place(group);
            order.push(group);
            for rule in frontier.groups[group].rules.iter() {
                let groups = frontier.constraints[rule].groups.iter();
                reachable.extend(groups.filter(|&g| !std::mem::replace(&mut seen[g], true)));
            }
        }
    }
}
