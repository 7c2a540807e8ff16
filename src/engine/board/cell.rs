use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on the board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// How many king's moves apart two cells are.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        self.distance(other) == 1
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<[u8; 2]> for Cell {
    fn from([x, y]: [u8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// Writes `[x, y]`, as in JSON.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// The extent of a board. Both sides are at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The cell at these coordinates, if they are on the board.
    pub fn cell(self, x: i32, y: i32) -> Option<Cell> {
        let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }

    /// The place of a cell in reading order.
    pub fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell), "{cell} is off the board");
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The up to eight cells that touch `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        // A step off the top or left wraps to 255, which no board contains.
        STEPS
            .iter()
            .map(move |&(dx, dy)| {
                Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy))
            })
            .filter(move |&near| self.contains(near))
    }

    /// The cells at most `radius` from `centre`, itself included, in reading order.
    pub fn within(self, centre: Cell, radius: u8) -> impl Iterator<Item = Cell> {
        let span = move |middle: u8, side: u8| {
            middle.saturating_sub(radius)..=middle.saturating_add(radius).min(side - 1)
        };
        span(centre.y, self.height)
            .flat_map(move |y| span(centre.x, self.width).map(move |x| Cell::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stop_at_every_edge_of_the_largest_board() {
        let size = Size { width: 255, height: 255 };
        let count = |x, y| size.neighbours(Cell::new(x, y)).count();
        assert_eq!([count(0, 0), count(254, 254), count(254, 9), count(9, 9)], [3, 3, 5, 8]);
        assert_eq!(size.within(Cell::new(254, 0), 2).count(), 9);
    }
}
