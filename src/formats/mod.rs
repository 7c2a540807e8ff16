//! The files that players exchange, one module each. `docs/files.md` describes them.

mod binary;
pub mod code;
mod document;
pub mod evf;
pub mod mbf;
pub mod mine;
pub mod rawvf;
mod recording;
#[cfg(test)]
mod tests;
mod text;

pub use document::{Document, open, read};

use std::io;

/// Why a file or a pasted text could not be read. The message gives the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{cause}")]
pub struct ReadError {
    place: Place,
    cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Anywhere,
    /// Lines and columns count from 1.
    Line(usize),
    Column(usize, usize),
    /// Bytes count from 0.
    Byte(usize),
}

impl Place {
    fn error(self, cause: impl ToString) -> ReadError {
        ReadError { place: self, cause: cause.to_string() }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Anywhere => Ok(()),
            Self::Line(line) => write!(f, "line {line}: "),
            Self::Column(line, column) => write!(f, "line {line}, column {column}: "),
            Self::Byte(offset) => write!(f, "byte {offset}: "),
        }
    }
}

fn unreadable(error: io::Error) -> ReadError {
    Place::Anywhere.error(format!("cannot be read: {error}"))
}

/// Makes text from a file safe to show: control characters are spelled out.
pub fn printable(text: &str) -> String {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(|c| if is_hidden(c) { c.escape_unicode().to_string() } else { c.into() })
        .collect()
}
