//! `.mine`: a position as text.
//!
//! ```text
//! 4x2x2      width, height and all the mines, or `?`, and then any edges: `cut top,left`
//! 1FHH       0 to 8 are open, H is covered, F is flagged
//! 112H
//! ```
//!
//! Start at [`Reader`], which gives the positions of a text one by one.

mod line;
mod reader;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::str::FromStr;

pub use reader::Reader;

use super::document::{Document, MOST_READINGS, Reading};
use super::error::{ReadError, ReadErrorKind};
use super::text::{Lines, is_binary};
use crate::engine::board::Position;
use crate::text::msg;

/// Whether it has a header over rows in this format's letters. It reads no further than the row
/// that shows so, as a bot may be waiting for an answer.
pub fn is_likely(input: impl Read) -> bool {
    let mut lines = Lines::new(input);
    lines.allow(reader::MOST_JUNK);
    let filled = lines.flatten().filter(|line| !line.text.trim().is_empty());
    let mut lines = filled.take_while(|line| !line.text.contains(is_binary)).peekable();
    while let Some(header) = lines.find(line::is_own_header) {
        // No other form has cuts.
        if header.text.to_lowercase().contains(" cut ") {
            return true;
        }
        // `3 2 2` is as likely a row of a grid three cells wide, unless the rows below fit it.
        let may_be_row = line::is_row(&header);
        let size = line::header(&header).and_then(Result::ok).map(|board| board.size_in_view());
        let height = line::claimed_height(&header).max(1);
        let mut found = 0;
        let mut are_sound = size.is_some();
        while found < height
            && let Some(row) = lines.next_if(|line| !reader::ends_position(line))
        {
            if line::has_own_letters(&row) && !(may_be_row && line::width(&row) == 3) {
                return true;
            }
            are_sound &= size.is_some_and(|size| line::row(&row, size.width.into()).is_ok());
            found += 1;
        }
        // With no rows at all, `1x2x1` is a header only if it starts the text and ends it.
        let mut is_cut_short = || found > 0 || (header.number == 1 && lines.peek().is_none());
        if are_sound && (found == height || (!may_be_row && is_cut_short())) {
            return true;
        }
    }
    false
}

/// One position of the text. A whole one stays a position even if it is solved.
pub fn single(position: Position) -> Document {
    if position.total().is_some() { Document::Position(position) } else { Document::of(position) }
}

/// For whatever takes one position, so that someone has to choose among several.
pub fn document(bytes: &[u8]) -> Result<Document, ReadError> {
    let mut boards = Reader::new(bytes).collect::<Result<Vec<_>, _>>()?;
    let reading = |(number, board): (usize, _)| Reading {
        board,
        difference: msg!("reading-position", number),
    };
    match boards.len() {
        1 => Ok(single(boards.remove(0))),
        ..=MOST_READINGS => Ok(Document::Several((1..).zip(boards).map(reading).collect())),
        count => Err(ReadErrorKind::WrongContent.error(msg!("read-several-positions", count))),
    }
}

/// Reads the first position, and refuses a text that holds a fault or a partial board anywhere.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let whole = |position: Result<Position, ReadError>| {
            Some(position?)
                .filter(|it| it.total().is_some())
                .ok_or_else(|| ReadError::other_kind(msg!("read-partial")))
        };
        let mut positions = Reader::new(text.as_bytes()).map(whole);
        let first = positions
            .next()
            .unwrap_or(Err(ReadErrorKind::UnknownFormat.error(msg!("read-no-position"))))?;
        positions.try_fold(first, |first, later| later.map(|_| first))
    }
}
