//! `.mvf`: a game recorded by Minesweeper Clone, as samples of the pointer and its buttons.

mod plain;
mod sampled;
mod shuffled;

use super::error::ReadError;
use crate::engine::recording::Recording;

const PROGRAM: &str = "Minesweeper Clone";

/// A file with no title has a date after seven bytes, or is an `.mbf` with samples after it.
pub fn is_likely(bytes: &[u8]) -> bool {
    /// Two settings, a sample and the shortest closing part.
    const FEWEST_AFTER_MINES: usize = 2 + 8 + 13;
    match *bytes {
        [0, 0, _, _, _, _, _, 1..=12, 1..=31, 7, ..] => true,
        [8, 8, 0, mines, ..] | [16 | 30, 16, 0, mines, ..] => {
            bytes.len() >= 4 + 2 * usize::from(mines) + FEWEST_AFTER_MINES
        }
        _ => bytes.starts_with(b"\x11Minesweeper Clone"),
    }
}

pub fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    match bytes {
        [0x11, b'M', ..] | [0, 0, ..] => shuffled::read(bytes),
        _ => plain::read(bytes),
    }
}
