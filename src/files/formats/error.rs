//! Why a file or a pasted text could not be read, and where.

use std::io;

use crate::engine::board::{LayoutError, SpecError};
use crate::files::pictures::PictureError;
use crate::text::{Message, SystemError, is_hidden, msg};

/// Why a file or a pasted text could not be read. The message gives the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ReadError {
    pub(super) kind: ReadErrorKind,
    pub(super) place: Place,
    pub(super) cause: Message,
    pub(super) is_late: bool,
}

/// What kind of thing went wrong in reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The system could not open or read it.
    Io(io::ErrorKind),
    /// It is over a limit of size.
    TooLarge,
    /// It is empty, or in no format that Minewise knows.
    UnknownFormat,
    /// Its format is known, but not its version or its rules, or this build cannot read pictures.
    Unsupported,
    /// It is cut short, or breaks the rules of its format.
    Damaged,
    /// It is not what was asked for, such as a position in place of a recording.
    WrongContent,
}

/// Where in a file or a text a [`ReadError`] arose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// In no one place.
    Anywhere,
    /// A line of text, from 1.
    Line(usize),
    /// A line, and then a character in it, both from 1.
    Column(usize, usize),
    /// A row of a typed grid.
    Row {
        /// The line on which the grid starts, from 1.
        grid: usize,
        /// The row, from 1.
        row: usize,
    },
    /// A byte of a binary file, from 0.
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
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// Where it went wrong.
    pub fn place(&self) -> Place {
        self.place
    }

    pub(crate) fn other_kind(what: Message) -> Self {
        ReadErrorKind::WrongContent.error(what)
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

impl ReadErrorKind {
    pub(crate) fn error(self, cause: Message) -> ReadError {
        self.at(Place::Anywhere, cause)
    }

    pub(crate) fn at(self, place: Place, cause: Message) -> ReadError {
        ReadError { kind: self, place, cause, is_late: false }
    }
}

impl Place {
    /// The input is damaged here.
    pub(crate) fn error(self, cause: impl Into<Message>) -> ReadError {
        ReadErrorKind::Damaged.at(self, cause.into())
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

impl From<PictureError> for ReadError {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::TooLarge { .. } => ReadErrorKind::TooLarge.error(error.message()),
            _ => Place::Anywhere.error(error.message()),
        }
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        error.message()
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
    ReadErrorKind::Io(error.kind()).error(msg!("read-system", cause = &SystemError::from(error)))
}

/// Makes text from a file safe to show: control characters are spelled out.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if is_hidden(c) { c.escape_unicode().to_string() } else { c.into() })
        .collect()
}
