//! Gives each group the meaning that best suits both its looks and the rules.

use std::collections::BTreeMap;

use super::breaches::Breaches;
use super::classifier::Symbol;
use super::evidence::{DisjointSets, Evidence, every_tile, may_be_blank, tile_index};
use super::groups::{FEW, Group};
use crate::engine::board::{Cuts, Grid, Size, Tile};
use crate::engine::solver::Budget;

/// The costs of a broken number, a blank beside a covered cell, and rivals with one meaning.
const BROKEN: f32 = 5.0;
const UNFLOODED: f32 = 2.0;
const RIVALRY: f32 = 2.5;
/// A meaning is in doubt if another costs less than this much more.
const CLEAR_MARGIN: f32 = 2.2;
/// Groups that cost more than this to part change their meaning together.
const CLOSE_AFFINITY: f32 = 2.0;
/// Groups do not change together to a glyph whose looks cost them this much more.
const INCONCEIVABLE: f32 = 15.0;
/// Makes every blank start as covered, which breaks no rule.
const START_COVERED: f32 = 20.0;

/// A tile for each group.
pub type Meanings = Vec<Tile>;

pub struct Settler<'a> {
    size: Size,
    groups: &'a [Group],
    evidence: &'a Evidence,
    cuts: Cuts,
    homes: Grid<usize>,
    /// Sets of groups that may have to change their meaning together.
    parties: Vec<Vec<usize>>,
}

pub struct Settlement {
    pub meanings: Meanings,
    pub breaches: Breaches,
    pub cost: f32,
    pub cuts: Cuts,
}

impl<'a> Settler<'a> {
    pub fn new(size: Size, groups: &'a [Group], evidence: &'a Evidence, cuts: Cuts) -> Self {
        let mut homes = Grid::filled(size, 0);
        for (index, group) in groups.iter().enumerate() {
            for &cell in &group.cells {
                homes[cell] = index;
            }
        }
        let mut parties: Vec<Vec<usize>> = (0..groups.len()).map(|index| vec![index]).collect();
        let mut by_looks = DisjointSets::new(groups.len());
        parties.extend(evidence.affinities.iter().filter_map(|it| by_looks.join(it.groups)));
        let mut by_touch = DisjointSets::new(groups.len());
        let alike =
            evidence.affinities.iter().filter(|it| it.cost > CLOSE_AFFINITY).map(|it| it.groups);
        let links = touching(groups, &homes).into_iter().chain(alike);
        parties.extend(links.filter_map(|pair| by_touch.join(pair)));
        parties.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
        parties.dedup();
        Self { size, groups, evidence, cuts, homes, parties }
    }

    /// Starts from the likeliest glyphs with every blank covered, and makes the best change
    /// until none helps.
    pub fn settle(&self, budget: &mut Budget) -> Settlement {
        let first = |(group, costs): (&Group, &[f32; _])| {
            let bias = |tile| {
                if may_be_blank(group) && tile == Tile::Open(0) { START_COVERED } else { 0.0 }
            };
            let cost = |tile: &Tile| costs[tile_index(*tile)] + bias(*tile);
            every_tile().min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(Tile::Covered)
        };
        let mut meanings: Meanings =
            self.groups.iter().zip(&self.evidence.costs).map(first).collect();
        let mut cost = self.cost_below(&meanings, f32::MAX, budget).unwrap_or(f32::MAX);
        loop {
            let mut best = None;
            for changed in self.changes(&meanings) {
                if let Some(lower) = self.cost_below(&changed, cost - 0.01, budget) {
                    cost = lower;
                    best = Some(changed);
                }
            }
            let Some(better) = best else { break };
            meanings = better;
        }
        Settlement { breaches: self.breaches(&meanings), meanings, cost, cuts: self.cuts }
    }

    /// For each group, whether another meaning would do nearly as well.
    pub fn doubts(&self, settled: &Settlement, budget: &mut Budget) -> Vec<bool> {
        let mut doubts = vec![false; self.groups.len()];
        for changed in self.changes(&settled.meanings) {
            if self.cost_below(&changed, settled.cost + CLEAR_MARGIN, budget).is_some() {
                for (doubt, (old, new)) in
                    doubts.iter_mut().zip(settled.meanings.iter().zip(changed))
                {
                    *doubt |= *old != new;
                }
            }
        }
        if budget.is_spent() {
            // What was not looked into is clear only if its looks are.
            for (doubt, group) in doubts.iter_mut().zip(self.groups) {
                *doubt |= group.belief.in_symbol(group.appearance.symbol) < 0.95;
            }
        }
        doubts
    }

