use serde::{Deserialize, Serialize};

use crate::engine::board::{Cell, Position, Tile};

/// Playing time since the first cell was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u32);

impl Millis {
    pub fn seconds(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// In seconds, cut to two places as a timer would.
    pub(crate) fn hundredths(self) -> String {
        format!("{}.{:02}", self.0 / 1000, self.0 / 10 % 100)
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
    /// The cells that it would open directly, before any flooding.
    pub(crate) fn targets(self, position: &Position) -> Vec<Cell> {
        let can_open = |&cell: &Cell| position.tile(cell) == Tile::Covered;
        match self {
            _ if !position.size().contains(self.cell()) => Vec::new(),
            Self::Open(cell) => Some(cell).filter(can_open).into_iter().collect(),
            Self::Chord(cell) => {
                let around = || position.size().neighbours(cell);
                let flags = around().filter(|&near| position.is_flagged(near)).count();
                let satisfied = position.number(cell) == Some(flags as u8);
                around().filter(|near| satisfied && can_open(near)).collect()
            }
            Self::Mark(..) | Self::Aside(..) => Vec::new(),
        }
    }

    /// The same move, on another cell.
    pub(crate) fn at(mut self, other: Cell) -> Self {
        let (Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell, _) | Self::Aside(cell, _)) =
            &mut self;
        *cell = other;
        self
    }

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
