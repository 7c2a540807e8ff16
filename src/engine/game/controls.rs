//! From what a hand asks for to a move.

use serde::{Deserialize, Serialize};

use super::moves::{Aside, Mark, Move};
use super::play::Game;
use crate::engine::board::Cell;

/// What a hand asked for, before the settings and the cell decide which [`Move`] that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Cell),
    CycleMark(Cell),
    Chord(Cell),
    /// Only a game has a use for it.
    Aside(Aside),
}

impl Action {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Open(cell) | Self::CycleMark(cell) | Self::Chord(cell) => Some(cell),
            Self::Aside(_) => None,
        }
    }
}

/// The settings that turn an [`Action`] into a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Controls {
    pub left_click_chords: bool,
    pub question_marks: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self { left_click_chords: true, question_marks: false }
    }
}

impl Controls {
    pub fn interpret(self, action: Action, game: &Game) -> Move {
        match action {
            Action::Open(cell) if self.left_click_chords && !game.is_covered(cell) => {
                Move::Chord(cell)
            }
            Action::Open(cell) => Move::Open(cell),
            Action::Chord(cell) => Move::Chord(cell),
            Action::Aside(aside) => Move::Aside(game.focus(), aside),
            Action::CycleMark(cell) => {
                let next = match game.mark(cell) {
                    Mark::Clear => Mark::Flag,
                    Mark::Flag if self.question_marks => Mark::Question,
                    Mark::Flag | Mark::Question => Mark::Clear,
                };
                Move::Mark(cell, next)
            }
        }
    }
}
