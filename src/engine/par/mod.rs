//! What a board asks of someone who knows its mines: openings, islands, ZiNi and par.
//!
//! The set of numbers that are chorded settles the clicks: the chords, their flags, one to start
//! each chain, and the island cells that no chord solves. `docs/develop/solver.md` explains the search.
//! Start at [`Par::of`]. A *site* is a number that may be worth a chord.

mod regions;
mod route;
mod search;
mod sites;
mod sketch;
mod stages;
#[cfg(test)]
mod tests;
mod zini;

use crate::engine::board::{Cell, Grid, Layout, Size};
use crate::engine::game::Move;
use crate::engine::solver::{Budget, Cancel};
use crate::text::{Message, msg};
use regions::Regions;
use sites::Sites;
use zini::Zini;

/// The work allowed for searching the whole board at once, which proves the minimum.
const PROOF_WORK: u64 = 400_000_000;
/// Failing that, the board is searched in strips this wide, with this much work for each cell.
const STRIP_WIDTH: u8 = 8;
const STRIP_WORK_PER_CELL: u64 = 30_000;

/// The connected groups of zeros.
pub fn openings(layout: &Layout) -> usize {
    Regions::openings(layout).count()
}

/// The connected groups of safe numbers that touch no zero.
pub fn islands(layout: &Layout) -> usize {
    Regions::islands(layout).count()
}

/// The clicks of the greedy ZiNi algorithm.
pub fn zini(layout: &Layout) -> usize {
    Zini::of(layout).clicks
}

/// The shortest way found to open every safe cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par {
    /// Only opens, flags and chords.
    pub route: Vec<Move>,
    /// It is proved that no route is shorter.
    pub is_minimum: bool,
}

impl Par {
    /// If cancelled, it gives the best so far, which is never above ZiNi.
    pub fn of(layout: &Layout, cancel: &Cancel) -> Self {
        Self::within(layout, &mut Budget::new(PROOF_WORK, cancel), cancel)
    }

    fn within(layout: &Layout, proof_budget: &mut Budget, cancel: &Cancel) -> Self {
        let size = layout.size();
        let islands = Regions::islands(layout);
        let mut chords = Zini::of(layout).chords;
        let mut cells: Vec<Cell> = size.cells().collect();
        cells.sort_unstable_by_key(|&cell| sweep_order(size, cell));
        let is_minimum = improve(&mut chords, &cells, layout, &islands, proof_budget).is_some();
        if !is_minimum {
            for strip in strips(size, &cells).take_while(|_| !cancel.is_cancelled()) {
                let budget = &mut Budget::new(STRIP_WORK_PER_CELL * strip.len() as u64, cancel);
                improve(&mut chords, &strip, layout, &islands, budget);
            }
        }
        Self { route: route::route(layout, &islands, &chords), is_minimum }
    }

    pub fn clicks(&self) -> usize {
        self.route.len()
    }

    /// What par is, and how sure.
    pub fn sentence(&self) -> Message {
        match self.is_minimum {
            true => msg!("par-minimum", par = self.clicks()),
            false => msg!("par-best-found", par = self.clicks()),
        }
    }
}

/// Along the longer side and then across it, which keeps the sweep narrow.
fn sweep_order(size: Size, cell: Cell) -> (u8, u8) {
    if size.width >= size.height { (cell.x, cell.y) } else { (cell.y, cell.x) }
}

/// Strips along the board, each overlapping half of the one before.
fn strips(size: Size, cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
    let step = STRIP_WIDTH / 2;
    let last = size.width.min(size.height).saturating_sub(step + 1);
    (0..=last).step_by(step.into()).map(move |start| {
        let rows = start..start.saturating_add(STRIP_WIDTH);
        cells.iter().copied().filter(|&cell| rows.contains(&sweep_order(size, cell).1)).collect()
    })
}

/// Makes the chords among `cells` the best there are, given the rest. `None`, and no change, if
/// the search could not finish.
fn improve(
    chords: &mut Grid<bool>,
    cells: &[Cell],
    layout: &Layout,
    islands: &Regions,
    budget: &mut Budget,
) -> Option<()> {
    budget.spend(7_000 * cells.len()).ok()?;
    let mut improved = chords.clone();
    for &cell in cells {
        improved[cell] = false;
    }
    let sites = Sites::among(cells, layout, islands, &improved);
    for cell in search::best_chords(&stages::stages(cells, &sites)?, budget)? {
        improved[cell] = true;
    }
    *chords = improved;
    Some(())
}
