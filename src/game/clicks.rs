//! A game's clicks by button, and how many of each were wasted.

use serde::{Deserialize, Serialize};

use super::{Aside, Game, Mark, Move};
use crate::board::Grid;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByButton {
    pub left: u32,
    pub right: u32,
    /// Chords, however they were made.
    pub double: u32,
}

impl ByButton {
    pub fn total(self) -> u64 {
        [self.left, self.right, self.double].into_iter().map(u64::from).sum()
    }

    fn count_of(&mut self, play: Move) -> &mut u32 {
        match play {
            Move::Open(_) | Move::Aside(_, Aside::LeftMiss) => &mut self.left,
            Move::Chord(_) => &mut self.double,
            Move::Mark(..) | Move::Aside(..) => &mut self.right,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClickCount {
    pub made: ByButton,
    /// All but the left clicks that opened a safe cell, the chords that opened anything, and the
    /// first flag on each mine.
    pub wasted: ByButton,
}

impl ClickCount {
    pub fn of(game: &Game) -> Self {
        let mut made = ByButton::default();
        for timed in game.moves() {
            *made.count_of(timed.play) += 1;
        }
        let is_mine = |cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
        let (mut wasted, mut was_flagged) = (made, Grid::filled(game.spec().size(), false));
        for timed in game.effective_moves() {
            let is_useful = match timed.play {
                Move::Open(cell) => !is_mine(cell),
                Move::Chord(_) => true,
                Move::Mark(cell, Mark::Flag) => {
                    is_mine(cell) && !std::mem::replace(&mut was_flagged[cell], true)
                }
                Move::Mark(..) | Move::Aside(..) => false,
            };
            *wasted.count_of(timed.play) -= u32::from(is_useful);
        }
        Self { made, wasted }
    }

    pub fn useful(self) -> u64 {
        self.made.total().saturating_sub(self.wasted.total())
    }

    /// No mine was flagged. A slip of the right button that lands elsewhere is forgiven.
    pub fn is_no_flag(self) -> bool {
        self.made.right == self.wasted.right
    }
}
