//! One move with all that a review found of it.

use super::subject::{SHORTEST_PAUSE, Subject};
use super::verdict::{Judgement, Verdict};
use crate::engine::board::Cell;
use crate::engine::game::{Millis, Move};
use crate::engine::tutor::Technique;

/// A move that changed something.
#[derive(Clone, Copy, Debug)]
pub struct ReviewedMove {
    /// How many of the game's moves came before it, wasted ones too.
    pub index: usize,
    pub play: Move,
    /// How many cells it opened, before any flooding.
    pub opens: usize,
    pub at: Millis,
    /// The time since the move before.
    pub since_last: Millis,
    /// The part of that which the hand did not need.
    pub thinking: Millis,
    /// What there was to think about, and a cell of it.
    pub subject: Subject,
    pub subject_cell: Cell,
    pub judgement: Judgement,
    /// What proved the move or, for a mistake, what was there to be seen.
    pub technique: Option<Technique>,
    /// No single number proved any cell safe.
    pub was_stuck: bool,
}

impl ReviewedMove {
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    pub fn is_pause(&self) -> bool {
        self.thinking >= SHORTEST_PAUSE
    }
}
