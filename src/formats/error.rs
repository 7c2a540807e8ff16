//! Why a file or a pasted text could not be read, and where.

use std::io;

use crate::board::{LayoutError, SpecError};
use crate::picture::PictureError;
use crate::text::{Message, SystemError, is_hidden, msg};

/// Why a file or a pasted text could not be read. The message gives the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ReadError {
    pub(super) place: Place,
    pub(super) flaw: Flaw,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    // In any format.
    System(SystemError),
    Empty,
    TooLarge {
        megabytes: u64,
    },
    UnknownFormat,
    /// It is sound, but not the kind of thing that was asked for.
    OtherKind(Message),
    LongLine {
        limit: usize,
    },
    Spec(SpecError),
    Layout(LayoutError),
    Picture(PictureError),
    CutShort(Section),
    TooManyEvents {
        limit: usize,
    },

    // In `.mine` text.
    NoPosition,
    EndlessJunk,
    BadHeader(String),
    /// It is late if the position had been handed over before its extra row came.
    TooManyRows {
        height: usize,
        is_late: bool,
    },
    TooFewRows {
        height: usize,
        found: usize,
    },
    RowLength {
        width: usize,
        found: usize,
    },
    NotACell(char),

    // In a grid of another form.
    LongText {
        megabytes: u64,
    },
    UnevenRow {
        width: usize,
        found: usize,
    },
    OtherSize {
        width: usize,
        height: usize,
    },
    UnknownSymbol(String),
    WordsAmongRows,
    DamagedAddress,

    // In `.mbf` files and board codes.
    AfterMines {
        mines: usize,
    },
    DamagedCode,
    BadStart,

    // In EVF.
    EvfVersion {
        version: u8,
        newest: u8,
    },
    ZeroCellSize,
    RecursiveMode,
    EventCode(u8),

    // In AVF, RMV and MVF.
    NotRecordedAs {
        format: &'static str,
    },
    AvfLevel(u8),
    RmvVersion(usize),
    MvfRelease,
    NothingOpened,

    // In RAWVF.
    NotWhole {
        key: String,
        value: String,
    },
    NotPositive {
        key: String,
        value: String,
    },
    NoBoard,
    NoSize,
    BoardRows {
        height: usize,
        found: usize,
    },
    BoardRowLength {
        width: usize,
        found: usize,
    },
    NotATime(String),
    NoPixel,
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
        Place::Anywhere.error(Flaw::OtherKind(what))
    }

    /// Whether it is about a position that has been read already.
    pub(crate) fn is_late(&self) -> bool {
        matches!(self.flaw, Flaw::TooManyRows { is_late: true, .. })
    }

    pub(crate) fn message(&self) -> Message {
        let cause = self.flaw.message();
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
    pub fn error(self, flaw: impl Into<Flaw>) -> ReadError {
        ReadError { place: self, flaw: flaw.into() }
    }
}

impl Flaw {
    fn message(&self) -> Message {
        match *self {
            Self::System(ref cause) => msg!("read-system", cause),
            Self::Empty => msg!("read-empty"),
            Self::TooLarge { megabytes } => msg!("read-too-large", megabytes),
            Self::UnknownFormat => msg!("read-unknown-format"),
            Self::LongLine { limit } => msg!("read-long-line", limit),
            Self::Spec(ref error) => error.message(),
            Self::Layout(ref error) => error.message(),
            Self::OtherKind(ref what) => what.clone(),
            Self::Picture(error) => error.message(),
            Self::CutShort(Section::Header) => msg!("read-cut-in-header"),
            Self::CutShort(Section::Board) => msg!("read-cut-in-board"),
            Self::CutShort(Section::Mines) => msg!("read-cut-in-mines"),
            Self::CutShort(Section::Summary) => msg!("read-cut-in-summary"),
            Self::CutShort(Section::Events) => msg!("read-cut-in-events"),
            Self::CutShort(Section::Checksum) => msg!("read-cut-in-checksum"),
            Self::TooManyEvents { limit } => msg!("read-too-many-events", limit),
            Self::NoPosition => msg!("read-no-position"),
            Self::EndlessJunk => msg!("read-endless-junk"),
            Self::BadHeader(ref text) => msg!("read-bad-header", text = printable(text)),
            Self::TooManyRows { height, .. } => msg!("read-too-many-rows", height),
            Self::TooFewRows { height, found } => msg!("read-too-few-rows", height, found),
            Self::RowLength { width, found } => msg!("read-row-length", width, found),
            Self::NotACell(letter) => {
                msg!("read-not-a-cell", letter = printable(&letter.to_string()))
            }
            Self::LongText { megabytes } => msg!("read-long-text", megabytes),
            Self::UnevenRow { width, found } => msg!("read-uneven-row", width, found),
            Self::OtherSize { width, height } => msg!("read-other-size", width, height),
            Self::UnknownSymbol(ref text) => msg!("read-unknown-symbol", text = printable(text)),
            Self::WordsAmongRows => msg!("read-words-among-rows"),
            Self::DamagedAddress => msg!("read-damaged-address"),
            Self::AfterMines { mines } => msg!("read-after-mines", mines),
            Self::DamagedCode => msg!("read-damaged-code"),
            Self::BadStart => msg!("read-bad-start"),
            Self::EvfVersion { version, newest } => msg!("read-evf-version", version, newest),
            Self::ZeroCellSize => msg!("read-zero-cell-size"),
            Self::RecursiveMode => msg!("read-recursive-mode"),
            Self::EventCode(code) => msg!("read-event-code", code),
            Self::NotRecordedAs { format } => msg!("read-not-recorded-as", format),
            Self::AvfLevel(level) => msg!("read-avf-level", level),
            Self::RmvVersion(version) => msg!("read-rmv-version", version),
            Self::MvfRelease => msg!("read-mvf-release"),
            Self::NothingOpened => msg!("read-nothing-opened"),
            Self::NotWhole { ref key, ref value } => {
                msg!("read-not-whole", key = key.as_str(), value = printable(value))
            }
            Self::NotPositive { ref key, ref value } => {
                msg!("read-not-positive", key = key.as_str(), value = printable(value))
            }
            Self::NoBoard => msg!("read-no-board"),
            Self::NoSize => msg!("read-no-size"),
            Self::BoardRows { height, found } => msg!("read-board-rows", height, found),
            Self::BoardRowLength { width, found } => msg!("read-board-row-length", width, found),
            Self::NotATime(ref text) => msg!("read-not-a-time", text = printable(text)),
            Self::NoPixel => msg!("read-no-pixel"),
        }
    }
}

impl From<SpecError> for Flaw {
    fn from(error: SpecError) -> Self {
        Self::Spec(error)
    }
}

impl From<LayoutError> for Flaw {
    fn from(error: LayoutError) -> Self {
        Self::Layout(error)
    }
}

pub fn unreadable(error: io::Error) -> ReadError {
    Place::Anywhere.error(Flaw::System(error.into()))
}

/// Makes text from a file safe to show: control characters are spelled out.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if is_hidden(c) { c.escape_unicode().to_string() } else { c.into() })
        .collect()
}
