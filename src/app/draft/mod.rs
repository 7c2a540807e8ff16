//! A board that is being analysed, with its doubts and the screenshot that it came from.
//!
//! It is the unit of undo on the analysis board, and a route carries it back there.

mod mines;
pub mod screenshot;

use std::sync::Arc;

use crate::engine::board::{Cell, Cuts, Grid, Position, Size, SpecError, Tile};
use crate::engine::tutor::Cells;
use crate::files::pictures::{Doubts, Reading, TotalSource};
use screenshot::Screenshot;

/// Fewer numbers than this could be the same in two games.
const TELLING_NUMBERS: usize = 5;

/// What a cell can be painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Tile(Tile),
    /// A hidden one, under a covered cell.
    Mine,
}

#[derive(Clone, Debug)]
pub struct Draft {
    /// Its total is one that was stated or confirmed.
    pub board: Position,
    pub doubts: Doubts,
    /// Those that have been painted. The solver never sees them.
    pub mines: Cells,
    /// The player has said which edges are cut.
    has_chosen_cuts: bool,
    pub screenshot: Option<Screenshot>,
    /// Cells that were set one by one, which no correction of the picture overrules.
    painted: Vec<Cell>,
}

impl Draft {
    pub fn of(board: Position) -> Self {
        let doubts = Doubts::default();
        let mines = Cells::default();
        Self { board, doubts, mines, has_chosen_cuts: false, screenshot: None, painted: Vec::new() }
    }

    /// A picture that follows this draft. What was settled about the same game still holds.
    pub fn followed_by(
        &self,
        mut screenshot: Screenshot,
        reading: Arc<Reading>,
    ) -> Result<Self, SpecError> {
        let mut next = Self { doubts: reading.doubts(), ..Self::of(reading.board()?) };
        screenshot.reading = Some(reading);
        next.screenshot = Some(screenshot);
        if self.screenshot.is_none() || self.size() != next.size() {
            return Ok(next);
        }
        if !next.continues(&self.board.tiles()) {
            let earlier = self.board.stated_total().map(|total| (total, TotalSource::Earlier));
            let is_counted = |&(_, source): &(usize, _)| source == TotalSource::Counter;
            next.doubts.total =
                next.doubts.total.filter(is_counted).or(earlier).or(next.doubts.total);
            return Ok(next);
        }
        if self.has_chosen_cuts {
            next.set_cuts(self.board.cuts().union(next.board.cuts()))?;
        }
        if self.board.stated_total().is_some() {
            next.set_total(self.board.stated_total())?;
        }
        // A number never changes, so one that was settled stays so.
        next.doubts.cells.retain(|cell| {
            let tile = next.board.tile_in_view(*cell);
            let was_settled = !self.doubts.grid && !self.doubts.cells.contains(cell);
            !(was_settled
                && matches!(tile, Tile::Open(_))
                && tile == self.board.tile_in_view(*cell))
        });
        Ok(next)
    }

    /// Whether nearly all the earlier numbers are still on show.
    fn continues(&self, earlier: &Grid<Tile>) -> bool {
        let numbers = earlier.cells_where(|tile| matches!(tile, Tile::Open(1..)));
        let (kept, changed): (Vec<Cell>, Vec<Cell>) =
            numbers.partition(|&cell| self.board.tile_in_view(cell) == earlier[cell]);
        kept.len() >= TELLING_NUMBERS && 20 * changed.len() <= kept.len()
    }

    /// Takes in a correction of this draft's own picture. What was settled stays so.
    pub fn correct(&mut self, reading: Arc<Reading>) -> Result<(), SpecError> {
        for cell in self.size().cells().filter(|cell| !self.painted.contains(cell)) {
            self.board.set_in_view(cell, reading.tiles()[cell]);
        }
        let raised = self.reading().map(|old| old.doubts().cells).unwrap_or_default();
        let mut doubts = reading.doubts();
        doubts.cells.retain(|cell| {
            let is_new = !raised.contains(cell) && !self.painted.contains(cell);
            is_new || self.doubts.cells.contains(cell)
        });
        doubts.grid &= self.doubts.grid;
        doubts.total =
            doubts.total.or(self.doubts.total).filter(|_| self.board.stated_total().is_none());
        if self.has_chosen_cuts {
            doubts.edges = Cuts::NONE;
        } else {
            self.board = self.board.with_cuts(reading.board()?.cuts())?;
        }
        self.doubts = doubts;
        if let Some(screenshot) = &mut self.screenshot {
            screenshot.reading = Some(reading);
        }
        Ok(())
    }

