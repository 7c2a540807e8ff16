//! The board under study, with where it came from. It is the unit of undo.

use std::sync::Arc;

use super::photo::Photo;
use crate::board::{Cell, Cuts, Grid, PartialBoard, Size, Tile};
use crate::picture::{PictureReading, TotalSource};

/// How far the total of mines can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TotalStanding {
    /// It was stated, or has been confirmed.
    Settled,
    Suggested(TotalSource),
    /// It is that of another game on a board of this size.
    AsBefore,
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub board: PartialBoard,
    pub total_standing: TotalStanding,
    /// The player has said which edges are cut.
    has_chosen_cuts: bool,
    pub photo: Option<Photo>,
    /// The cells that may have been misread, in reading order.
    pub doubtful: Vec<Cell>,
    /// Cells that were set one by one, which no correction of the picture overrules.
    painted: Vec<Cell>,
}

impl Draft {
    pub fn of(board: PartialBoard) -> Self {
        let (total_standing, doubtful, painted) = (TotalStanding::Settled, Vec::new(), Vec::new());
        Self { board, total_standing, has_chosen_cuts: false, photo: None, doubtful, painted }
    }

    /// A picture that follows this draft. What was settled about the same game still holds.
    pub fn followed_by(&self, photo: Photo, reading: &PictureReading) -> Self {
        let mut next = Self { photo: Some(photo), ..Self::of(reading.board()) };
        next.doubtful = reading.doubtful().collect();
        if let Some((_, source)) = reading.total() {
            next.total_standing = TotalStanding::Suggested(source);
        }
        if self.photo.is_none() || self.size() != next.size() {
            return next;
        }
        let is_same_game = next.continues(&self.board.tiles);
        if self.has_chosen_cuts {
            let unsure = if is_same_game { Cuts::NONE } else { next.board.cuts };
            next.board.cuts = self.board.cuts.union(reading.cuts()).union(unsure);
            next.has_chosen_cuts = is_same_game;
        }
        match (self.total_standing, self.board.total) {
            (TotalStanding::Settled, total @ Some(_))
                if is_same_game || total == next.board.total =>
            {
                (next.board.total, next.total_standing) = (total, TotalStanding::Settled);
            }
            (TotalStanding::Settled, total @ Some(_)) if next.board.total.is_none() => {
                (next.board.total, next.total_standing) = (total, TotalStanding::AsBefore);
            }
            _ => {}
        }
        next
    }

    /// Whether nearly all the earlier numbers are still on show.
    fn continues(&self, earlier: &Grid<Tile>) -> bool {
        let numbers = earlier.cells_where(|tile| matches!(tile, Tile::Open(_)));
        let (kept, changed): (Vec<Cell>, Vec<Cell>) =
            numbers.partition(|&cell| self.board.tiles[cell] == earlier[cell]);
        20 * changed.len() <= kept.len()
    }

    /// Takes in a correction of this draft's own picture.
    pub fn correct(&mut self, reading: Arc<PictureReading>) {
        for cell in self.size().cells().filter(|cell| !self.painted.contains(cell)) {
            self.board.tiles[cell] = reading.tiles()[cell];
        }
        self.doubtful = reading.doubtful().filter(|cell| !self.painted.contains(cell)).collect();
        if !self.has_chosen_cuts {
            self.board.cuts = reading.board().cuts;
        }
        let is_open = self.board.total.is_none() || self.total_standing != TotalStanding::Settled;
        if let Some((total, source)) = reading.total().filter(|_| is_open) {
            (self.board.total, self.total_standing) =
                (Some(total), TotalStanding::Suggested(source));
        }
        if let Some(photo) = &mut self.photo {
            photo.reading = Some(reading);
        }
    }

    pub fn size(&self) -> Size {
        self.board.tiles.size()
    }

    pub fn reading(&self) -> Option<&Arc<PictureReading>> {
        self.photo.as_ref()?.reading.as_ref()
    }

    pub fn paint(&mut self, cell: Cell, tile: Tile) {
        self.board.tiles[cell] = tile;
        self.doubtful.retain(|&other| other != cell);
        if self.photo.is_some() && !self.painted.contains(&cell) {
            self.painted.push(cell);
        }
    }

    pub fn unpaint(&mut self, cell: Cell) {
        self.painted.retain(|&other| other != cell);
    }

    pub fn set_total(&mut self, total: Option<usize>) {
        (self.board.total, self.total_standing) = (total, TotalStanding::Settled);
    }

    pub fn set_cuts(&mut self, cuts: Cuts) {
        (self.board.cuts, self.has_chosen_cuts) = (cuts, true);
    }

    /// Keeps the cells that still fit. A picture no longer would.
    pub fn resized(&self, size: Size) -> Self {
        let old = &self.board.tiles;
        let tile = |cell| if old.size().contains(cell) { old[cell] } else { Tile::Covered };
        let total = self.board.total.map(|total| total.min(size.area() - 1));
        Self::of(PartialBoard { tiles: Grid::from_fn(size, tile), total, cuts: self.board.cuts })
    }

    /// Whether undoing from one to the other would change anything.
    pub fn differs_from(&self, other: &Self) -> bool {
        let reading = |draft: &Self| draft.reading().map(Arc::as_ptr);
        (&self.board, self.total_standing, &self.doubtful, reading(self))
            != (&other.board, other.total_standing, &other.doubtful, reading(other))
    }
}
