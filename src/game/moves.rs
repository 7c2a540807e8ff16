use serde::{Deserialize, Serialize};

use super::Game;
use crate::board::Cell;

/// Playing time since the first cell was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u32);

impl Millis {
    pub fn seconds(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

/// What the player has put on a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Clear,
    Flag,
    Question,
}

/// What a hand does that bears on the count of clicks, and on no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// The left button came up off the board.
    LeftMiss,
    /// The right button went down off the board.
    RightMiss,
    /// The left button has joined the right one. If that marked nothing, it was only the start of
    /// a chord, and no click of its own.
    TakeBack,
}

/// The one way to change a game. It means the same under any settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    Chord(Cell),
    Mark(Cell, Mark),
    /// The cell is only where the player was working.
    Aside(Cell, Aside),
}

impl Move {
    pub fn cell(self) -> Cell {
        match self {
            Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell, _) | Self::Aside(cell, _) => {
                cell
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    pub at: Millis,
    pub play: Move,
}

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
        Self { left_click_chords: true, question_marks: true }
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
