//! A game's clicks by button, and how many of each were wasted.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Aside, Game, Mark, Move};
use crate::engine::board::Grid;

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
    /// All but the clicks that opened something, even a mine, and the first flag on each mine.
    pub wasted: ByButton,
    /// A left click opened a mine. It is not wasted, but ranked players do not count it as useful.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_fatal_left: bool,
}

impl ClickCount {
    pub fn of(game: &Game) -> Self {
        let ends_left = game.moves().last().is_some_and(|last| matches!(last.play, Move::Open(_)));
        let has_fatal_left = ends_left && !game.exploded().is_empty();
        let mut count = Self { has_fatal_left, ..Self::default() };
        let moves = game.moves().iter().zip(Self::wastes(game));
        for (timed, is_wasted) in moves.skip(first_counted(game)) {
            *count.made.count_of(timed.play) += 1;
            *count.wasted.count_of(timed.play) += u32::from(is_wasted);
        }
        count
    }

    /// For each of the game's moves, whether it was wasted.
    pub fn wastes(game: &Game) -> Vec<bool> {
        let is_mine = |cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
        let mut was_flagged = Grid::filled(game.spec().size(), false);
        let mut wastes = vec![true; game.moves().len()];
        let first = first_counted(game);
        wastes[..first].fill(false);
        for &index in game.effective_indices().iter().filter(|&&index| index >= first) {
            wastes[index] = match game.moves()[index].play {
                Move::Open(_) | Move::Chord(_) => false,
                Move::Mark(cell, Mark::Flag) => {
                    !is_mine(cell) || std::mem::replace(&mut was_flagged[cell], true)
                }
                Move::Mark(..) | Move::Aside(..) => true,
            };
        }
        wastes
    }

    pub fn useful(self) -> u64 {
        self.made.total().saturating_sub(self.wasted.total() + u64::from(self.has_fatal_left))
    }

    /// No mine was flagged. A slip of the right button that lands elsewhere is forgiven.
    pub fn is_no_flag(self) -> bool {
        self.made.right == self.wasted.right
    }
}

/// The index of the first move that counts as a click. Before the first opening, the count starts
/// again whenever the last flag comes off.
pub(super) fn first_counted(game: &Game) -> usize {
    let mut flags = HashSet::new();
    let mut first = 0;
    for &index in game.effective_indices() {
        if flags.is_empty() {
            first = index;
        }
        match game.moves()[index].play {
            Move::Mark(cell, Mark::Flag) => flags.insert(cell),
            Move::Mark(cell, _) => flags.remove(&cell),
            _ => return first,
        };
    }
    if flags.is_empty() { game.moves().len() } else { first }
}
