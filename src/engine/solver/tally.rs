//! Counts the layouts in a [`Sweep`], and each group's share of the mines.
//!
//! Every node gets a series: one count for each number of mines placed before it. The forward
//! pass fills in the ways to get there. The regions' series are multiplied up a binary tree, and
//! weighed at its root by the ways to put the remaining mines off the frontier. The backward
//! pass then overwrites each series with the ways to finish from there.

use std::ops::Range;

use rand::{Rng, RngExt};

use super::budget::{Budget, Stop};
use super::field::Remaining;
use super::sweep::Sweep;
use super::weight::{Binomials, Weight, Wide, group_ways};
use crate::engine::work::{give_way, give_way_at};

const MAX_BYTES: usize = 240_000_000;
/// With no total, each cell is taken to be a mine by this chance, which is about Expert's.
pub const USUAL_DENSITY: f64 = 0.2;

/// The outcome of a count. A chance is 0 or 1 only if that is proved.
#[derive(Debug, Default)]
pub struct Odds {
    pub layouts: Wide,
    /// The chance of a mine in any one cell of each group.
    pub groups: Vec<f64>,
    /// The same for the unknown cells that touch no rule.
    pub interior: f64,
    pub interior_cells: usize,
}

/// Where a series is stored, and the number of mines that its first entry stands for.
#[derive(Clone, Copy, Debug)]
struct ByMineCount {
    start: usize,
    length: usize,
    fewest: usize,
}

impl ByMineCount {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.length
    }
}

#[derive(Debug, Default)]
pub struct Tally<W> {
    counts: Vec<W>,
    /// Where each node's series starts in `counts`.
    starts: Vec<u32>,
    /// The regions, then the products: entry `leaves + i` is entry `2i` times entry `2i + 1`.
    tree: Vec<ByMineCount>,
    scratch: Vec<W>,
    binomials: Binomials,
}

impl<W: Weight> Tally<W> {
    /// `rest` is the cells off the frontier, and the mines on and off it.
    pub fn count(
        &mut self,
        sweep: &Sweep,
        rest: Remaining,
        odds: &mut Odds,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let root = self.forward(sweep, budget)?;
        let mut total = W::default();
        let mut mined = W::default();
        let mut clear = W::default();
        for (placed, count) in (root.fewest..).zip(&mut self.counts[root.range()]) {
            let left = rest.mines - placed as isize;
            let finish = W::from_wide(self.binomials.choose(rest.cells, left));
            let layouts = std::mem::replace(count, finish) * finish;
            if !layouts.is_zero() {
                total = total + layouts;
                mined = mined + layouts * W::small(left as f64);
                clear = clear + layouts * W::small(rest.cells as f64 - left as f64);
            }
        }
        if total.is_zero() {
            return Err(Stop::Impossible);
        }
        odds.layouts = total.wide();
        odds.interior = chance(mined, clear);
        odds.interior_cells = rest.cells;
        self.descend_tree();
        self.backward(sweep, odds);
        Ok(())
    }

    /// The same with no total: every layout that obeys the rules counts, by the usual density.
    pub fn count_without_total(
        &mut self,
        sweep: &Sweep,
        interior_cells: usize,
        odds: &mut Odds,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let root = self.forward(sweep, budget)?;
        let mut total = W::default();
        for (count, finish) in self.counts[root.range()].iter_mut().rev().zip(usual_weights()) {
            total = total + std::mem::replace(count, finish) * finish;
        }
        if total.is_zero() {
            return Err(Stop::Impossible);
        }
        odds.layouts = total.wide();
        odds.interior = USUAL_DENSITY;
        odds.interior_cells = interior_cells;
        self.descend_tree();
        self.backward(sweep, odds);
        Ok(())
    }

    /// The totals that the frontier can hold, in rising order.
    pub fn totals(&mut self, sweep: &Sweep, budget: &mut Budget) -> Result<Vec<usize>, Stop> {
        let root = self.forward(sweep, budget)?;
        let counts = (root.fewest..).zip(&self.counts[root.range()]);
        Ok(counts.filter(|(_, count)| !count.is_zero()).map(|(total, _)| total).collect())
    }

