//! Connected groups of cells: openings, islands, and chains of chords.

use crate::engine::board::{Cell, Grid, Layout, Size};

/// Some cells of a board, in groups that touch. A group goes by its first cell.
pub struct Regions {
    firsts: Grid<Option<Cell>>,
    count: usize,
}

impl Regions {
    pub fn new(size: Size, belongs: impl Fn(Cell) -> bool) -> Self {
        let mut regions = Self { firsts: Grid::filled(size, None), count: 0 };
        let mut pending = Vec::new();
        for first in size.cells() {
            if regions.firsts[first].is_some() || !belongs(first) {
                continue;
            }
            regions.count += 1;
            regions.firsts[first] = Some(first);
            pending.push(first);
            while let Some(cell) = pending.pop() {
                for near in size.neighbours(cell) {
                    if regions.firsts[near].is_none() && belongs(near) {
                        regions.firsts[near] = Some(first);
                        pending.push(near);
                    }
                }
            }
        }
        regions
    }

    pub fn openings(layout: &Layout) -> Self {
        Self::new(layout.size(), |cell| layout.is_zero(cell))
    }

    /// Their cells are the safe numbers that no opening shows.
    pub fn islands(layout: &Layout) -> Self {
        let size = layout.size();
        Self::new(size, |cell| {
            !layout.is_mine(cell) && !size.within(cell, 1).any(|near| layout.is_zero(near))
        })
    }

    /// One click anywhere in a chain lets all its chords be played, and opens all its zeros.
    pub fn chains(layout: &Layout, chords: &Grid<bool>) -> Self {
        Self::new(layout.size(), |cell| chords[cell] || layout.is_zero(cell))
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn group_of(&self, cell: Cell) -> Option<Cell> {
        self.firsts[cell]
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.firsts[cell].is_some()
    }

    /// The groups that touch a cell, each once.
    pub fn beside(&self, cell: Cell) -> Vec<Cell> {
        let around = self.firsts.size().neighbours(cell);
        let mut groups: Vec<Cell> = around.filter_map(|near| self.firsts[near]).collect();
        groups.sort_unstable();
        groups.dedup();
        groups
    }
}
