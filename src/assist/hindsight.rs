//! What a guess that was made cost against the best.

use crate::board::{Cell, Position};
use crate::solver::chance::WinChances;
use crate::solver::{Cancel, Effort, Solver};
use crate::tutor::{Explanation, explain_past_guess};

/// About half a second of work, since someone is waiting.
const ROUNDS: usize = 4;

/// `position` is the one before the guess. `None` if the cell was no guess in it.
pub fn hindsight(
    position: &Position,
    cell: Cell,
    was_fatal: bool,
    cancel: &Cancel,
) -> Option<Explanation> {
    let analysis = Solver::watching(cancel).analyze(position).ok()?;
    let seed = WinChances::seed_for(position);
    // The effort of the hints, so that whoever followed one is told that it was right.
    let mut chances = WinChances::new(position, &analysis, Effort::Deep, seed, cancel);
    chances.ask(cell);
    for _ in 0..ROUNDS {
        chances.refine();
    }
    explain_past_guess(&chances.table(), cell, was_fatal)
}
