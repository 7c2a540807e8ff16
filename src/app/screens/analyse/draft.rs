//! The board under study, with where it came from. It is the unit of undo.

use std::sync::Arc;

use super::photo::Photo;
use crate::engine::board::{Cell, Cuts, Grid, PartialBoard, Size, Tile};
use crate::files::pictures::{Doubts, Reading, TotalSource};

/// Fewer numbers than this could be the same in two games.
const TELLING_NUMBERS: usize = 5;

#[derive(Clone, Debug)]
pub struct Draft {
    /// Its total is one that was stated or confirmed.
    pub board: PartialBoard,
    pub doubts: Doubts,
    /// The player has said which edges are cut.
    has_chosen_cuts: bool,
    pub photo: Option<Photo>,
    /// Cells that were set one by one, which no correction of the picture overrules.
    painted: Vec<Cell>,
}

impl Draft {
    pub fn of(board: PartialBoard) -> Self {
        let doubts = Doubts::default();
        Self { board, doubts, has_chosen_cuts: false, photo: None, painted: Vec::new() }
    }

    /// A picture that follows this draft. What was settled about the same game still holds.
    pub fn followed_by(&self, mut photo: Photo, reading: Arc<Reading>) -> Self {
        let mut next = Self { doubts: reading.doubts(), ..Self::of(reading.board()) };
        photo.reading = Some(reading);
        next.photo = Some(photo);
        if self.photo.is_none() || self.size() != next.size() {
            return next;
        }
        if !next.continues(&self.board.tiles) {
            let earlier = self.board.total.map(|total| (total, TotalSource::Earlier));
            let is_counted = |&(_, source): &(usize, _)| source == TotalSource::Counter;
            next.doubts.total =
                next.doubts.total.filter(is_counted).or(earlier).or(next.doubts.total);
            return next;
        }
        if self.has_chosen_cuts {
            next.set_cuts(self.board.cuts.union(next.board.cuts));
        }
        if self.board.total.is_some() {
            next.set_total(self.board.total);
        }
        // A number never changes, so one that was settled stays so.
        next.doubts.cells.retain(|cell| {
            let tile = next.board.tiles[*cell];
            let was_settled = !self.doubts.grid && !self.doubts.cells.contains(cell);
            !(was_settled && matches!(tile, Tile::Open(_)) && tile == self.board.tiles[*cell])
        });
        next
    }

    /// Whether nearly all the earlier numbers are still on show.
    fn continues(&self, earlier: &Grid<Tile>) -> bool {
        let numbers = earlier.cells_where(|tile| matches!(tile, Tile::Open(1..)));
        let (kept, changed): (Vec<Cell>, Vec<Cell>) =
            numbers.partition(|&cell| self.board.tiles[cell] == earlier[cell]);
        kept.len() >= TELLING_NUMBERS && 20 * changed.len() <= kept.len()
    }

    /// Takes in a correction of this draft's own picture. What was settled stays so.
    pub fn correct(&mut self, reading: Arc<Reading>) {
        for cell in self.size().cells().filter(|cell| !self.painted.contains(cell)) {
            self.board.tiles[cell] = reading.tiles()[cell];
        }
        let raised = self.reading().map(|old| old.doubts().cells).unwrap_or_default();
        let mut doubts = reading.doubts();
        doubts.cells.retain(|cell| {
            let is_new = !raised.contains(cell) && !self.painted.contains(cell);
            is_new || self.doubts.cells.contains(cell)
        });
        doubts.grid &= self.doubts.grid;
        doubts.total = doubts.total.or(self.doubts.total).filter(|_| self.board.total.is_none());
        if self.has_chosen_cuts {
            doubts.edges = Cuts::NONE;
        } else {
            self.board.cuts = reading.board().cuts;
        }
        self.doubts = doubts;
        if let Some(photo) = &mut self.photo {
            photo.reading = Some(reading);
        }
    }

    /// The player vouches for the board as it is shown, with walls wherever it is not cut.
    /// A doubtful grid is a question by itself, and leaves the total and the edges to be asked.
    pub fn confirm(&mut self, total: Option<usize>) {
        if std::mem::take(&mut self.doubts.grid) {
            return self.doubts.cells.clear();
        }
        self.board.total = total.or(self.board.total);
        self.doubts = Doubts::default();
        self.has_chosen_cuts = true;
    }

    pub fn size(&self) -> Size {
        self.board.tiles.size()
    }

    pub fn reading(&self) -> Option<&Arc<Reading>> {
        self.photo.as_ref()?.reading.as_ref()
    }

    pub fn paint(&mut self, cell: Cell, tile: Tile) {
        self.board.tiles[cell] = tile;
        self.doubts.cells.retain(|&other| other != cell);
        if self.photo.is_some() && !self.painted.contains(&cell) {
            self.painted.push(cell);
        }
    }

    pub fn unpaint(&mut self, cell: Cell) {
        self.painted.retain(|&other| other != cell);
    }

    pub fn set_total(&mut self, total: Option<usize>) {
        self.board.total = total;
        self.doubts.total = None;
    }

    pub fn set_cuts(&mut self, cuts: Cuts) {
        self.board.cuts = cuts;
        self.doubts.edges = Cuts::NONE;
        self.doubts.total.take_if(|_| !cuts.is_empty());
        self.has_chosen_cuts = true;
    }

    /// Keeps the cells that still fit, and their doubts. A picture no longer would.
    pub fn resized(&self, size: Size) -> Self {
        let old = &self.board.tiles;
        let tile = |cell| if old.size().contains(cell) { old[cell] } else { Tile::Covered };
        let total = self.board.total.map(|total| total.min(size.area() - 1));
        let board = PartialBoard { tiles: Grid::from_fn(size, tile), total, cuts: self.board.cuts };
        let mut doubts = Doubts { total: None, ..self.doubts.clone() };
        doubts.cells.retain(|&cell| size.contains(cell));
        Self { doubts, ..Self::of(board) }
    }

    /// Whether undoing from one to the other would change anything.
    pub fn differs_from(&self, other: &Self) -> bool {
        let reading = |draft: &Self| draft.reading().map(Arc::as_ptr);
        self.board != other.board || self.doubts != other.doubts || reading(self) != reading(other)
    }
}
