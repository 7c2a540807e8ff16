//! Moves mines, one at a time, until logic gets through a board.
//!
//! A stalled cell swaps with one drawn at random, so mines move into the stalled area as often
//! as out of it and do not pile up. A swap can spoil an earlier deduction, so the board is then
//! played again from its start, and the swap is kept only if that got further.

use rand::Rng;

use super::logic::Logician;
use super::plain::below;
use crate::board::{Cell, Layout};
use crate::solver::{Budget, Fact, Field, Stop};
use crate::tutor::Grade;

/// After this many failures in a row, a change is kept even if it sets the board back.
const PATIENCE: usize = 60;
/// After this many setbacks the board is given up for a fresh one.
const SETBACKS: usize = 40;
/// On a larger board, one more swap is made between replays for each this many cells.
const CELLS_A_SWAP: usize = 1_500;
/// How many swaps are tried in search of one that gives a safe cell at once.
const TRIES: usize = 12;

pub struct Repair<'a, R> {
    start: Cell,
    limit: Grade,
    /// The cells that may hold a mine.
    places: &'a [Cell],
    logician: &'a mut Logician,
    rng: &'a mut R,
}

/// The cells in doubt when logic stalls.
struct Stall {
    frontier: Vec<Cell>,
    unexplored: Vec<Cell>,
    /// Proved mines beside those, which may be walling them off.
    walls: Vec<Cell>,
}

impl Stall {
    fn of(field: &Field) -> Self {
        let frame = field.frame();
        let (mut frontier, mut unexplored, mut walls) = (Vec::new(), Vec::new(), Vec::new());
        field.each_covered(Fact::Unknown, |spot| {
            let is_seen = frame.around(spot).iter().any(|&near| field.number(near).is_some());
            if is_seen { &mut frontier } else { &mut unexplored }.push(frame.cell(spot));
        });
        field.each_covered(Fact::Mine, |spot| {
            walls.extend((!field.unknown_around(spot).is_empty()).then(|| frame.cell(spot)));
        });
        Self { frontier, unexplored, walls }
    }
}

impl<'a, R: Rng> Repair<'a, R> {
    /// The logician must have just played the layout that is to be repaired.
    pub fn new(
        start: Cell,
        limit: Grade,
        places: &'a [Cell],
        logician: &'a mut Logician,
        rng: &'a mut R,
    ) -> Self {
        Self { start, limit, places, logician, rng }
    }

    /// Returns how many cells a fresh play of the layout leaves in doubt.
    pub fn run(
        &mut self,
        layout: &mut Layout,
        budget: &mut Budget,
        progress: &dyn Fn(f32),
    ) -> Result<usize, Stop> {
        let area = layout.size().area();
        let mut stalled = self.logician.field.clone();
        let (mut left, mut failures, mut setbacks) = (stalled.remaining().cells, 0, 0);
        while left > 0 && setbacks < SETBACKS {
            let mut changed = layout.clone();
            for _ in 0..=(area / CELLS_A_SWAP) >> failures.min(8) {
                if !self.swap_once(&mut changed, budget)? {
                    break;
                }
            }
            let after = self.logician.play(&changed, self.start, self.limit, budget)?;
            if after < left || failures >= PATIENCE {
                setbacks += usize::from(after >= left);
                (*layout, left, failures) = (changed, after, 0);
                stalled.copy_from(&self.logician.field);
                progress(1.0 - left as f32 / area as f32);
            } else {
                failures += 1;
                self.logician.field.copy_from(&stalled);
            }
        }
        Ok(left)
    }

    /// Changes the layout at the stall. True if the logician has played on and stalled again.
    fn swap_once(&mut self, layout: &mut Layout, budget: &mut Budget) -> Result<bool, Stop> {
        budget.spend(10 * layout.size().area())?;
        let before = self.logician.field.clone();
        let stall = Stall::of(&before);
        for _ in 0..TRIES {
            let Some(cell) = self.pick(&stall.frontier) else { break };
            let Some(partner) = self.partner(layout, cell, &stall.unexplored) else { continue };
            swap(layout, cell, partner);
            let field = &mut self.logician.field;
            for near in layout.size().neighbours(cell) {
                let spot = field.frame().spot(near);
                if field.number(spot).is_some() {
                    field.open(spot, layout.number(near));
                }
            }
            let left = self.logician.play_on(layout, self.limit, budget)?;
            if left < before.remaining().cells {
                return Ok(left > 0);
            }
            swap(layout, cell, partner);
            self.logician.field.copy_from(&before);
        }
        // Nothing unexplored helps, so trade with any cell at all.
        let breaks_wall = stall.frontier.is_empty() || below(3, self.rng) == 0;
        let cell = self.pick(if breaks_wall { &stall.walls } else { &stall.frontier });
        let cell = cell.or_else(|| self.pick(&stall.unexplored));
        if let Some((cell, partner)) =
            cell.and_then(|c| Some((c, self.partner(layout, c, self.places)?)))
        {
            swap(layout, cell, partner);
        }
        Ok(false)
    }

    fn pick(&mut self, cells: &[Cell]) -> Option<Cell> {
        cells.get(below(cells.len(), self.rng)).copied()
    }

    /// One of `cells` that is a mine if `cell` is not, and the other way round.
    fn partner(&mut self, layout: &Layout, cell: Cell, cells: &[Cell]) -> Option<Cell> {
        const DRAWS: usize = 6;
        let mut draws = std::iter::from_fn(|| self.pick(cells)).take(DRAWS);
        draws.find(|&other| layout.is_mine(other) != layout.is_mine(cell))
    }
}

fn swap(layout: &mut Layout, a: Cell, b: Cell) {
    if layout.is_mine(a) { layout.move_mine(a, b) } else { layout.move_mine(b, a) }
}
