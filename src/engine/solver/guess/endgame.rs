//! Finds the best play exactly, by a search over sets of layouts.
//!
//! A set's wins are the most, over the cells, of the summed wins of the subsets that the cell's
//! numbers leave. Layouts that no cell can tell apart give one win.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::counted::{CountedField, Reach};
use super::layouts::{self, CellBits, Listing, Scope};
use crate::engine::solver::budget::{Budget, Stop};
use crate::engine::solver::field::Fact;
use crate::engine::solver::plane::Spot;

/// What a cell shows in one layout: bit `n` for the number `n`, or [`MINE`].
type Face = u16;
const MINE: Face = 1 << 15;
const LANES: usize = 16;

pub struct Solution {
    /// `None` if nothing is left to open.
    pub first: Option<Spot>,
    pub win_chance: f64,
}

#[derive(Clone, Copy, Debug)]
struct Known {
    wins: u32,
    /// If not, `wins` is only an upper bound.
    exact: bool,
}

/// A cell worth opening, as the number of layouts in which it is a mine and its column.
type Try = (u16, u8);

#[derive(Debug, Default)]
pub struct Endgame {
    /// The cell of each column.
    spots: Vec<Spot>,
    layouts: Vec<CellBits>,
    /// A row of `blocks` blocks for each layout, with a column for each cell.
    faces: Vec<[Face; LANES]>,
    blocks: usize,
    /// Stacks: each level of the search keeps its own layouts and tries on top.
    sets: Vec<u16>,
    tries: Vec<Try>,
    known: FxHashMap<u64, Known>,
}

impl Endgame {
    /// `None` if the position is out of reach.
    pub fn solve_board(
        &mut self,
        counted: &CountedField,
        reach: Reach,
        budget: &mut Budget,
    ) -> Option<Solution> {
        if !counted.is_within(reach) {
            return None;
        }
        self.solve(counted, Scope::whole(counted), reach, budget)
    }

    /// The field's rules must hold no proved cell.
    pub fn solve(
        &mut self,
        counted: &CountedField,
        scope: Scope,
        reach: Reach,
        budget: &mut Budget,
    ) -> Option<Solution> {
        let Listing { mut spots, layouts } =
            layouts::list(&counted.counter, scope, reach.layouts.into())?;
        let unknown = spots.len();
        counted.field.each_covered(Fact::Safe, |spot| {
            if !counted.unknown_around(spot).is_empty() {
                spots.push(spot);
            }
        });
        if spots.len() >= CellBits::BITS as usize {
            return None;
        }
        self.layouts = layouts;
        self.tabulate(counted, &spots, unknown);
        let all = 0..self.layouts.len();
        let (wins, column) = budget
            .lend(reach.work, |budget| {
                self.best_try(all.clone(), (1 << spots.len()) - 1, 0, budget)
            })
            .ok()?;
        let safest = || spots.iter().min_by(|&&a, &&b| counted.risk(a).total_cmp(&counted.risk(b)));
        Some(Solution {
            first: column.map(|column| spots[column]).or_else(|| safest().copied()),
            win_chance: f64::from(wins) / all.len() as f64,
        })
    }

    /// The chance of winning what was last solved by opening an unknown cell of it first.
    pub fn solve_after(&mut self, spot: Spot, budget: &mut Budget) -> Option<f64> {
        let column = self.spots.iter().position(|&own| own == spot)?;
        let all = 0..self.layouts.len();
        let live = (1 << self.spots.len()) - 1;
        let wins = self.open(all, column, live, 0, 0, budget).ok()?;
        Some(f64::from(wins) / self.layouts.len() as f64)
    }

    fn tabulate(&mut self, counted: &CountedField, spots: &[Spot], unknown: usize) {
        spots.clone_into(&mut self.spots);
        self.blocks = spots.len().div_ceil(LANES);
        self.faces.clear();
        self.faces.resize(self.layouts.len() * self.blocks, [0; LANES]);
        for (column, &spot) in spots.iter().enumerate() {
            let around = counted.frame().around(spot);
            let touching = (0..unknown).filter(|&other| around.contains(&spots[other]));
            let neighbours = touching.fold(0, |all: CellBits, other| all | 1 << other);
            for (row, mines) in self.layouts.iter().enumerate() {
                let is_mine = mines >> column & 1 == 1;
                self.faces[row * self.blocks + column / LANES][column % LANES] =
                    if is_mine { MINE } else { 1 << (mines & neighbours).count_ones() };
            }
        }
        self.sets.clear();
        self.sets.extend((0..self.layouts.len()).map(|row| row as u16));
        self.tries.clear();
        self.known.clear();
        self.known.shrink_to(16 * self.layouts.len());
    }

