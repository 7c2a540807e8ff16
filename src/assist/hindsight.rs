//! What a guess that was made cost against the best.

use crate::board::{Cell, Position};
use crate::solver::chance::{Figure, GuessTable, Merit, WinChances};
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
    explain_past_guess(&table_with(position, cell, cancel)?, cell, was_fatal)
}

/// By how much it lowered the chance of winning, if clearly at all.
pub fn cost_of_guess(position: &Position, cell: Cell, cancel: &Cancel) -> Option<Figure> {
    table_with(position, cell, cancel)?.row(cell).filter(|row| row.merit == Merit::Worse)?.cost
}

fn table_with(position: &Position, cell: Cell, cancel: &Cancel) -> Option<GuessTable> {
    let analysis = Solver::watching(cancel).analyze(position).ok()?;
    let seed = WinChances::seed_for(position);
    // The effort of the hints, so that whoever followed one is told that it was right.
    let mut chances = WinChances::new(position, &analysis, Effort::Deep, seed, cancel);
    chances.ask(cell);
    for _ in 0..ROUNDS {
        chances.refine();
    }
    Some(chances.table())
}
