//! Reads the cells of one placement.

use super::breaches::Breaches;
use super::cell_doubts::{CellDoubts, is_forced};
use super::classifier::Symbol;
use super::evidence::{Evidence, TILES, tile_index};
use super::groups::{Appearances, Corrections, Group, gather};
use super::marks;
use super::settle::{Settlement, Settler};
use crate::engine::board::{Cell, Cuts, Grid, Size, Tile};
use crate::engine::solver::{Budget, Cancel};

/// What cuts must save in cost to be assumed: where the picture ends, and anywhere.
const PRICE_OF_OPEN_CUTS: f32 = 2.0;
const PRICE_OF_ANY_CUTS: f32 = 9.0;
/// The cost of going against a person's correction.
const OVERRULED: f32 = 1e3;

/// About 40 ms of settling for an Expert board, and more for a larger one.
const WORK_PER_CELL: u64 = 80_000;

/// The cells of a placement, as they were read.
#[derive(Clone, Debug)]
pub struct Transcript {
    pub appearances: Appearances,
    pub tiles: Grid<Tile>,
    pub cell_doubts: Grid<CellDoubts>,
    /// Whether the numbers need a cut where the picture goes on.
    pub needs_cuts: bool,
}

impl Transcript {
    /// `unframed` are the edges at which the picture ends.
    pub fn of(
        appearances: Appearances,
        unframed: Cuts,
        corrections: &Corrections,
        cancel: &Cancel,
    ) -> Option<Self> {
        let first = Self::grouped(appearances, &[], unframed, corrections, cancel)?;
        let faults: Vec<Cell> = first.cell_doubts.cells_where(|it| it.is_faulty).collect();
        if !(1..=6).contains(&faults.len()) {
            return Some(first);
        }
        // One cell may have been put in the wrong group, where the rules cannot reach it.
        let size = first.tiles.size();
        let near = size.cells().filter(|cell| faults.iter().any(|it| it.distance(*cell) <= 2));
        let near: Vec<Cell> = near.collect();
        let mut second =
            Self::grouped(first.appearances.clone(), &near, unframed, corrections, cancel)?;
        for cell in size.cells() {
            second.cell_doubts[cell].is_doubtful |= first.tiles[cell] != second.tiles[cell];
        }
        Some(second)
    }

    fn grouped(
        mut appearances: Appearances,
        loners: &[Cell],
        unframed: Cuts,
        corrections: &Corrections,
        cancel: &Cancel,
    ) -> Option<Self> {
        let size = appearances.size();
        let odds = marks::set_odds_aside(&mut appearances);
        let groups = gather(&appearances, loners)?;
        let mut evidence = Evidence::of(size, &groups);
        let taught: Vec<_> = groups.iter().map(|it| corrections.meaning(&it.appearance)).collect();
        for (costs, tile) in evidence.costs.iter_mut().zip(&taught) {
            if let Some(tile) = *tile {
                *costs = [OVERRULED; TILES];
                costs[tile_index(tile)] = 0.0;
            }
        }
        let work = work_for(&appearances);
        let budget = || Budget::new(work, cancel);
        let mut settled = settle(size, &groups, &evidence, unframed, budget);
        let settler = Settler::new(size, &groups, &evidence, settled.cuts);
        let unsure = settler.doubts(&settled, &mut budget());
        let has_assistant =
            marks::interpret((&appearances, &odds), &groups, &mut settled, |group| {
                taught[group].is_some()
            });
        let mut cell_doubts = Grid::filled(size, CellDoubts::default());
        for (index, group) in groups.iter().enumerate().filter(|it| taught[it.0].is_none()) {
            let mut own = CellDoubts::about(index, &groups, &evidence, &settled.meanings);
            own.is_doubtful |= unsure[index] || own.is_strange && !has_assistant;
            for &cell in &group.cells {
                cell_doubts[cell] = own;
            }
        }
        let tiles = settler.tiles(&settled.meanings);
        let needs_cuts = !unframed.includes(settled.cuts);
        let mut read = Self { appearances, tiles, cell_doubts, needs_cuts };
        read.blame(&settled);
        Some(read)
    }

    /// The number at which a contradiction shows need not be the one that was misread.
    fn blame(&mut self, settled: &Settlement) {
        let size = self.tiles.size();
        for &broken in &settled.breaches.broken {
            self.cell_doubts[broken].is_faulty = true;
            for near in size.within(broken, 2) {
                self.cell_doubts[near].is_doubtful |=
                    near.touches(broken) || matches!(self.tiles[near], Tile::Open(1..));
            }
        }
        for &blank in &settled.breaches.unflooded {
            let covered = size.neighbours(blank).filter(|&it| self.tiles[it] == Tile::Covered);
            for near in covered.collect::<Vec<_>>() {
                self.cell_doubts[blank].is_faulty = true;
                self.cell_doubts[blank].is_doubtful = true;
                self.cell_doubts[near].is_doubtful = true;
            }
        }
    }
}

/// Little is spent on digits that break the rules everywhere, since they are no board.
fn work_for(appearances: &Appearances) -> u64 {
    let size = appearances.size();
    let seen = |cell| match appearances[cell].symbol {
        Symbol::Digit(number @ 1..=8) => Tile::Open(number),
        _ => Tile::Covered,
    };
    let seen: Vec<Tile> = size.cells().map(seen).collect();
    let numbers = seen.iter().filter(|&&tile| tile != Tile::Covered).count();
    let is_hopeless = Breaches::of(size, &seen, Cuts::ALL).broken.len() > 6 + numbers / 4;
    let work = if is_hopeless { WORK_PER_CELL / 20 } else { WORK_PER_CELL };
    work * size.area().clamp(120, 5_000) as u64
}

/// With cuts the rules say less, so they are assumed only where they explain much.
fn settle(
    size: Size,
    groups: &[Group],
    evidence: &Evidence,
    unframed: Cuts,
    budget: impl Fn() -> Budget,
) -> Settlement {
    let attempt = |cuts| Settler::new(size, groups, evidence, cuts).settle(&mut budget());
    let mut settled = attempt(Cuts::NONE);
    for (cuts, price) in [(unframed, PRICE_OF_OPEN_CUTS), (Cuts::ALL, PRICE_OF_ANY_CUTS)] {
        let has_faults = !settled.breaches.broken.is_empty()
            || groups.iter().zip(&settled.meanings).any(|(group, &tile)| is_forced(group, tile));
        if cuts != settled.cuts && (cuts == unframed || has_faults) {
            let other = attempt(cuts);
            if other.cost + price < settled.cost {
                settled = other;
            }
        }
    }
    settled
}