    /// Draws a layout uniformly, and returns how many mines each group holds in it. With no
    /// `rest` there is no total, and it goes by the usual density.
    pub fn sample(
        &mut self,
        sweep: &Sweep,
        rest: Option<Remaining>,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Vec<u8>, Stop> {
        let root = self.forward(sweep, budget)?;
        let counts = self.counts[root.range()].iter().copied().enumerate();
        let mut entries = vec![0; self.tree.len()];
        entries[self.tree.len() - 1] = match rest {
            Some(rest) => {
                let weigh = |(entry, count): (usize, W)| {
                    let left = rest.mines - (root.fewest + entry) as isize;
                    (entry, count * W::from_wide(self.binomials.choose(rest.cells, left)))
                };
                draw(counts.map(weigh), rng)?
            }
            None => {
                let weighed = counts.rev().zip(usual_weights());
                draw(weighed.map(|((entry, count), weight)| (entry, count * weight)), rng)?
            }
        };
        for (parent, left, right) in self.products().rev() {
            let entry = entries[parent];
            let (a, b) = (self.tree[left], self.tree[right]);
            let splits = (entry.saturating_sub(b.length - 1)..a.length.min(entry + 1))
                .map(|i| (i, self.counts[a.start + i] * self.counts[b.start + entry - i]));
            entries[left] = draw(splits, rng)?;
            entries[right] = entry - entries[left];
        }
        let mut mines = vec![0; sweep.layers.len()];
        for (region, entry) in sweep.regions.iter().zip(entries) {
            let mut node = region.last_node;
            let mut total = usize::from(sweep.nodes[node].fewest) + entry;
            for layer in sweep.layers[region.layers.clone()].iter().rev() {
                let ways_in = layer.nodes.clone().filter_map(|from| {
                    let (placed, _) = sweep.edges(from).find(|&(_, target)| target == node)?;
                    let series = self.series(sweep, from);
                    let entry = total.checked_sub(series.fewest + usize::from(placed))?;
                    let count = *self.counts[series.range()].get(entry)?;
                    Some(((from, placed), count * W::small(group_ways(layer.size, placed))))
                });
                (node, mines[layer.group]) = draw(ways_in, rng)?;
                total -= usize::from(mines[layer.group]);
            }
        }
        Ok(mines)
    }

    #[inline]
    fn series(&self, sweep: &Sweep, node: usize) -> ByMineCount {
        let start = self.starts[node] as usize;
        ByMineCount {
            start,
            length: sweep.nodes[node].span(),
            fewest: sweep.nodes[node].fewest.into(),
        }
    }

    /// Where the first entry of `from` lands in the series of `target`.
    #[inline]
    fn landing(&self, sweep: &Sweep, from: ByMineCount, placed: u8, target: usize) -> usize {
        self.starts[target] as usize + from.fewest + usize::from(placed)
            - usize::from(sweep.nodes[target].fewest)
    }

    /// Each product in the tree with its two factors, from the leaves up.
    fn products(&self) -> impl DoubleEndedIterator<Item = (usize, usize, usize)> + use<W> {
        let leaves = self.tree.len().div_ceil(2);
        (0..leaves - 1).map(move |i| (leaves + i, 2 * i, 2 * i + 1))
    }

    /// Pays for both passes, runs the first, and returns the series of the whole frontier.
    fn forward(&mut self, sweep: &Sweep, budget: &mut Budget) -> Result<ByMineCount, Stop> {
        let mut length = 0;
        self.starts.clear();
        self.starts.extend(sweep.nodes.iter().map(|node| {
            length += node.span();
            (length - node.span()) as u32
        }));
        if length * size_of::<W>() > MAX_BYTES {
            return Err(Stop::OverBudget);
        }
        budget.spend(8 * length * W::COST + 15 * sweep.edge_count())?;
        self.counts.clear();
        self.counts.reserve(length);
        // To clear hundreds of megabytes at once would hold up a browser's frame.
        while self.counts.len() < length {
            give_way();
            self.counts.resize(length.min(self.counts.len() + (1 << 20)), W::default());
        }
        self.tree.clear();
        for region in &sweep.regions {
            self.counts[self.starts[region.first_node] as usize] = W::small(1.0);
            self.tree.push(self.series(sweep, region.last_node));
        }
        for layer in &sweep.layers {
            for node in layer.nodes.clone() {
                give_way_at(node);
                let from = self.series(sweep, node);
                for (placed, target) in sweep.edges(node) {
                    let ways = W::small(group_ways(layer.size, placed));
                    let landing = self.landing(sweep, from, placed, target);
                    if from.length == 1 {
                        self.counts[landing] =
                            self.counts[landing] + self.counts[from.start] * ways;
                    } else {
                        let (before, after) = self.counts.split_at_mut(landing);
                        add_scaled(after, &before[from.range()], ways);
                    }
                }
            }
        }
        self.climb_tree(budget)
    }

    fn climb_tree(&mut self, budget: &mut Budget) -> Result<ByMineCount, Stop> {
        if self.tree.is_empty() {
            self.tree.push(ByMineCount { start: self.counts.len(), length: 1, fewest: 0 });
            self.counts.push(W::small(1.0));
        }
        for pair in 0..self.tree.len() - 1 {
            let (a, b) = (self.tree[2 * pair], self.tree[2 * pair + 1]);
            budget.spend(3 * a.length * b.length * W::COST)?;
            let start = self.counts.len();
            let length = a.length + b.length - 1;
            self.counts.resize(start + length, W::default());
            let (factors, product) = self.counts.split_at_mut(start);
            for (i, &count) in factors[a.range()].iter().enumerate() {
                add_scaled(&mut product[i..], &factors[b.range()], count);
            }
            self.tree.push(ByMineCount { start, length, fewest: a.fewest + b.fewest });
        }
        Ok(self.tree[self.tree.len() - 1])
    }

    fn descend_tree(&mut self) {
        for (parent, left, right) in self.products().rev() {
            let (a, b) = (self.tree[left], self.tree[right]);
            let finish = &self.counts[self.tree[parent].range()];
            self.scratch.clear();
            for (own, other) in [(a, b), (b, a)] {
                let other = &self.counts[other.range()];
                self.scratch.extend((0..own.length).map(|i| dot(other, &finish[i..])));
            }
            self.counts[a.range()].copy_from_slice(&self.scratch[..a.length]);
            self.counts[b.range()].copy_from_slice(&self.scratch[a.length..]);
        }
    }

    fn backward(&mut self, sweep: &Sweep, odds: &mut Odds) {
        odds.groups.clear();
        odds.groups.resize(sweep.layers.len(), 0.0);
        for layer in sweep.layers.iter().rev() {
            let mut mined = W::default();
            let mut clear = W::default();
            let mut credit = |placed: u8, layouts: W| {
                mined = mined + layouts * W::small(placed.into());
                clear = clear + layouts * W::small((layer.size - placed).into());
            };
            for node in layer.nodes.clone() {
                give_way_at(node);
                let from = self.series(sweep, node);
                if from.length == 1 {
                    // Most series are of one entry, which needs no loops.
                    let reached = self.counts[from.start];
                    let mut finish = W::default();
                    for (placed, target) in sweep.edges(node) {
                        let landing = self.landing(sweep, from, placed, target);
                        let onward =
                            W::small(group_ways(layer.size, placed)) * self.counts[landing];
                        credit(placed, reached * onward);
                        finish = finish + onward;
                    }
                    self.counts[from.start] = finish;
                    continue;
                }
                let mut onward = [(0, W::default()); 9];
                let mut edge_count = 0;
                for (placed, target) in sweep.edges(node) {
                    let ways = W::small(group_ways(layer.size, placed));
                    let landing = self.landing(sweep, from, placed, target);
                    credit(placed, ways * dot(&self.counts[from.range()], &self.counts[landing..]));
                    onward[edge_count] = (landing, ways);
                    edge_count += 1;
                }
                for entry in 0..from.length {
                    let finish =
                        onward[..edge_count].iter().fold(W::default(), |sum, &(at, ways)| {
                            sum + ways * self.counts[at + entry]
                        });
                    self.counts[from.start + entry] = finish;
                }
            }
            odds.groups[layer.group] = chance(mined, clear);
        }
    }
}

/// The weights of layouts with ever fewer mines. They rise from 1, so that none rounds to zero.
fn usual_weights<W: Weight>() -> impl Iterator<Item = W> {
    let step = W::small((1.0 - USUAL_DENSITY) / USUAL_DENSITY);
    std::iter::successors(Some(W::small(1.0)), move |&weight| Some(weight * step))
}

#[inline]
fn add_scaled<W: Weight>(sums: &mut [W], terms: &[W], factor: W) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = *sum + term * factor;
    }
}

#[inline]
fn dot<W: Weight>(a: &[W], b: &[W]) -> W {
    a.iter().zip(b).fold(W::default(), |sum, (&a, &b)| sum + a * b)
}

/// Rounding never turns a chance into a certainty.
#[inline]
fn chance<W: Weight>(mined: W, clear: W) -> f64 {
    if mined.is_zero() {
        0.0
    } else if clear.is_zero() {
        1.0
    } else {
        mined.share_of(mined + clear).clamp(f64::MIN_POSITIVE, 1.0f64.next_down())
    }
}

/// Picks an option in proportion to its weight.
fn draw<T, W: Weight>(
    options: impl Iterator<Item = (T, W)>,
    rng: &mut impl Rng,
) -> Result<T, Stop> {
    let mut total = W::default();
    let mut drawn = None;
    for (option, weight) in options.filter(|(_, weight)| !weight.is_zero()) {
        total = total + weight;
        if drawn.is_none() || rng.random::<f64>() < weight.share_of(total) {
            drawn = Some(option);
        }
    }
    drawn.ok_or(Stop::Impossible)
}
