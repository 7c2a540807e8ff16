//! The things that can be done with no risk.

use crate::engine::board::{Cell, Position};
use crate::engine::game::{Mark, Move};
use crate::engine::solver::Analysis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Open(Cell),
    /// After any flags that the number lacks.
    Chord(Cell),
    /// With no chord in mind. It is never advised, but players do it.
    Flag(Cell),
}

impl Way {
    /// A cost up to this is within the error of the estimates.
    pub const SLIGHT: f32 = 0.25;
    /// Ways within so many cells of a move are its rivals.
    pub const REACH: u8 = 2;

    pub fn is_near(self, cell: Cell) -> bool {
        self.cell().distance(cell) <= Self::REACH
    }

    /// Each opening of a proved cell, and each chord that opens several.
    pub fn all(position: &Position, analysis: &Analysis) -> Vec<Self> {
        let size = position.size();
        let is_free = |cell| analysis.is_safe(cell) && !position.is_flagged(cell);
        let is_settled = |cell| match analysis.chance(cell) {
            Some(chance) => chance == 1.0 || is_free(cell),
            None => !position.is_covered(cell),
        };
        let safe: Vec<Cell> = analysis.safe().filter(|&cell| is_free(cell)).collect();
        let around = safe.iter().flat_map(|&cell| size.neighbours(cell));
        let mut numbers: Vec<Cell> = around.filter(|&cell| !position.is_covered(cell)).collect();
        numbers.sort_unstable();
        numbers.dedup();
        // A chord that opens one cell is no better than a click on it.
        numbers.retain(|&number| {
            size.neighbours(number).all(is_settled)
                && size.neighbours(number).filter(|&it| is_free(it)).count() > 1
        });
        safe.into_iter().map(Self::Open).chain(numbers.into_iter().map(Self::Chord)).collect()
    }

    /// The way that a move with no risk amounts to.
    pub fn of(play: Move, position: &Position) -> Option<Self> {
        match (play, &play.targets(position)[..]) {
            (Move::Mark(cell, Mark::Flag), _) => Some(Self::Flag(cell)),
            (_, []) => None,
            (_, &[cell]) => Some(Self::Open(cell)),
            _ => Some(Self::Chord(play.cell())),
        }
    }

    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Chord(cell) | Self::Flag(cell)) = self;
        cell
    }

    pub fn moves(self, position: &Position, analysis: &Analysis) -> Vec<Move> {
        match self {
            Self::Open(cell) => vec![Move::Open(cell)],
            Self::Flag(cell) => vec![Move::Mark(cell, Mark::Flag)],
            Self::Chord(number) => {
                let lacks_flag =
                    |&cell: &Cell| analysis.is_mine(cell) && !position.is_flagged(cell);
                let mines = position.size().neighbours(number).filter(lacks_flag);
                mines
                    .map(|cell| Move::Mark(cell, Mark::Flag))
                    .chain([Move::Chord(number)])
                    .collect()
            }
        }
    }
}
