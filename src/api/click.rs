use crate::engine::board::Cell;
use crate::engine::game::{Mark, Move};

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Click {
    /// Opens it, unless it is flagged. A zero opens its neighbours too.
    Open(Cell),
    /// Puts a flag on it.
    Flag(Cell),
    /// Takes any flag off it.
    Unflag(Cell),
    /// Opens the other neighbours of a number that has as many flags around it.
    Chord(Cell),
}

impl Click {
    /// A question mark only takes the place of a flag.
    pub(super) fn of(play: Move) -> Option<Self> {
        match play {
            Move::Open(cell) => Some(Self::Open(cell)),
            Move::Chord(cell) => Some(Self::Chord(cell)),
            Move::Mark(cell, Mark::Flag) => Some(Self::Flag(cell)),
            Move::Mark(cell, Mark::Clear | Mark::Question) => Some(Self::Unflag(cell)),
            Move::Aside(..) => None,
        }
    }

    pub(super) fn as_move(self) -> Move {
        match self {
            Self::Open(cell) => Move::Open(cell),
            Self::Chord(cell) => Move::Chord(cell),
            Self::Flag(cell) => Move::Mark(cell, Mark::Flag),
            Self::Unflag(cell) => Move::Mark(cell, Mark::Clear),
        }
    }
}
