//! `.mvf`: a game recorded by Minesweeper Clone, as samples of the pointer and its buttons.

mod plain;
mod sampled;
mod shuffled;

use super::error::ReadError;
use crate::session::Recording;

pub const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";

pub fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    match bytes {
        [0x11, b'M', ..] | [0, 0, ..] => shuffled::read(bytes),
        _ => plain::read(bytes),
    }
}
