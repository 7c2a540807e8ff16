//! Reads one position after another. Each gives exactly one item, sound or faulty, so that a bot
//! can pair answers with what it sent. Titles and other words between them give none.

use std::io::Read;

use super::line::{
    claimed_height, header, is_row, is_surely_row, resembles_header, resembles_row, row, width,
};
use crate::engine::board::{Cell, Position, Size};
use crate::files::formats::error::{Place, ReadError, ReadErrorKind, printable};
use crate::files::formats::text::{Line, Lines};
use crate::text::msg;

/// Input is given up after this many bytes without a sound header.
pub(super) const MOST_JUNK: u64 = 16 << 20;

type NextLine = Result<Option<Line>, ReadError>;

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
        size: Size,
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
        self.pending.take().unwrap_or_else(|| self.lines.next_filled().transpose())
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
                Some(Ok(board)) => return self.rows(board, line.number).map(Some),
                Some(Err(error)) => return Err(place.error(error)),
                None if resembles_header(&line) => {
                    return Err(
                        place.error(msg!("read-bad-header", text = printable(line.text.trim())))
                    );
                }
                // A bot that has sent one would otherwise wait for its answer.
                None if line.text.contains("#position=") => {
                    return Err(place.error(msg!("read-link-among-positions")));
                }
                None => {}
            }
            let row_width = is_row(&line).then(|| width(&line));
            if is_surely_row(&line) || (row_width.is_some() && row_width == width_above) {
                self.tail = Tail::Faulty { rows_due: 0 };
                let place = if self.has_answered { place } else { Place::Anywhere };
                return Err(ReadErrorKind::UnknownFormat.at(place, msg!("read-no-position")));
            }
            width_above = row_width;
        }
        if self.has_answered {
            Ok(None)
        } else {
            Err(ReadErrorKind::UnknownFormat.error(msg!("read-no-position")))
        }
    }

    fn rows(&mut self, mut board: Position, header_line: usize) -> Result<Position, ReadError> {
        self.lines.allow(MOST_JUNK);
        let size = board.size_in_view();
        let height = size.height.into();
        let mut line_above = header_line;
        for y in 0..height {
            let cut_short =
                || Place::Line(header_line).error(msg!("read-too-few-rows", height, found = y));
            self.tail = Tail::Faulty { rows_due: height - y - 1 };
            let Some(line) = self.filled_line()? else { return Err(cut_short()) };
            if ends_position(&line) {
                self.pending = Some(Ok(Some(line)));
                self.tail = Tail::None;
                return Err(cut_short());
            }
            for (x, tile) in row(&line, size.width.into())?.into_iter().enumerate() {
                board.set_in_view(Cell::new(x as u8, y as u8), tile);
            }
            // Rows may have blank lines between them, and an extra one would be spaced alike.
            self.tail = Tail::Whole { size, reach: 2 * line.number - line_above };
            line_above = line.number;
        }
        if !self.is_live || self.lines.has_more_at_hand() {
            self.refuse_extra_row(false)?;
        }
        Ok(board)
    }

    fn refuse_extra_row(&mut self, is_late: bool) -> Result<(), ReadError> {
        let Tail::Whole { size, reach } = self.tail else { return Ok(()) };
        let next = self.filled_line();
        if let Ok(Some(line)) = &next
            && line.number <= reach
            && header(line).is_none()
            && (is_surely_row(line)
                || (resembles_row(line) && width(line) == usize::from(size.width)))
        {
            self.tail = Tail::Faulty { rows_due: 0 };
            let cause = msg!("read-too-many-rows", height = size.height);
            return Err(ReadError { is_late, ..Place::Line(line.number).error(cause) });
        }
        self.pending = Some(next);
        self.tail = Tail::None;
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
                self.pending = Some(next);
                self.tail = Tail::None;
            }
        }
    }
}

/// Whether a line that comes where a row is due begins something else. `3 2 2` is taken for a row.
pub(super) fn ends_position(line: &Line) -> bool {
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
