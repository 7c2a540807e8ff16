//! "What if I had clicked here?": moves that are tried from a game or a position, as a tree.
//!
//! Start at [`Variations`]. The *main line* is the game as it was played, or the position as it
//! was given, and a variation's *fork* is how many of its moves came first. Nothing here is
//! stored, or counts for anything.

mod attempt;
mod board;
#[cfg(test)]
mod tests;
mod worth;

use std::sync::Arc;

pub use attempt::{Attempt, Possibility};
pub use board::{Board, Click, Content};
pub use worth::{MainLine, Worth};

use crate::engine::game::Move;
use crate::text::{Message, msg};

#[derive(Clone, Debug)]
pub struct Variation {
    pub fork: usize,
    /// The main line's board there.
    start: Arc<Board>,
    /// All of them from the fork.
    pub clicks: Vec<Click>,
    /// How many variations it branches from, and how many clicks it has in common with the nearest.
    pub depth: usize,
    inherited: usize,
    /// `None` until it has been worked out.
    pub worth: Option<Worth>,
}

impl Variation {
    fn board_after(&self, clicks: usize) -> Board {
        let mut board = Board::clone(&self.start);
        self.clicks[..clicks].iter().for_each(|click| board.play(click));
        board
    }

    /// By the first move that is its own.
    pub fn name(&self) -> Message {
        let play = self.clicks[self.inherited].play;
        let (row, column) = (usize::from(play.cell().y) + 1, usize::from(play.cell().x) + 1);
        let [left, top] = self.start.position().cuts().to_position(Default::default()).into();
        let place =
            msg!("cell-place", row = row - usize::from(top), column = column - usize::from(left));
        let first = match play {
            Move::Open(_) => msg!("variation-opens", place),
            Move::Chord(_) => msg!("variation-chords", place),
            Move::Mark(..) | Move::Aside(..) => msg!("variation-marks", place),
        };
        let number = self.fork + self.inherited + 1;
        match self.clicks.len() - self.inherited - 1 {
            0 => msg!("variation-name", number, first),
            more => msg!("variation-name-and-more", number, first, more),
        }
    }
}

/// Where the player is, off the main line.
#[derive(Clone, Debug)]
pub struct Cursor {
    pub index: usize,
    /// At least one of the variation's own clicks is among them.
    pub made: usize,
    pub board: Board,
}

#[derive(Clone, Debug, Default)]
pub struct Variations {
    /// By their forks, each followed by those that branch from it.
    pub all: Vec<Variation>,
    cursor: Option<Box<Cursor>>,
}

impl Variations {
    /// `None` on the main line.
    pub fn cursor(&self) -> Option<&Cursor> {
        self.cursor.as_deref()
    }

    pub fn current(&self) -> Option<&Variation> {
        self.cursor().map(|cursor| &self.all[cursor.index])
    }

    /// The clicks that led from the main line to the cursor.
    pub fn made(&self) -> &[Click] {
        self.cursor().map_or(&[], |cursor| &self.all[cursor.index].clicks[..cursor.made])
    }

    /// Follows a variation that has this click already, or else extends one or starts one. `main`
    /// gives the main line's place and board.
    pub fn play(&mut self, click: Click, main: impl FnOnce() -> (usize, Board)) {
        let path = [self.made(), std::slice::from_ref(&click)].concat();
        let (fork, start) = match self.current() {
            Some(current) => (current.fork, Arc::clone(&current.start)),
            None => {
                let (fork, board) = main();
                (fork, Arc::new(board))
            }
        };
        let from = self.cursor.take();
        let made = path.len();
        let has_path = |it: &Variation| it.fork == fork && it.clicks.starts_with(&path);
        let own =
            Variation { fork, start, clicks: Vec::new(), depth: 0, inherited: 0, worth: None };
        let index = match (self.all.iter().position(has_path), &from) {
            (Some(index), _) => index,
            (None, Some(from)) if self.all[from.index].clicks.len() == from.made => {
                self.all[from.index].clicks = path;
                self.all[from.index].worth = None;
                from.index
            }
            (None, Some(from)) => {
                let depth = self.all[from.index].depth + 1;
                let index = self.end_of_branch(from.index);
                self.all
                    .insert(index, Variation { clicks: path, depth, inherited: from.made, ..own });
                index
            }
            (None, None) => {
                let index = self.all.partition_point(|it| it.fork <= fork);
                self.all.insert(index, Variation { clicks: path, ..own });
                index
            }
        };
        let mut board = from.map_or_else(|| self.all[index].board_after(0), |from| from.board);
        board.play(&click);
        self.cursor = Some(Box::new(Cursor { index, made, board }));
    }

    /// The index that follows a variation and all that branch from it.
    fn end_of_branch(&self, index: usize) -> usize {
        let branches =
            self.all[index + 1..].iter().take_while(|it| it.depth > self.all[index].depth);
        index + 1 + branches.count()
    }

    /// To the end of a variation.
    pub fn enter(&mut self, index: usize) {
        if let Some(variation) = self.all.get(index) {
            self.go(index, variation.clicks.len());
        }
    }

    pub fn leave(&mut self) {
        self.cursor = None;
    }

    /// Takes back a click, which stays in the tree.
    pub fn back(&mut self) {
        if let Some(&Cursor { index, made, .. }) = self.cursor() {
            self.go(index, made - 1);
        }
    }

    /// False at the end of a variation, and on the main line.
    pub fn forward(&mut self) -> bool {
        let Some(cursor) = &mut self.cursor else { return false };
        let Some(next) = self.all[cursor.index].clicks.get(cursor.made) else { return false };
        cursor.board.play(next);
        cursor.made += 1;
        true
    }

    /// Deletes the current variation with its branches, and goes to where it began.
    pub fn delete(&mut self) {
        if let Some(&Cursor { index, .. }) = self.cursor() {
            self.go(index, self.all[index].inherited);
            self.all.drain(index..self.end_of_branch(index));
        }
    }

    fn go(&mut self, index: usize, made: usize) {
        let variation = &self.all[index];
        if made > variation.inherited {
            self.cursor =
                Some(Box::new(Cursor { index, made, board: variation.board_after(made) }));
            return;
        }
        match self.all[..index].iter().rposition(|it| it.depth < variation.depth) {
            Some(parent) => self.go(parent, made),
            None => self.leave(),
        }
    }
}
