use std::ops::Deref;

use crate::engine::board::Cell;

/// A small set of cells, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells(Vec<Cell>);

impl Cells {
    pub fn one(cell: Cell) -> Self {
        Self(vec![cell])
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0.binary_search(&cell).is_ok()
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.iter().any(|&cell| other.has(cell))
    }

    pub fn shared(&self, other: &Self) -> Self {
        Self(self.iter().copied().filter(|&cell| other.has(cell)).collect())
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(self.iter().copied().filter(|&cell| !other.has(cell)).collect())
    }

    pub fn with(&self, other: &Self) -> Self {
        self.iter().chain(other.iter()).copied().collect()
    }

    /// Whether all lie in one row or one column.
    pub fn is_straight(&self) -> bool {
        self.windows(2).all(|two| two[0].x == two[1].x)
            || self.windows(2).all(|two| two[0].y == two[1].y)
    }
}

impl Deref for Cells {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.0
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        cells.dedup();
        Self(cells)
    }
}

/// Covered cells that are proved, or supposed, to be one thing or the other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decided {
    pub safe: Cells,
    pub mines: Cells,
}

impl Decided {
    pub fn is_empty(&self) -> bool {
        self.safe.is_empty() && self.mines.is_empty()
    }

    pub fn add(&mut self, other: &Self) {
        (self.safe, self.mines) = (self.safe.with(&other.safe), self.mines.with(&other.mines));
    }

    pub fn cells(&self) -> Cells {
        self.safe.with(&self.mines)
    }
}
