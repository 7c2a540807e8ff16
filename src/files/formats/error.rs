//! Why a file or a pasted text could not be read, and where.

use std::io;

use crate::engine::board::{LayoutError, SpecError};
use crate::text::{Message, SystemError, is_hidden, msg};

/// Why a file or a pasted text could not be read. The message gives the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ReadError {
    pub(super) place: Place,
    pub(super) cause: Message,
    pub(super) is_late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Anywhere,
    /// Lines and columns count from 1.
    Line(usize),
    Column(usize, usize),
    /// A row of the grid that starts on a line. Rows count from 1.
    Row {
        grid: usize,
        row: usize,
    },
    /// Bytes count from 0.
    Byte(usize),
}

/// A part of a binary file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Header,
    Board,
    Mines,
    Summary,
    Events,
    Checksum,
}

impl ReadError {
    pub(crate) fn other_kind(what: Message) -> Self {
        Place::Anywhere.error(what)
    }

    /// Whether it is about a position that has been read already.
    pub(crate) fn is_late(&self) -> bool {
        self.is_late
    }

    pub(crate) fn message(&self) -> Message {
        let cause = self.cause.clone();
        match self.place {
            Place::Anywhere => cause,
            Place::Line(line) => msg!("at-line", line, cause),
            Place::Column(line, column) => msg!("at-column", line, column, cause),
            Place::Row { grid, row } => msg!("at-row", line = grid, row, cause),
            Place::Byte(offset) => msg!("at-byte", offset, cause),
        }
    }
}

impl Place {
    pub fn error(self, cause: impl Into<Message>) -> ReadError {
        ReadError { place: self, cause: cause.into(), is_late: false }
    }
}

impl Section {
    pub fn cut_short(self) -> Message {
        match self {
            Self::Header => msg!("read-cut-in-header"),
            Self::Board => msg!("read-cut-in-board"),
            Self::Mines => msg!("read-cut-in-mines"),
            Self::Summary => msg!("read-cut-in-summary"),
            Self::Events => msg!("read-cut-in-events"),
            Self::Checksum => msg!("read-cut-in-checksum"),
        }
    }
}

impl From<SpecError> for Message {
    fn from(error: SpecError) -> Self {
        error.message()
    }
}

impl From<LayoutError> for Message {
    fn from(error: LayoutError) -> Self {
        error.message()
    }
}

pub fn unreadable(error: io::Error) -> ReadError {
    Place::Anywhere.error(msg!("read-system", cause = &SystemError::from(error)))
}

/// Makes text from a file safe to show: control characters are spelled out.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if is_hidden(c) { c.escape_unicode().to_string() } else { c.into() })
        .collect()
}
