//! What a guess that was made cost against the best.

use crate::coach::review::weigh;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::chance::{Figure, Merit};
use crate::engine::solver::{Cancel, Effort};
use crate::engine::tutor::{Explanation, explain_past_guess};

/// That of the hints, so that whoever followed one is told that it was right.
const EFFORT: Effort = Effort::Deep;

/// `position` is the one before the guess. `None` if the cell was no guess in it.
pub fn hindsight(
    position: &Position,
    cell: Cell,
    was_fatal: bool,
    cancel: &Cancel,
) -> Option<Explanation> {
    explain_past_guess(&weigh(position, cell, EFFORT, cancel)?, cell, was_fatal)
}

/// By how much it lowered the chance of winning, if clearly at all.
pub fn cost_of_guess(position: &Position, cell: Cell, cancel: &Cancel) -> Option<Figure> {
    weigh(position, cell, EFFORT, cancel)?.row(cell).filter(|row| row.merit == Merit::Worse)?.cost
}
