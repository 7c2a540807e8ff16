use super::counter::Counter;
use super::field::Field;
use crate::engine::board::{Cell, Grid, Position};

/// Each covered cell's chance of being a mine. A chance is 0 or 1 only where that is proved.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    chances: Grid<f64>,
    is_counted: bool,
    has_total: bool,
    /// Tells its own position from another.
    fingerprint: u64,
}

const OPEN: f64 = -1.0;

impl Analysis {
    pub(super) fn counted(field: &Field, counter: &Counter) -> Self {
        let mut analysis = Self::uniform(field, counter.odds().interior, true);
        counter.each_chance(|spot, chance| analysis.set(field.frame().cell(spot), chance));
        analysis
    }

    /// What the field knows, with one chance for all the cells that it does not.
    pub(super) fn uniform(field: &Field, unknown: f64, is_counted: bool) -> Self {
        let mut chances = Grid::filled(field.frame().size(), 0.0);
        for (y, row) in chances.rows_mut().enumerate() {
            field.map_row(y, row, [0.0, unknown, 1.0, OPEN]);
        }
        Self { chances, is_counted, has_total: field.has_total(), fingerprint: 0 }
    }

    /// Says nothing of unread cells and those beyond a cut, which may be open for all that anyone can see.
    pub(super) fn of(mut self, position: &Position) -> Self {
        self.fingerprint = position.fingerprint();
        if !position.is_all_seen() {
            for cell in position.size().cells().filter(|&cell| !position.is_seen(cell)) {
                self.set(cell, OPEN);
            }
        }
        self
    }

    pub(super) fn set(&mut self, cell: Cell, chance: f64) {
        self.chances[cell] = chance;
    }

    /// Whether it was made for this position, or for one that differs only in its flags.
    pub fn is_of(&self, position: &Position) -> bool {
        self.fingerprint == position.fingerprint()
    }

    /// False if the position was too hard to count. What is proved still holds, but more might
    /// be provable, and the other chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.is_counted && self.has_total
    }

    /// Whether it is inexact only for want of a total: all that the numbers prove has been found.
    pub(crate) fn lacks_only_total(&self) -> bool {
        self.is_counted && !self.has_total
    }

    /// The chance that the cell is a mine. `None` if it is open or off the board.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.chances.size().contains(cell).then(|| self.chances[cell]).filter(|&p| p != OPEN)
    }

    /// The covered cells that are proved safe, flagged or not, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Cell> {
        self.chances.cells_where(|&chance| chance == 0.0)
    }

    /// The covered cells that are proved mines, flagged or not, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.chances.cells_where(|&chance| chance == 1.0)
    }

    pub(crate) fn is_safe(&self, cell: Cell) -> bool {
        self.chances[cell] == 0.0
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.chances[cell] == 1.0
    }

    /// The covered cell least likely to be a mine, unless all are mines. Of equals, the one with
    /// the fewest neighbours, which is the likeliest to show a zero.
    pub(crate) fn safest(&self) -> Option<(Cell, f64)> {
        let size = self.chances.size();
        let options = self.chances.cells_where(|chance| (0.0..1.0).contains(chance));
        let rank = |cell: Cell| (self.chances[cell].to_bits(), size.neighbours(cell).count());
        options.min_by_key(|&cell| rank(cell)).map(|cell| (cell, self.chances[cell]))
    }
}
