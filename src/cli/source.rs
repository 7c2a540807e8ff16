//! A command's input, and what the flags add to it.

use std::io;
use std::path::Path;

use serde::Serialize;

use super::args::GivenOptions;
use crate::board::{Cell, PartialBoard};
use crate::formats::{self, Document, Interpretation};
use crate::picture::{self, TotalSource};
use crate::solver::{Cancel, may_be_possible};
use crate::text::{Message, Value, msg};

/// A file, a board code, or `-` for standard input.
pub struct Source<'a> {
    pub path: &'a Path,
}

impl<'a> Source<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path }
    }

    pub fn is_standard_input(&self) -> bool {
        self.path.as_os_str() == "-"
    }

    pub fn is_board_code(&self) -> bool {
        self.path.to_str().is_some_and(|name| name.starts_with(formats::code::PREFIX))
    }

    /// Puts the input's name before what is wrong with it.
    pub fn blame(&self, cause: Message) -> Message {
        let file: Value = match self.is_standard_input() {
            true => msg!("cli-standard-input").into(),
            false => self.path.into(),
        };
        msg!("cli-in-file", file, cause)
    }

    pub fn document(&self) -> Result<Document, Message> {
        match self.is_standard_input() {
            true => formats::read_to_end(io::stdin(), ""),
            false => formats::open(self.path),
        }
        .map_err(|error| error.message())
    }
}

/// What may be wrong with a board that was read from a picture.
#[derive(Default, Serialize)]
pub struct Caveats {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub doubtful: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total_from: Option<TotalSource>,
}

impl Caveats {
    pub fn clauses(&self) -> impl Iterator<Item = Message> {
        let cells = Value::list(self.doubtful.iter().map(Cell::to_string));
        let doubts = (!self.doubtful.is_empty()).then(|| msg!("cli-doubtful", cells));
        doubts.into_iter().chain(self.total_from.map(TotalSource::message))
    }
}

/// What a player would see of the document.
pub fn board(document: Document, given: &GivenOptions) -> Result<(PartialBoard, Caveats), Message> {
    let mut caveats = Caveats::default();
    let board = given.applied_to(match document {
        Document::Position(position) => PartialBoard::of(&position),
        Document::Partial(board) => board,
        Document::Picture(picture) => {
            let reading =
                picture::read(&picture, &Cancel::default()).map_err(|error| error.message())?;
            let board = reading.board();
            caveats.doubtful = reading.doubtful().collect();
            caveats.total_from = reading.total().filter(|_| given.mines.is_none()).map(|it| it.1);
            match given.mines {
                // A picture's total is only a guess, and so is a cut where it merely ends.
                Some(_) => PartialBoard { total: None, cuts: reading.cuts(), ..board },
                None => board,
            }
        }
        Document::Board { layout, .. } => PartialBoard::solved(&layout),
        Document::Ambiguous(readings) => given.choice_of(&readings)?,
        Document::Recording(it) => PartialBoard::of(it.game.position()),
    });
    board.position().map_err(|error| error.message())?;
    Ok((board, caveats))
}

impl GivenOptions {
    /// The reading that was asked for, or the only one that the other flags leave possible.
    fn choice_of(&self, readings: &[Interpretation]) -> Result<PartialBoard, Message> {
        let is_possible = |reading: &&Interpretation| {
            let position = self.applied_to(reading.board.clone()).position();
            position.is_ok_and(|position| may_be_possible(&position, &Cancel::default()))
        };
        let possible: Vec<_> = readings.iter().filter(is_possible).collect();
        let chosen = match (self.reading, &possible[..]) {
            (Some(number), _) => readings.get(number.get() - 1),
            (None, &[only]) => Some(only),
            (None, _) => None,
        };
        chosen.map(|reading| reading.board.clone()).ok_or_else(|| {
            let offer = |(number, reading): (usize, &Interpretation)| {
                msg!("cli-reading", number, difference = reading.difference.clone())
            };
            let offers = (1..).zip(readings).map(offer);
            let choices = offers.reduce(|start, next| msg!("cli-readings", start, next));
            msg!("cli-ambiguous", count = readings.len(), choices = Value::sequence(choices))
        })
    }

    fn applied_to(&self, board: PartialBoard) -> PartialBoard {
        let cuts = board.cuts.union(self.cut.unwrap_or_default());
        PartialBoard { total: board.total.or(self.mines), cuts, ..board }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cuts, Grid, Size, Tile};
    use crate::deal::Seed;
    use crate::picture::drawing::{Dice, Screenshot, Skin, Typecase};

    /// The first line and the source of the total, for a picture under a misleading name.
    fn heading(width: u8, mines: Option<usize>) -> (String, Option<TotalSource>) {
        let dice = &mut Dice::new(Seed(2));
        let tiles = Grid::filled(Size { width, height: 8 }, Tile::Covered);
        let shot = Screenshot::bare(&tiles, &[], &Skin::random(dice), &Typecase::default(), dice);
        let document = formats::read(&shot.canvas.jpeg(95), "mine").unwrap();
        let (board, caveats) =
            board(document, &GivenOptions { mines, cut: None, reading: None }).unwrap();
        (board.to_string().lines().next().unwrap().into(), caveats.total_from)
    }

    #[test]
    fn a_given_total_overrides_what_a_picture_suggests() {
        assert_eq!(heading(8, None), ("8x8x10".into(), Some(TotalSource::Usual)));
        assert_eq!(heading(8, Some(12)), ("8x8x12".into(), None));
        assert_eq!(heading(6, None), (format!("6x8x? cut {}", Cuts::ALL), None));
        assert_eq!(heading(6, Some(7)), ("6x8x7".into(), None));
    }
}
