//! Greedy ZiNi, the estimate of the fewest clicks that players compare.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::regions::Regions;
use crate::engine::board::{Cell, Grid, Layout};

pub struct Zini {
    pub clicks: usize,
    pub chords: Grid<bool>,
}

impl Zini {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let mut play = Greedy::new(layout);
        let mut chords = Grid::filled(size, false);
        let mut by_column =
            (0..size.width).flat_map(|x| (0..size.height).map(move |y| Cell::new(x, y)));
        loop {
            if let Some(cell) = play.best_chord() {
                chords[cell] = true;
                play.chord(cell);
            } else if let Some(cell) = by_column.find(|&cell| play.is_unsolved(cell)) {
                play.clicks += 1;
                play.open(cell);
            } else {
                return Self { clicks: play.clicks, chords };
            }
        }
    }
}

struct Greedy<'a> {
    layout: &'a Layout,
    openings: Regions,
    islands: Regions,
    /// Open, or for a mine flagged.
    is_done: Grid<bool>,
    /// The clicks that a chord on each number would save.
    premiums: Grid<i8>,
    /// Every premium of 0 or more that a number has had. Ties go by column, then by row.
    offers: BinaryHeap<(i8, Reverse<[u8; 2]>)>,
    clicks: usize,
}

impl<'a> Greedy<'a> {
    fn new(layout: &'a Layout) -> Self {
        let size = layout.size();
        let mut play = Self {
            layout,
            openings: Regions::openings(layout),
            islands: Regions::islands(layout),
            is_done: Grid::filled(size, false),
            premiums: Grid::filled(size, 0),
            offers: BinaryHeap::new(),
            clicks: 0,
        };
        for cell in size.cells() {
            let islands = size.within(cell, 1).filter(|&near| play.islands.contains(near));
            let solved = islands.count() + play.openings.beside(cell).len();
            // Besides its flags, a chord takes a click to open the number and one of its own.
            play.adjust(cell, solved as i8 - layout.number(cell) as i8 - 2);
        }
        play
    }

    fn is_unsolved(&self, cell: Cell) -> bool {
        !self.is_done[cell] && (self.layout.is_zero(cell) || self.islands.contains(cell))
    }

    fn adjust(&mut self, cell: Cell, change: i8) {
        self.premiums[cell] += change;
        if self.premiums[cell] >= 0 && !self.layout.is_mine(cell) && !self.layout.is_zero(cell) {
            self.offers.push((self.premiums[cell], Reverse(cell.into())));
        }
    }

    fn best_chord(&mut self) -> Option<Cell> {
        while let Some((premium, Reverse(cell))) = self.offers.pop() {
            if self.premiums[cell.into()] == premium {
                return Some(cell.into());
            }
        }
        None
    }

    fn chord(&mut self, cell: Cell) {
        let size = self.layout.size();
        self.clicks += 1 + usize::from(!self.is_done[cell]);
        for near in size.within(cell, 1) {
            if !self.layout.is_mine(near) {
                self.open(near);
            } else if !std::mem::replace(&mut self.is_done[near], true) {
                self.clicks += 1;
                for number in size.neighbours(near) {
                    self.adjust(number, 1);
                }
            }
        }
    }

    fn open(&mut self, start: Cell) {
        if self.is_done[start] {
            return;
        }
        let size = self.layout.size();
        let mut pending = vec![start];
        let mut shore = Vec::new();
        while let Some(cell) = pending.pop() {
            if std::mem::replace(&mut self.is_done[cell], true) {
                continue;
            }
            self.adjust(cell, 1);
            if self.islands.contains(cell) {
                for near in size.within(cell, 1) {
                    self.adjust(near, -1);
                }
            } else if self.layout.is_zero(cell) {
                pending.extend(size.neighbours(cell).filter(|&near| !self.is_done[near]));
                shore.extend(size.neighbours(cell).filter(|&near| !self.layout.is_zero(near)));
            }
        }
        shore.sort_unstable();
        shore.dedup();
        for number in shore {
            self.adjust(number, -1);
        }
    }
}
