//! The counting engine: rules in, proofs and exact odds out.
//!
//! Hints, guessing, dealing and review all count here. A counter keeps its memory between
//! calls, so a warm one allocates nothing.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::budget::{Budget, Stop};
use super::field::{Fact, Field, Remaining, Rule};
use super::frontier::Frontier;
use super::plane::{Frame, Spot};
use super::sweep::Sweep;
use super::tally::{Odds, Tally, USUAL_DENSITY};
use super::weight::{F64_CELLS, Wide};

#[derive(Debug, Default)]
pub struct Counter {
    rules: Vec<Rule>,
    frontier: Frontier,
    sweep: Sweep,
    odds: Odds,
    narrow: Tally<f64>,
    wide: Tally<Wide>,
}

impl Counter {
    /// Settles the field and takes on all its rules.
    pub fn load(&mut self, field: &mut Field, budget: &mut Budget) -> Result<(), Stop> {
        field.settle()?;
        field.list_rules(&mut self.rules);
        budget.spend(field.frame().body().len())?;
        self.build(field.frame(), budget)
    }

    /// Takes on just these rules. What they prove holds wherever they do.
    pub fn load_rules(
        &mut self,
        frame: &Frame,
        rules: impl IntoIterator<Item = Rule>,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.rules.clear();
        self.rules.extend(rules);
        self.build(frame, budget)
    }

    fn build(&mut self, frame: &Frame, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(100 + 100 * self.rules.len())?;
        self.frontier.build(frame, &self.rules);
        self.sweep.build(&self.frontier, budget)
    }

    /// Loads the field and counts its layouts.
    pub fn count(&mut self, field: &mut Field, budget: &mut Budget) -> Result<&Odds, Stop> {
        self.load(field, budget)?;
        self.weigh_field(field, budget)
    }

    /// Counts the layouts of the field that has been loaded.
    fn weigh_field(&mut self, field: &Field, budget: &mut Budget) -> Result<&Odds, Stop> {
        if field.has_total() {
            return self.weigh(field.remaining(), budget);
        }
        let interior = self.off_frontier(field.remaining()).cells;
        self.wide.count_without_total(&self.sweep, interior, &mut self.odds, budget)?;
        Ok(&self.odds)
    }

    /// Counts the layouts of the remaining mines that obey the loaded rules.
    pub fn weigh(&mut self, remaining: Remaining, budget: &mut Budget) -> Result<&Odds, Stop> {
        let rest = self.off_frontier(remaining);
        if remaining.cells <= F64_CELLS {
            self.narrow.count(&self.sweep, rest, &mut self.odds, budget)?;
        } else {
            self.wide.count(&self.sweep, rest, &mut self.odds, budget)?;
        }
        Ok(&self.odds)
    }

    fn off_frontier(&self, remaining: Remaining) -> Remaining {
        Remaining { cells: remaining.cells - self.frontier.cell_count(), ..remaining }
    }

    /// Reports each cell that the loaded rules prove without the total.
    pub fn prove(&mut self, mut proved: impl FnMut(Spot, Fact)) {
        let frontier = &self.frontier;
        self.sweep.prove(|group, fact| {
            for spot in frontier.spots(group) {
                proved(spot, fact);
            }
        });
    }

    /// Tells the field what the loaded rules prove without the total. True if that was anything.
    pub fn teach_rules(&mut self, field: &mut Field) -> bool {
        let mut taught = false;
        self.prove(|spot, fact| {
            field.learn(spot, fact);
            taught = true;
        });
        taught
    }

    /// Tells the field what the latest count proved. True if that was anything.
    pub fn teach_odds(&self, field: &mut Field) -> bool {
        let mut taught = false;
        let mut teach = |field: &mut Field, spot, fact| {
            field.learn(spot, fact);
            taught = true;
        };
        if let Some(fact) = certainty(self.odds.interior).filter(|_| self.odds.interior_cells > 0) {
            for spot in self.interior(field) {
                teach(field, spot, fact);
            }
        }
        for (group, &chance) in self.odds.groups.iter().enumerate() {
            if let Some(fact) = certainty(chance) {
                for spot in self.frontier.spots(group) {
                    teach(field, spot, fact);
                }
            }
        }
        taught
    }

