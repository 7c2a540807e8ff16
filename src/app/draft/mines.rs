//! The mines that are painted on a draft, which make it a board that can be played.

use super::Draft;
use crate::engine::board::{Cell, Layout, SpecError, Tile};
use crate::engine::game::{Game, Mark, Millis, Move};
use crate::engine::tutor::Cells;

impl Draft {
    pub(super) fn set_mine(&mut self, cell: Cell, is_mine: bool) -> Result<(), SpecError> {
        if is_mine == self.mines.has(cell) {
            return Ok(());
        }
        let one = Cells::one(cell);
        self.mines = if is_mine { self.mines.with(&one) } else { self.mines.without(&one) };
        self.count_mines()
    }

    /// Once there are any, they are the total.
    pub(super) fn count_mines(&mut self) -> Result<(), SpecError> {
        if self.mines.is_empty() { Ok(()) } else { self.set_total(Some(self.mines.len())) }
    }

    fn number_at(&self, cell: Cell) -> u8 {
        self.size().neighbours(cell).filter(|&it| self.mines.has(it)).count() as u8
    }

    /// The open cells whose numbers the mines do not bear out.
    pub fn misfits(&self) -> Vec<Cell> {
        let differs =
            |&cell: &Cell| self.board.number(cell).is_some_and(|it| it != self.number_at(cell));
        self.size().cells().filter(|_| !self.mines.is_empty()).filter(differs).collect()
    }

    pub fn fit_numbers(&mut self) -> Result<(), SpecError> {
        for cell in self.misfits() {
            self.board.set(cell, Tile::Open(self.number_at(cell)));
        }
        self.count_mines()
    }

    /// As far as the draft shows it. `None` unless there are mines, and all agrees with them.
    pub fn game(&self) -> Option<Game> {
        let is_whole =
            !self.mines.is_empty() && self.doubts.is_empty() && self.board.total().is_some();
        let mines = (is_whole && self.misfits().is_empty()).then(|| self.mines.iter().copied())?;
        let mut game = Game::on(Layout::new(self.board.spec(), mines).ok()?);
        let flags = self.board.flags().map(|cell| Move::Mark(cell, Mark::Flag));
        let open = self.size().cells().filter(|&cell| !self.board.is_covered(cell));
        for play in flags.chain(open.map(Move::Open)) {
            game.play(play, Millis(0));
        }
        Some(game)
    }
}
