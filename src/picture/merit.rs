//! Judges how much like a board a transcript is.

use std::sync::Arc;

use super::classifier::Emblem;
use super::groups::Appearance;
use super::transcript::Transcript;
use crate::board::{Cell, Tile};

impl Transcript {
    pub fn numbers(&self) -> usize {
        self.tiles.cells_where(|tile| matches!(tile, Tile::Open(1..))).count()
    }

    /// The cells that clearly show a digit, whatever the rules made of them.
    pub fn legible(&self) -> usize {
        let is_clear = |it: &Arc<Appearance>| {
            matches!(it.emblem, Emblem::Digit(2..)) && it.belief.in_emblem(it.emblem) > 0.95
        };
        self.appearances.cells_where(is_clear).count()
    }

    pub fn stranger_count(&self) -> usize {
        self.cell_doubts.cells_where(|it| it.is_strange).count()
    }

    pub fn fault_count(&self) -> usize {
        self.cell_doubts.cells_where(|it| it.is_faulty).count()
    }

    /// Higher for a reading that explains more, with less that is odd.
    pub fn merit(&self) -> f32 {
        let worth = |cell: Cell| match self.tiles[cell] {
            _ if self.cell_doubts[cell].is_faulty => -3.0,
            _ if self.cell_doubts[cell].is_strange => -0.7,
            _ if self.cell_doubts[cell].is_doubtful => 0.0,
            // Any upright line can pass for a 1.
            Tile::Open(1) => 0.5,
            Tile::Open(2..) => 1.0,
            Tile::Open(0) => 0.1,
            _ if self.appearances[cell].emblem == Emblem::Other => 0.02,
            _ => 0.05,
        };
        self.tiles.size().cells().map(worth).sum::<f32>() - if self.needs_cuts { 4.0 } else { 0.0 }
    }

    /// Whether it is a Minesweeper at all, and not a sudoku, a table or a chess board.
    pub fn is_board(&self) -> bool {
        let (size, numbers, strangers) = (self.tiles.size(), self.numbers(), self.stranger_count());
        if numbers == 0 {
            return self.fault_count() + strangers == 0 && self.is_unplayed();
        }
        let digits = size.cells().filter_map(|cell| match self.appearances[cell].emblem {
            Emblem::Digit(digit @ 1..) => Some(usize::from(digit)),
            _ => None,
        });
        let (count, sum) = digits.fold((0, 0), |(count, sum), digit| (count + 1, sum + digit));
        let is_too_high = count >= 6 && 10 * sum > 42 * count;
        let clarity = |cell: Cell| match self.tiles[cell] {
            Tile::Open(number @ 1..) if !self.cell_doubts[cell].is_doubtful => {
                self.appearances[cell].belief.in_emblem(Emblem::Digit(number))
            }
            Tile::Open(number @ 1..) => {
                0.6 * self.appearances[cell].belief.in_emblem(Emblem::Digit(number))
            }
            _ => 0.0,
        };
        let is_legible = size.cells().map(clarity).sum::<f32>() > 0.7 * numbers as f32;
        is_legible
            && !is_too_high
            && 8 * self.fault_count() <= numbers
            && 3 * strangers <= numbers + 3
    }

    /// With no number to go by, it must be large, all of a piece, and not ruled paper.
    fn is_unplayed(&self) -> bool {
        let size = self.tiles.size();
        let covered: Vec<Cell> = self.tiles.cells_where(|&tile| tile == Tile::Covered).collect();
        let is_figure = |cell: &&Cell| matches!(self.appearances[**cell].emblem, Emblem::Mine);
        let tiles: Vec<Cell> = covered.iter().filter(|cell| !is_figure(cell)).copied().collect();
        let differs = |pair: &&[Cell]| {
            let [one, other] = [pair[0], pair[1]].map(|cell| &self.appearances[cell]);
            pair[0].touches(pair[1]) && one.thumbnail.distance(&other.thumbnail) > 20.0
        };
        let is_paper = |cell: &&Cell| self.appearances[**cell].thumbnail.brightness() > 243.0;
        size.width.min(size.height) >= 5
            && 3 * tiles.len() >= 2 * size.area()
            && 16 * tiles.windows(2).filter(differs).count() <= tiles.len()
            && 2 * tiles.iter().filter(is_paper).count() < tiles.len()
    }
}
