use std::ops::Deref;

use crate::board::Cell;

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
