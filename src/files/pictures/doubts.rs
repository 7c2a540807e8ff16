//! What a picture suggests and does not show for certain. No proof may rest on it.

use super::total::TotalSource;
use crate::engine::board::{Cell, Cuts, Position, SpecError};

/// Each holds until a person settles it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Doubts {
    /// The cells that may be misread, in reading order.
    pub cells: Vec<Cell>,
    /// So much is odd that the grid itself may be wrong, and then any cell may be.
    pub grid: bool,
    /// Where nothing shows whether the board goes on.
    pub edges: Cuts,
    /// The likely total of mines.
    pub total: Option<(usize, TotalSource)>,
    /// While that is in doubt, another that is nearly as likely.
    pub other_total: Option<usize>,
}

impl Doubts {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && !self.grid && self.edges.is_empty() && self.total.is_none()
    }

    /// The board as it was read, cut wherever it may be.
    pub fn likely(&self, board: &Position) -> Result<Position, SpecError> {
        board.with_cuts(board.cuts().union(self.edges))
    }

    /// What is certain of the board, for the solver.
    pub fn certain(&self, board: &Position) -> Result<Position, SpecError> {
        let position = self.likely(board)?;
        Ok(match self.grid {
            true => position.without(board.size_in_view().cells()),
            false => position.without(self.cells.iter().copied()),
        })
    }
}
