//! A board and its start cell as one word, to paste into a chat.
//!
//! After [`PREFIX`] comes URL-safe Base64 of: width, height, a 16-bit count of mines, the start's
//! column and row, one bit for each cell, and a CRC-32 of all those.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;

use super::binary::{Bytes, bitmap, measures, read_measures};
use super::error::{Place, ReadError};
use crate::engine::board::{Cell, Layout};
use crate::text::msg;

pub const PREFIX: &str = "minewise1:";

pub fn write(layout: &Layout, start: Cell) -> String {
    let mut bytes = [measures(layout.spec()), vec![start.x, start.y], bitmap(layout)].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("{PREFIX}{}", BASE64.encode(bytes))
}

/// Finds the code among other words, even if it has been wrapped over several lines.
pub fn read(text: &str) -> Result<(Layout, Cell), ReadError> {
    /// More than the code of the largest board.
    const LONGEST: usize = 11_000;
    let damaged = || Place::Anywhere.error(msg!("read-damaged-code"));
    let (_, rest) = text.split_once(PREFIX).ok_or_else(damaged)?;
    let is_base64 = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let letters = rest.chars().filter(|c| !c.is_whitespace()).take_while(is_base64);
    let letters: String = letters.take(LONGEST).collect();
    let decode = |length: usize| BASE64.decode(letters.get(..(4 * length).div_ceil(3))?).ok();

    let size = decode(3).ok_or_else(damaged)?;
    let length = 6 + (usize::from(size[0]) * usize::from(size[1])).div_ceil(8);
    let bytes = decode(length + 4).ok_or_else(damaged)?;
    if crc32fast::hash(&bytes[..length]).to_be_bytes() != bytes[length..] {
        return Err(damaged());
    }
    let mut bytes = Bytes::new(&bytes);
    let spec = read_measures(&mut bytes)?;
    let start = Cell::new(bytes.u8()?, bytes.u8()?);
    let layout = bytes.bitmap(spec)?;
    if !spec.size().contains(start) || layout.is_mine(start) {
        return Err(Place::Anywhere.error(msg!("read-bad-start")));
    }
    Ok((layout, start))
}
