//! Judges how much like a board a transcript is.

use std::sync::Arc;

use super::classifier::Symbol;
use super::groups::Appearance;
use super::transcript::Transcript;
use crate::engine::board::{Cell, Tile};

// What each kind of cell adds to a reading's merit, where a clear number over 1 adds one.
const FAULTY: f32 = -3.0;
const STRANGE: f32 = -0.7;
/// Any upright line can pass for a 1.
const ONE: f32 = 0.5;
const EMPTY: f32 = 0.1;
const COVERED: f32 = 0.05;
const UNKNOWN_FIGURE: f32 = 0.02;
/// Taken off where the numbers need a cut although the picture goes on.
const UNSEEN_CUT: f32 = 4.0;

/// A digit of this chance is beyond question.
const CLEAR_DIGIT: f32 = 0.95;
/// The numbers of a board have this mean chance at least, with a doubtful one's scaled down.
const LEGIBLE: f32 = 0.7;
const DOUBTFUL_CLARITY: f32 = 0.6;
/// Neighbouring tiles that are further apart are a chess board's, and brighter ones are paper.
const UNLIKE_TILES: f32 = 20.0;
const PAPER: f32 = 243.0;

impl Transcript {
    pub fn numbers(&self) -> usize {
        self.tiles.cells_where(|tile| matches!(tile, Tile::Open(1..))).count()
    }

    /// The cells that clearly show a digit, whatever the rules made of them.
    pub fn legible(&self) -> usize {
        let is_clear = |it: &Arc<Appearance>| {
            matches!(it.symbol, Symbol::Digit(2..)) && it.belief.in_symbol(it.symbol) > CLEAR_DIGIT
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
            _ if self.cell_doubts[cell].is_faulty => FAULTY,
            _ if self.cell_doubts[cell].is_strange => STRANGE,
            _ if self.cell_doubts[cell].is_doubtful => 0.0,
            Tile::Open(1) => ONE,
            Tile::Open(2..) => 1.0,
            Tile::Open(0) => EMPTY,
            _ if self.appearances[cell].symbol == Symbol::Other => UNKNOWN_FIGURE,
            _ => COVERED,
        };
        self.tiles.size().cells().map(worth).sum::<f32>()
            - if self.needs_cuts { UNSEEN_CUT } else { 0.0 }
    }

    /// Whether it is a Minesweeper at all, and not a sudoku, a table or a chess board.
    pub fn is_board(&self) -> bool {
        let size = self.tiles.size();
        let numbers = self.numbers();
        let strangers = self.stranger_count();
        if numbers == 0 {
            return self.fault_count() + strangers == 0 && self.is_unplayed();
        }
        let digits = size.cells().filter_map(|cell| match self.appearances[cell].symbol {
            Symbol::Digit(digit @ 1..) => Some(usize::from(digit)),
            _ => None,
        });
        let (count, sum) = digits.fold((0, 0), |(count, sum), digit| (count + 1, sum + digit));
        // A sudoku's digits average five, and a board's far less.
        let is_too_high = count >= 6 && 10 * sum > 42 * count;
        let clarity = |cell: Cell| match self.tiles[cell] {
            Tile::Open(number @ 1..) => {
                let chance = self.appearances[cell].belief.in_symbol(Symbol::Digit(number));
                match self.cell_doubts[cell].is_doubtful {
                    true => DOUBTFUL_CLARITY * chance,
                    false => chance.max(LEGIBLE),
                }
            }
            _ => 0.0,
        };
        let is_legible = size.cells().map(clarity).sum::<f32>() > LEGIBLE * numbers as f32;
        is_legible
            && !is_too_high
            && 8 * self.fault_count() <= numbers
            && 3 * strangers <= numbers + 3
    }

    /// With no number to go by, it must be large, all of a piece, and not ruled paper.
    fn is_unplayed(&self) -> bool {
        let size = self.tiles.size();
        let covered: Vec<Cell> = self.tiles.cells_where(|&tile| tile == Tile::Covered).collect();
        let is_figure = |cell: &&Cell| matches!(self.appearances[**cell].symbol, Symbol::Mine);
        let tiles: Vec<Cell> = covered.iter().filter(|cell| !is_figure(cell)).copied().collect();
        let differs = |pair: &&[Cell]| {
            let [one, other] = [pair[0], pair[1]].map(|cell| &self.appearances[cell]);
            pair[0].touches(pair[1]) && one.thumbnail.distance(&other.thumbnail) > UNLIKE_TILES
        };
        let is_paper = |cell: &&Cell| self.appearances[**cell].thumbnail.brightness() > PAPER;
        size.width.min(size.height) >= 5
            && 3 * tiles.len() >= 2 * size.area()
            && 16 * tiles.windows(2).filter(differs).count() <= tiles.len()
            && 2 * tiles.iter().filter(is_paper).count() < tiles.len()
    }
}
