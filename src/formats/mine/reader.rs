//! Reads one position after another. Each gives exactly one item, sound or faulty, so that a bot
//! can pair answers with what it sent. Titles and other words between them give none.

use std::io::Read;

use super::line::{
    claimed_height, header, is_row, is_surely_row, resembles_header, resembles_row, row, width,
};
use crate::board::{BoardSpec, Cell, Position};
use crate::formats::error::{Flaw, Place, ReadError};
use crate::formats::text::{Lines, TextLine};

/// Input is given up after this many bytes without a sound header.
const MOST_JUNK: u64 = 16 << 20;

type NextLine = Result<Option<TextLine>, ReadError>;

pub struct Reader<R> {
    lines: Lines<R>,
    /// The sender may be waiting for an answer before it writes any more.
    is_live: bool,
    /// A line that was read too soon.
    pending: Option<NextLine>,
    /// What the lines that come next may still belong to.
    tail: Tail,
    has_answered: bool,
}

#[derive(Clone, Copy)]
enum Tail {
    None,
    /// A faulty position, of which at least so many rows should be left.
    Faulty {
        rows_due: usize,
    },
    /// A whole position. A row that is no further down than `reach` is one too many.
    Whole {
        spec: BoardSpec,
        reach: usize,
    },
}

impl<R: Read> Reader<R> {
    /// For text that is all there.
    pub fn new(input: R) -> Self {
        let mut lines = Lines::new(input);
        lines.allow(MOST_JUNK);
        Self { lines, is_live: false, pending: None, tail: Tail::None, has_answered: false }
    }

    /// Gives each position without waiting for what follows its last row. An extra row that comes
    /// only after that is the one case of a second item, and [`ReadError::is_late`] tells it.
    pub fn live(input: R) -> Self {
        Self { is_live: true, ..Self::new(input) }
    }

    fn filled_line(&mut self) -> NextLine {
        let is_blank =
            |line: &Result<TextLine, _>| line.as_ref().is_ok_and(|l| l.text.trim().is_empty());
        self.pending.take().unwrap_or_else(|| self.lines.find(|line| !is_blank(line)).transpose())
    }

    fn position(&mut self) -> Result<Option<Position>, ReadError> {
        self.refuse_extra_row(true)?;
        self.pass_faulty_rows();
        let mut width_above = None;
        loop {
            self.tail = Tail::Faulty { rows_due: 0 };
            let Some(line) = self.filled_line()? else { break };
            let place = Place::Line(line.number);
            self.tail = Tail::Faulty { rows_due: claimed_height(&line) };
            match header(&line) {
                Some(Ok(spec)) => return self.rows(spec, line.number).map(Some),
                Some(Err(error)) => return Err(place.error(error)),
                None if resembles_header(&line) => {
                    return Err(place.error(Flaw::BadHeader(line.text.trim().into())));
                }
                None => {}
            }
            let row_width = is_row(&line).then(|| width(&line));
            if is_surely_row(&line) || (row_width.is_some() && row_width == width_above) {
                self.tail = Tail::Faulty { rows_due: 0 };
                let place = if self.has_answered { place } else { Place::Anywhere };
                return Err(place.error(Flaw::NoPosition));
            }
            width_above = row_width;
        }
        if self.has_answered { Ok(None) } else { Err(Place::Anywhere.error(Flaw::NoPosition)) }
    }

    fn rows(&mut self, spec: BoardSpec, header_line: usize) -> Result<Position, ReadError> {
        self.lines.allow(MOST_JUNK);
        let (mut position, height) = (Position::covered(spec), spec.height());
        let mut line_above = header_line;
        for y in 0..height {
            let cut_short = Place::Line(header_line).error(Flaw::TooFewRows { height, found: y });
            self.tail = Tail::Faulty { rows_due: height - y - 1 };
            let Some(line) = self.filled_line()? else { return Err(cut_short) };
            if ends_position(&line) {
                (self.pending, self.tail) = (Some(Ok(Some(line))), Tail::None);
                return Err(cut_short);
            }
            for (x, tile) in row(&line, spec)?.into_iter().enumerate() {
                position.set(Cell::new(x as u8, y as u8), tile);
            }
            // Rows may have blank lines between them, and an extra one would be spaced alike.
            self.tail = Tail::Whole { spec, reach: 2 * line.number - line_above };
            line_above = line.number;
        }
        if !self.is_live || self.lines.has_more_at_hand() {
            self.refuse_extra_row(false)?;
        }
        Ok(position)
    }

    fn refuse_extra_row(&mut self, is_late: bool) -> Result<(), ReadError> {
        let Tail::Whole { spec, reach } = self.tail else { return Ok(()) };
        let next = self.filled_line();
        if let Ok(Some(line)) = &next
            && line.number <= reach
            && header(line).is_none()
            && (is_surely_row(line) || row(line, spec).is_ok())
        {
            self.tail = Tail::Faulty { rows_due: 0 };
            let flaw = Flaw::TooManyRows { height: spec.height(), is_late };
            return Err(Place::Line(line.number).error(flaw));
        }
        (self.pending, self.tail) = (Some(next), Tail::None);
        Ok(())
    }

    fn pass_faulty_rows(&mut self) {
        while let Tail::Faulty { rows_due } = self.tail {
            let next = self.filled_line();
            let belongs = match &next {
                Ok(None) => false,
                Ok(Some(line)) if rows_due > 0 => !ends_position(line),
                Ok(Some(line)) => resembles_row(line) && header(line).is_none(),
                Err(_) => rows_due > 0 && !self.lines.has_failed(),
            };
            if belongs {
                self.tail = Tail::Faulty { rows_due: rows_due.saturating_sub(1) };
            } else {
                (self.pending, self.tail) = (Some(next), Tail::None);
            }
        }
    }
}

/// Whether a line that comes where a row is due begins something else. `3 2 2` is taken for a row.
fn ends_position(line: &TextLine) -> bool {
    let is_fence = line.text.trim().starts_with("```");
    !is_row(line)
        && (header(line).is_some() || is_fence || (resembles_header(line) && !resembles_row(line)))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Position, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let position = self.position().transpose();
        self.has_answered = true;
        position
    }
}
