//! Lists every layout of a small part of the board, by walking the paths of its sweep.

use std::ops::Range;

use super::counted::CountedField;
use crate::engine::solver::counter::Counter;
use crate::engine::solver::field::Remaining;
use crate::engine::solver::plane::Spot;
use crate::engine::solver::sweep::Sweep;

/// One bit for each cell of a [`Listing`].
pub type CellBits = u128;
/// Bit `n` is set if `n` more mines can be placed.
type Totals = u128;

/// Some regions of the frontier and some cells off it, with the mines that they hold together.
pub struct Scope {
    pub regions: Range<usize>,
    pub free: Vec<Spot>,
    pub remaining: Remaining,
}

impl Scope {
    pub fn whole(counted: &CountedField) -> Self {
        Self {
            regions: 0..counted.counter.sweep().regions.len(),
            free: counted.counter.interior(&counted.field),
            remaining: counted.remaining,
        }
    }
}

pub struct Listing {
    pub spots: Vec<Spot>,
    /// Each layout, as the cells that hold mines.
    pub layouts: Vec<CellBits>,
}

/// `None` if there are more than `limit` layouts, or too many cells.
pub fn list(counter: &Counter, scope: Scope, limit: usize) -> Option<Listing> {
    if scope.remaining.cells >= CellBits::BITS as usize {
        return None;
    }
    let sweep = counter.sweep();
    let regions = &sweep.regions[scope.regions];
    let mut steps = Vec::new();
    let mut spots = Vec::new();
    for region in regions {
        for index in region.layers.clone() {
            let restart = (index == region.layers.start).then_some(region.first_node);
            steps.push(Place { first_cell: spots.len(), size: sweep.layers[index].size, restart });
            spots.extend(counter.frontier().spots(sweep.layers[index].group));
        }
    }
    let free = spots.len()..spots.len() + scope.free.len();
    spots.extend(scope.free);

    // Knowing what each node can still reach means that no walk ends in a dead end.
    let mut reachable = vec![0; sweep.nodes.len()];
    let mut onward: Totals = Totals::MAX >> (Totals::BITS as usize - 1 - free.len());
    for region in regions.iter().rev() {
        reachable[region.last_node] = onward;
        for node in (region.first_node..region.last_node).rev() {
            reachable[node] =
                sweep.edges(node).fold(0, |all, (placed, to)| all | reachable[to] << placed);
        }
        onward = reachable[region.first_node];
    }
    let mut walk = Walk { sweep, steps: &steps, reachable, free, limit, layouts: Vec::new() };
    walk.descend(0, 0, scope.remaining.mines as usize, 0)?;
    Some(Listing { spots, layouts: walk.layouts })
}

struct Place {
    first_cell: usize,
    size: u8,
    /// The node to go on from, where a new region begins.
    restart: Option<usize>,
}

struct Walk<'a> {
    sweep: &'a Sweep,
    steps: &'a [Place],
    reachable: Vec<Totals>,
    free: Range<usize>,
    limit: usize,
    layouts: Vec<CellBits>,
}

impl Walk<'_> {
    fn descend(&mut self, depth: usize, node: usize, left: usize, mines: CellBits) -> Option<()> {
        let Some(step) = self.steps.get(depth) else {
            for choice in choices(self.free.len(), left) {
                if self.layouts.len() == self.limit {
                    return None;
                }
                self.layouts.push(mines | choice << self.free.start);
            }
            return Some(());
        };
        for (placed, target) in self.sweep.edges(step.restart.unwrap_or(node)) {
            let Some(left) = left.checked_sub(placed.into()) else { break };
            if self.reachable[target] >> left & 1 == 1 {
                for choice in choices(step.size.into(), placed.into()) {
                    self.descend(depth + 1, target, left, mines | choice << step.first_cell)?;
                }
            }
        }
        Some(())
    }
}

/// Every way to set `k` of the low `n` bits, in rising order, by Gosper's hack.
fn choices(n: usize, k: usize) -> impl Iterator<Item = CellBits> {
    let next = |&bits: &CellBits| {
        let carried = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| carried | (bits ^ carried) >> 2 >> bits.trailing_zeros())
    };
    std::iter::successors(Some((1 << k) - 1), next).take_while(move |&bits| bits >> n == 0)
}
