//! `.mine`: a position as text.
//!
//! ```text
//! 4x2x2      width, height and all the mines
//! 1FHH       0 to 8 are open, H is covered, F is flagged
//! 112H
//! ```

mod line;
mod reader;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub(super) use line::{resembles_header, resembles_row};
pub use reader::Reader;

use super::error::{Flaw, Place, ReadError};
use crate::board::Position;

/// Reads the first position, and refuses a text that holds a fault anywhere.
pub fn read(bytes: &[u8]) -> Result<Position, ReadError> {
    let mut positions = Reader::new(bytes);
    let first = positions.next().unwrap_or_else(|| Err(Place::Anywhere.error(Flaw::NoPosition)))?;
    for later in positions {
        later?;
    }
    Ok(first)
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes())
    }
}