    /// The wins of a set if they are over `floor`, and otherwise a bound that is not.
    fn wins(
        &mut self,
        set: Range<usize>,
        live: CellBits,
        floor: u32,
        budget: &mut Budget,
    ) -> Result<u32, Stop> {
        let size = set.len() as u32;
        if size <= floor.max(1) {
            return Ok(size);
        }
        if size <= 3 {
            return Ok(self.best_try(set, live, floor, budget)?.0);
        }
        let key = self.sets[set.clone()].iter().fold(0, |key: u64, &row| key ^ scrambled(row));
        if let Some(known) = self.known.get(&key).filter(|k| k.exact || k.wins <= floor) {
            return Ok(known.wins);
        }
        let (wins, _) = self.best_try(set, live, floor, budget)?;
        self.known.insert(key, Known { wins, exact: wins > floor });
        Ok(wins)
    }

    /// Like [`Self::wins`], with the column to open. None is given if all are dead.
    fn best_try(
        &mut self,
        set: Range<usize>,
        live: CellBits,
        floor: u32,
        budget: &mut Budget,
    ) -> Result<(u32, Option<usize>), Stop> {
        budget.spend(120 + set.len() * (4 + 2 * self.blocks))?;
        let start = self.tries.len();
        let live = self.list_tries(set.clone(), live);
        self.tries[start..].sort_unstable();
        let mut best = (if live == 0 { 1 } else { floor }, None);
        let mut tried: CellBits = 0;
        for index in start..self.tries.len() {
            let mines = u32::from(self.tries[index].0);
            let column = self.tries[index].1.into();
            if set.len() as u32 - mines <= best.0 {
                break;
            }
            let wins = self.open(set.clone(), column, live, tried, best.0, budget)?;
            if wins > best.0 {
                best = (wins, Some(column));
            }
            if mines == 0 {
                // Opening a safe cell can never hurt, so nothing else need be tried.
                break;
            }
            tried |= 1 << column;
        }
        self.tries.truncate(start);
        Ok(best)
    }

    /// Pushes a try for each column that can show two numbers, and returns those columns.
    fn list_tries(&mut self, set: Range<usize>, mut live: CellBits) -> CellBits {
        for block in 0..self.blocks {
            let mut lanes = (live >> (block * LANES)) as u16;
            if lanes == 0 {
                continue;
            }
            let mut seen = [0; LANES];
            let mut mines = [0; LANES];
            for &row in &self.sets[set.clone()] {
                let faces = &self.faces[usize::from(row) * self.blocks + block];
                for lane in 0..LANES {
                    seen[lane] |= faces[lane];
                    mines[lane] += faces[lane] / MINE;
                }
            }
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % LANES;
                lanes &= lanes - 1;
                let numbers = seen[lane] & !MINE;
                let column = block * LANES + lane;
                if numbers & numbers.wrapping_sub(1) == 0 {
                    live &= !(1 << column);
                } else {
                    self.tries.push((mines[lane], column as u8));
                }
            }
        }
        live
    }

    /// The wins after opening a column, under the same terms as [`Self::wins`].
    fn open(
        &mut self,
        set: Range<usize>,
        column: usize,
        live: CellBits,
        tried: CellBits,
        floor: u32,
        budget: &mut Budget,
    ) -> Result<u32, Stop> {
        budget.spend(40 + 5 * set.len())?;
        // A counting sort by the number that the cell shows. Mines fall past 8, and are lost.
        let number = |faces: &[[Face; LANES]], row: u16| {
            faces[usize::from(row) * self.blocks + column / LANES][column % LANES].trailing_zeros()
                as usize
                % 16
        };
        let mut sizes = [0; 16];
        let mut ever_mined: CellBits = 0;
        for &row in &self.sets[set.clone()] {
            let number = number(&self.faces, row);
            sizes[number] += 1;
            ever_mined |= if number <= 8 { self.layouts[usize::from(row)] } else { 0 };
        }
        if tried & !ever_mined != 0 {
            // A cell already tried is safe whenever this one is, so it was at least as good.
            return Ok(floor);
        }
        let base = self.sets.len();
        self.sets.resize(base + set.len(), 0);
        let mut ends = [0; 16];
        let mut end = base;
        for (slot, size) in ends.iter_mut().zip(sizes) {
            *slot = end;
            end += size;
        }
        for index in set {
            let row = self.sets[index];
            let end = &mut ends[number(&self.faces, row)];
            self.sets[*end] = row;
            *end += 1;
        }
        // Every layout counts as a win until its subset has been searched.
        let mut bound = (ends[8] - base) as u32;
        for (&end, &size) in ends[..=8].iter().zip(&sizes).filter(|&(_, &size)| size > 1) {
            let others = bound - size as u32;
            bound =
                others + self.wins(end - size..end, live, floor.saturating_sub(others), budget)?;
            if bound <= floor {
                break;
            }
        }
        self.sets.truncate(base);
        Ok(bound)
    }
}

/// Sixty-four well-mixed bits for a layout. A set is remembered by their exclusive or.
fn scrambled(row: u16) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = mix(mix(mix(u64::from(row) + 1)));
    bits ^ bits >> 29
}
