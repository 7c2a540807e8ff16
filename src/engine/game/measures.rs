//! The counts that every game has: its time, its 3BV and its clicks.

use serde::{Deserialize, Serialize};

use super::clicks::first_counted;
use super::{Game, Millis};
use crate::engine::board::{Cell, Grid, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measures {
    pub time: Millis,
    /// The fewest left clicks that clear the board.
    pub bbbv: usize,
    /// How many of those the player has done.
    pub bbbv_solved: usize,
    pub clicks: usize,
}

impl Measures {
    pub fn of(game: &Game) -> Self {
        let count = |done: &dyn Fn(Cell) -> bool| game.layout().map_or(0, |l| solved(l, done));
        Self {
            time: game.time(),
            bbbv: count(&|_| true),
            bbbv_solved: count(&|cell| !game.position().is_covered(cell)),
            clicks: game.moves().len() - first_counted(game),
        }
    }

    /// 3BV a second. A game won with its first click has none.
    pub fn speed(self) -> Option<f64> {
        (self.time.0 > 0).then(|| self.bbbv_solved as f64 / self.time.seconds())
    }

    /// 3BV a click.
    pub fn efficiency(self) -> f64 {
        self.bbbv_solved as f64 / self.clicks.max(1) as f64
    }
}

/// The board's 3BV: its openings, plus its safe numbers that touch no zero.
pub fn bbbv(layout: &Layout) -> usize {
    solved(layout, &|_| true)
}

fn solved(layout: &Layout, is_open: &dyn Fn(Cell) -> bool) -> usize {
    let size = layout.size();
    let mut in_opening = Grid::filled(size, false);
    let mut total = 0;
    let mut pending = Vec::new();
    for start in size.cells().filter(|&cell| layout.is_zero(cell)) {
        if std::mem::replace(&mut in_opening[start], true) {
            continue;
        }
        let mut whole = true;
        pending.push(start);
        while let Some(zero) = pending.pop() {
            whole &= is_open(zero);
            for near in size.neighbours(zero) {
                if !std::mem::replace(&mut in_opening[near], true) && layout.is_zero(near) {
                    pending.push(near);
                }
            }
        }
        total += usize::from(whole);
    }
    let lone = |&cell: &Cell| !in_opening[cell] && !layout.is_mine(cell) && is_open(cell);
    total + size.cells().filter(lone).count()
}
