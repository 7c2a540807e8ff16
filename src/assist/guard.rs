//! The guard, which asks before a needless guess.

use crate::game::{Game, Move, Status};
use crate::solver::{Analysis, Landmarks};

/// Whether the move opens anything that could have been proved.
pub fn watches(game: &Game, play: Move) -> bool {
    game.status() == Status::Playing && !game.targets(play).is_empty()
}

/// Whether it opens a proved mine, or an unproven cell while a safe one exists. A true 50/50 has to
/// be taken some time, so it may be taken now. `None` if that takes the landmarks to tell.
pub fn objects(
    game: &Game,
    play: Move,
    analysis: &Analysis,
    landmarks: Option<&Landmarks>,
) -> Option<bool> {
    let mut unproven = game.targets(play);
    unproven.retain(|&cell| !analysis.is_safe(cell));
    if unproven.iter().any(|&cell| analysis.is_mine(cell)) {
        return Some(true);
    }
    if unproven.is_empty() || analysis.safe().next().is_none() {
        return Some(false);
    }
    landmarks.map(|marks| unproven.iter().any(|&cell| marks.fifty_fifty(cell).is_none()))
}