    pub fn tiles(&self, meanings: &[Tile]) -> Grid<Tile> {
        Grid::from_fn(self.size, |cell| meanings[self.homes[cell]])
    }

    fn changes<'s>(&'s self, meanings: &'s [Tile]) -> impl Iterator<Item = Meanings> + 's {
        self.parties.iter().flat_map(move |party| {
            let is_conceivable = move |tile: &Tile| {
                let extra = |&group: &usize| {
                    let costs = &self.evidence.costs[group];
                    costs[tile_index(*tile)] - costs[tile_index(meanings[group])]
                };
                let is_plain = matches!(tile, Tile::Covered | Tile::Open(0));
                party.iter().any(|&group| meanings[group] != *tile)
                    && (is_plain
                        || party.len() == 1
                        || party.iter().map(extra).sum::<f32>() < INCONCEIVABLE)
            };
            every_tile().filter(is_conceivable).map(move |tile| {
                let mut changed = meanings.to_vec();
                for &group in party {
                    changed[group] = tile;
                }
                changed
            })
        })
    }

    /// `None` if it is over the limit, or the budget is spent.
    fn cost_below(&self, meanings: &[Tile], limit: f32, budget: &mut Budget) -> Option<f32> {
        let Evidence { costs, affinities, rivals, .. } = self.evidence;
        budget.spend(2 * (costs.len() + affinities.len() + rivals.len())).ok()?;
        let own = costs.iter().zip(meanings).map(|(costs, &tile)| costs[tile_index(tile)]);
        let parted =
            affinities.iter().filter(|it| meanings[it.groups[0]] != meanings[it.groups[1]]);
        let mut cost = own.chain(parted.map(|it| it.cost)).sum::<f32>();
        // A group has many rivals where the right one has many shades, and should pay only once.
        let mut last = None;
        for &[one, other] in rivals {
            let is_glyph = matches!(meanings[one], Tile::Open(1..) | Tile::Flagged);
            if is_glyph && meanings[one] == meanings[other] && last.replace(one) != Some(one) {
                cost += RIVALRY;
            }
        }
        if cost >= limit {
            return None;
        }
        budget.spend(40 * self.size.area()).ok()?;
        let Breaches { broken, unflooded, .. } = self.breaches(meanings);
        cost += BROKEN * broken.len() as f32 + UNFLOODED * unflooded.len() as f32;
        (cost < limit).then_some(cost)
    }

    fn breaches(&self, meanings: &[Tile]) -> Breaches {
        let tiles: Vec<Tile> = self.homes.rows().flatten().map(|&home| meanings[home]).collect();
        Breaches::of(self.size, &tiles, self.cuts)
    }
}

/// Pairs of blank groups that share sides, those that share most first. An empty cell is never
/// beside a covered one, so such groups mean the same, however unlike they look.
fn touching(groups: &[Group], homes: &Grid<usize>) -> Vec<[usize; 2]> {
    // A rare glyph may be a number that was not recognised.
    let is_blank = |it: &Group| {
        it.appearance.symbol == Symbol::Nothing || may_be_blank(it) && it.cells.len() > FEW
    };
    let mut contacts: BTreeMap<[usize; 2], usize> = BTreeMap::new();
    for cell in homes.size().cells() {
        let (x, y) = (i32::from(cell.x), i32::from(cell.y));
        for near in
            [(x + 1, y), (x, y + 1)].into_iter().filter_map(|(x, y)| homes.size().cell(x, y))
        {
            let pair = [homes[cell].min(homes[near]), homes[cell].max(homes[near])];
            if pair.iter().all(|&index| is_blank(&groups[index])) {
                *contacts.entry(pair).or_default() += 1;
            }
        }
    }
    let mut pairs: Vec<_> = contacts.into_iter().collect();
    pairs.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    pairs.into_iter().map(|(pair, _)| pair).collect()
}
