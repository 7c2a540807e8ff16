//! The guard, which asks before a needless guess.

use crate::game::{Game, Move, Status};
use crate::solver::Analysis;

/// Whether the move opens anything that could have been proved.
pub fn watches(game: &Game, play: Move) -> bool {
    game.status() == Status::Playing && !game.targets(play).is_empty()
}

/// Whether it opens an unproven cell while a safe one exists.
pub fn objects(game: &Game, play: Move, analysis: &Analysis) -> bool {
    analysis.safe().next().is_some()
        && !game.targets(play).iter().all(|&cell| analysis.is_safe(cell))
}