    /// The player vouches for the board as it is shown, with walls wherever it is not cut.
    /// A doubtful grid is a question by itself, and leaves the total and the edges to be asked.
    pub fn confirm(&mut self, total: Option<usize>) -> Result<(), SpecError> {
        if std::mem::take(&mut self.doubts.grid) {
            self.doubts.cells.clear();
            return Ok(());
        }
        self.set_total(total.or(self.board.stated_total()))?;
        self.doubts = Doubts::default();
        self.has_chosen_cuts = true;
        Ok(())
    }

    pub fn size(&self) -> Size {
        self.board.size_in_view()
    }

    pub fn reading(&self) -> Option<&Arc<Reading>> {
        self.screenshot.as_ref()?.reading.as_ref()
    }

    pub fn paint(&mut self, cell: Cell, brush: Brush) -> Result<(), SpecError> {
        let (tile, is_mine) = match brush {
            Brush::Mine if self.board.tile_in_view(cell) == Tile::Flagged => (Tile::Flagged, true),
            Brush::Mine => (Tile::Covered, true),
            Brush::Tile(tile) => (tile, tile == Tile::Flagged && self.mines.has(cell)),
        };
        self.board.set_in_view(cell, tile);
        self.doubts.cells.retain(|&other| other != cell);
        if self.screenshot.is_some() && !self.painted.contains(&cell) {
            self.painted.push(cell);
        }
        self.set_mine(cell, is_mine)
    }

    pub fn unpaint(&mut self, cell: Cell) {
        self.painted.retain(|&other| other != cell);
    }

    pub fn set_total(&mut self, total: Option<usize>) -> Result<(), SpecError> {
        self.board = self.board.with_total(total)?;
        self.doubts.total = None;
        Ok(())
    }

    pub fn set_cuts(&mut self, cuts: Cuts) -> Result<(), SpecError> {
        self.board = self.board.with_cuts(cuts)?;
        if !cuts.is_empty() {
            self.mines = Cells::default();
        }
        self.doubts.edges = Cuts::NONE;
        self.doubts.total.take_if(|_| !cuts.is_empty());
        self.has_chosen_cuts = true;
        Ok(())
    }

    /// Keeps the cells that still fit, and their doubts. A picture no longer would.
    pub fn resize(&mut self, size: Size) -> Result<(), SpecError> {
        let old = self.board.tiles();
        let tile = |cell| if old.size().contains(cell) { old[cell] } else { Tile::Covered };
        let total = self.board.stated_total().map(|total| total.min(size.area() - 1));
        let board = Position::from_view(&Grid::from_fn(size, tile), total, self.board.cuts())?;
        let mut doubts = Doubts { total: None, ..self.doubts.clone() };
        doubts.cells.retain(|&cell| size.contains(cell));
        let mines = self.mines.iter().copied().filter(|&mine| size.contains(mine)).collect();
        *self = Self { doubts, mines, ..Self::of(board) };
        self.count_mines()
    }

    /// Covers every cell, and keeps only the total and the cuts.
    pub fn clear(&mut self) -> Result<(), SpecError> {
        let tiles = Grid::filled(self.size(), Tile::Covered);
        *self =
            Self::of(Position::from_view(&tiles, self.board.stated_total(), self.board.cuts())?);
        Ok(())
    }

    /// Whether undoing from one to the other would change anything.
    pub fn differs_from(&self, other: &Self) -> bool {
        let reading = |draft: &Self| draft.reading().map(Arc::as_ptr);
        (&self.board, &self.doubts, &self.mines) != (&other.board, &other.doubts, &other.mines)
            || reading(self) != reading(other)
    }
}
