//! Moves mines until logic gets through a board.
//!
//! A stalled cell swaps with one drawn at random, so mines move into the stalled area as often
//! as out of it and do not pile up. A swap can spoil an earlier deduction, so the board is then
//! played again from its start, and the swap is kept only if that got further.
//!
//! That is gentle on the board, but slow. Once in a hurry, the repair swaps all along the stall
//! between replays, which gets through far denser boards and leaves their mines less even.

use rand::Rng;

use super::logic::Logician;
use super::plain::below;
use crate::engine::board::{Cell, Layout};
use crate::engine::solver::{Budget, Fact, Field, Stop};
use crate::engine::tutor::Grade;

/// After this many failures in a row, a change is kept even if it sets the board back.
const PATIENCE: usize = 60;
/// After this many setbacks the board is given up for a fresh one.
const SETBACKS: usize = 40;
/// On a larger board, one more swap is made between replays for each this many cells.
const CELLS_A_SWAP: usize = 1_500;
/// How many swaps are tried in search of one that gives a safe cell at once.
const TRIES: usize = 12;
/// About how many cells one swap decides, at the least.
const GAIN_A_SWAP: usize = 10;
/// A hurried repair replays the board after this many rounds of swaps that gained nothing.
const IDLE_ROUNDS: usize = 3;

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
        let mut frontier = Vec::new();
        let mut unexplored = Vec::new();
        let mut walls = Vec::new();
        field.each_covered(Fact::Unknown, |spot| {
            let is_seen = frame.around(spot).iter().any(|&near| field.number(near).is_some());
            if is_seen { &mut frontier } else { &mut unexplored }.push(frame.cell(spot));
        });
        field.each_covered(Fact::Mine, |spot| {
            walls.extend((!field.unknown_around(spot).is_empty()).then(|| frame.cell(spot)));
        });
        Self { frontier, unexplored, walls }
    }

    /// Where a swap finds its other cell. Out of sight is best, as that changes no number.
    fn partners(&self) -> &[Cell] {
        if self.unexplored.len() > self.frontier.len() / 4 {
            &self.unexplored
        } else {
            &self.frontier
        }
    }

    /// Whether the unexplored cells have more than their share of the mines.
    fn is_crowded(&self, layout: &Layout) -> bool {
        let mines = self.unexplored.iter().filter(|&&cell| layout.is_mine(cell)).count();
        mines * layout.size().area() > layout.spec().mines() * self.unexplored.len()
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

    /// Returns how many cells a fresh play of the layout leaves in doubt. It hurries once less
    /// work than `hurry_below` is left.
    pub fn run(
        &mut self,
        layout: &mut Layout,
        hurry_below: u64,
        budget: &mut Budget,
        progress: &dyn Fn(f32),
    ) -> Result<usize, Stop> {
        let area = layout.size().area();
        let mut stalled = self.logician.field.clone();
        let mut left = stalled.remaining().cells;
        let mut failures = 0;
        let mut setbacks = 0;
        while left > 0 && setbacks < SETBACKS {
            let mut changed = layout.clone();
            let is_hurried = budget.left() < hurry_below;
            if !is_hurried {
                for _ in 0..=(area / CELLS_A_SWAP) >> failures.min(8) {
                    if !self.swap_once(&mut changed, budget)? {
                        break;
                    }
                }
            } else if !self.advance(&mut changed, left, budget)? {
                self.swap_once(&mut changed, budget)?;
            }
            let after = self.logician.play(&changed, self.start, self.limit, budget)?;
            // A hurried repair mends a small setback sooner than it finds a change that has none.
            let is_good = after < left + if is_hurried { area / 20 } else { 0 };
            if is_good || failures >= PATIENCE {
                setbacks += usize::from(!is_good);
                *layout = changed;
                left = after;
                failures = 0;
                stalled.copy_from(&self.logician.field);
                progress(1.0 - left as f32 / area as f32);
            } else {
                failures += 1;
                self.logician.field.copy_from(&stalled);
            }
        }
        Ok(left)
    }

    /// Swaps and plays on until a sixth of the board is gained. False if nothing was swapped.
    fn advance(
        &mut self,
        layout: &mut Layout,
        mut left: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let goal = left.saturating_sub(layout.size().area() / 6);
        let mut swaps = 0;
        let mut idle_rounds = 0;
        while left > goal && idle_rounds < IDLE_ROUNDS {
            budget.spend(1_000 + layout.size().area() + 20 * left + 10 * layout.spec().mines())?;
            let stall = Stall::of(&self.logician.field);
            let most = (left - goal).div_ceil(GAIN_A_SWAP);
            swaps += match self.swap_along(&stall, most, layout, budget)? {
                0 => self.breach(&stall, most, layout),
                made => made,
            };
            let after = self.logician.play_on(layout, self.limit, budget)?;
            idle_rounds = if after < left { 0 } else { idle_rounds + 1 };
            left = after;
        }
        Ok(swaps > 0)
    }

    /// Makes up to `most` swaps on the frontier that each give a move, and returns how many.
    fn swap_along(
        &mut self,
        stall: &Stall,
        most: usize,
        layout: &mut Layout,
        budget: &mut Budget,
    ) -> Result<usize, Stop> {
        let is_crowded = stall.is_crowded(layout);
        let mut made = 0;
        for _ in 0..TRIES + stall.frontier.len() / 4 {
            let (Some(cell), Some(partner)) =
                (self.pick(&stall.frontier), self.pick(stall.partners()))
            else {
                break;
            };
            // Taking a mine away helps more often than adding one, which would pile them up ahead.
            let piles_up = is_crowded && layout.is_mine(cell) && below(4, self.rng) > 0;
            if piles_up
                || layout.is_mine(cell) == layout.is_mine(partner)
                || self.logician.sees_a_move_near(cell, self.limit, budget)?
            {
                continue;
            }
            self.swap_in_view(layout, cell, partner);
            if self.logician.sees_a_move_near(cell, self.limit, budget)? {
                made += 1;
            } else {
                self.swap_in_view(layout, cell, partner);
            }
            if made == most {
                break;
            }
        }
        Ok(made)
    }

    /// Moves up to `most` mines out of the walls, and returns how many.
    fn breach(&mut self, stall: &Stall, most: usize, layout: &mut Layout) -> usize {
        let mut made = 0;
        for _ in 0..most.min(stall.walls.len().div_ceil(6)) {
            if let Some(wall) = self.pick(&stall.walls).filter(|&wall| layout.is_mine(wall))
                && let Some(partner) = self.partner(layout, wall, stall.partners())
            {
                self.swap_in_view(layout, wall, partner);
                // Whether the numbers do prove it safe is left for the replay to find.
                let field = &mut self.logician.field;
                field.learn(field.frame().spot(wall), Fact::Safe);
                made += 1;
            }
        }
        made
    }

    fn swap_in_view(&mut self, layout: &mut Layout, a: Cell, b: Cell) {
        swap(layout, a, b);
        self.logician.reread_around(a, layout);
        self.logician.reread_around(b, layout);
    }

    /// Changes the layout at the stall. True if the logician has played on and stalled again.
    fn swap_once(&mut self, layout: &mut Layout, budget: &mut Budget) -> Result<bool, Stop> {
        budget.spend(10 * layout.size().area())?;
        let before = self.logician.field.clone();
        let stall = Stall::of(&before);
        let left_before = before.remaining().cells;
        for _ in 0..TRIES {
            let Some(cell) = self.pick(&stall.frontier) else { break };
            let Some(partner) = self.partner(layout, cell, &stall.unexplored) else { continue };
            self.swap_in_view(layout, cell, partner);
            let left = self.logician.play_on(layout, self.limit, budget)?;
            if left < left_before {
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
