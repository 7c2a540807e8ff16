//! The burst of blind clicks with which speed players begin. It trades lost games for time, so it
//! is told apart from play, by its timing and not by what happened to be on show.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::ReviewedMove;
use super::verdict::Verdict;
use crate::engine::board::BoardSpec;
use crate::engine::game::{Game, Move, TimedMove};
use crate::text::{Message, msg, percent};

/// Nobody reads a new number and clicks on what follows from it in under this many milliseconds.
const READING_TIME: u32 = 300;
const MOST_CLICKS: usize = 10;

/// The indices of the moves that followed the first click too quickly to have been read.
pub(super) fn burst(game: &Game) -> Range<usize> {
    let moves = game.moves();
    let is_first_click = |timed: &TimedMove| matches!(timed.play, Move::Open(cell) if Some(cell) == game.first_opened());
    // Fair play rules on every click as it is made, and the review must agree with it.
    let Some(first) = moves.iter().position(is_first_click).filter(|_| !game.mines_move()) else {
        return 0..0;
    };
    // Clicks with no time between them come from a program, or a file without a clock.
    let is_blind = |pair: &&[TimedMove]| {
        (1..READING_TIME).contains(&pair[1].at.0.saturating_sub(pair[0].at.0))
            && !matches!(pair[1].play, Move::Mark(..))
    };
    let count = moves[first..].windows(2).take(MOST_CLICKS).take_while(is_blind).count();
    first + 1..first + 1 + count
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FastStart {
    /// Without the first click.
    pub clicks: usize,
    /// The share of games that so many blind clicks lose on this board.
    pub risk: f64,
}

impl FastStart {
    pub fn of(spec: BoardSpec, moves: &[ReviewedMove]) -> Option<Self> {
        let clicks = moves.iter().filter(|one| one.verdict() == Verdict::FastStart).count();
        let safety = |open| 1.0 - spec.mines() as f64 / (spec.size().area() - open) as f64;
        let risk = 1.0 - (1..=clicks).map(safety).product::<f64>();
        (clicks > 0).then_some(Self { clicks, risk })
    }

    pub fn sentence(self) -> Message {
        msg!("fast-start", count = self.clicks, risk = percent(self.risk))
    }
}