    /// The unknown cells that no loaded rule touches, in reading order.
    pub fn interior(&self, field: &Field) -> Vec<Spot> {
        let mut frontier: Vec<Spot> = self.frontier_spots().collect();
        frontier.sort_unstable();
        let mut spots = field.covered(Fact::Unknown);
        spots.retain(|spot| frontier.binary_search(spot).is_err());
        spots
    }

    /// The cells of each region of the frontier.
    pub fn regions(&self) -> impl Iterator<Item = Vec<Spot>> {
        self.sweep.regions.iter().map(|region| {
            let layers = self.sweep.layers[region.layers.clone()].iter();
            layers.flat_map(|layer| self.frontier.spots(layer.group)).collect()
        })
    }

    fn frontier_spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.frontier.groups.len()).flat_map(|group| self.frontier.spots(group))
    }

    /// Visits each frontier cell with its chance in the latest count.
    pub fn each_chance(&self, mut visit: impl FnMut(Spot, f64)) {
        for (group, &chance) in self.odds.groups.iter().enumerate() {
            for spot in self.frontier.spots(group) {
                visit(spot, chance);
            }
        }
    }

    /// The chance of a mine in an unknown cell, in the latest count.
    pub fn chance(&self, spot: Spot) -> f64 {
        let holds = |&group: &usize| self.frontier.spots(group).any(|own| own == spot);
        (0..self.odds.groups.len()).find(holds).map_or(self.odds.interior, |g| self.odds.groups[g])
    }

    /// The numbers of mines that the loaded rules' cells can hold, in rising order.
    pub fn totals(&mut self, budget: &mut Budget) -> Result<Vec<usize>, Stop> {
        self.wide.totals(&self.sweep, budget)
    }

    /// Draws one of the field's layouts uniformly, and returns all its mines.
    pub fn sample(
        &mut self,
        field: &mut Field,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Vec<Spot>, Stop> {
        self.load(field, budget)?;
        let rest = field.has_total().then(|| self.off_frontier(field.remaining()));
        let counts = self.wide.sample(&self.sweep, rest, rng, budget)?;
        let mut mines = field.covered(Fact::Mine);
        let mut placed = 0;
        for (group, count) in counts.into_iter().map(usize::from).enumerate() {
            mines.extend(self.frontier.spots(group).collect::<Vec<_>>().sample(rng, count));
            placed += count;
        }
        let interior = self.interior(field);
        match rest {
            Some(rest) => mines.extend(interior.sample(rng, rest.mines as usize - placed)),
            None => mines.extend(interior.iter().filter(|_| rng.random_bool(USUAL_DENSITY))),
        }
        Ok(mines)
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn frontier(&self) -> &Frontier {
        &self.frontier
    }

    pub fn sweep(&self) -> &Sweep {
        &self.sweep
    }

    pub fn odds(&self) -> &Odds {
        &self.odds
    }
}

/// Proves as little as it takes to find safe covered cells. Empty only if none can be proved.
pub fn find_safe(
    field: &mut Field,
    counter: &mut Counter,
    budget: &mut Budget,
) -> Result<Vec<Spot>, Stop> {
    field.settle()?;
    let mut safe = field.covered(Fact::Safe);
    if safe.is_empty() {
        counter.load(field, budget)?;
        let mut proved = Vec::new();
        counter.prove(|spot, fact| proved.push((spot, fact)));
        if proved.iter().any(|&(_, fact)| fact == Fact::Safe) {
            for (spot, fact) in proved {
                field.learn(spot, fact);
            }
        } else {
            counter.weigh_field(field, budget)?;
            counter.teach_odds(field);
        }
        safe = field.covered(Fact::Safe);
    }
    Ok(safe)
}

/// What a chance proves, if anything.
pub fn certainty(chance: f64) -> Option<Fact> {
    if chance == 0.0 {
        Some(Fact::Safe)
    } else if chance == 1.0 {
        Some(Fact::Mine)
    } else {
        None
    }
}
