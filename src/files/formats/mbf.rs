//! `.mbf`: a layout. Width, height, a 16-bit count, and then the column and row of each mine.

use super::binary::{Bytes, measures, read_measures};
use super::error::ReadError;
use crate::engine::board::Layout;
use crate::text::msg;

/// The format has no signature but that its header and its length fit its mines.
pub fn is_likely(bytes: &[u8]) -> bool {
    read(bytes).is_ok()
}

pub fn read(bytes: &[u8]) -> Result<Layout, ReadError> {
    let mut bytes = Bytes::new(bytes);
    let spec = read_measures(&mut bytes)?;
    let layout = bytes.mines(spec, |column_and_row| column_and_row)?;
    match bytes.left() {
        0 => Ok(layout),
        _ => Err(bytes.place().error(msg!("read-after-mines", mines = spec.mines()))),
    }
}

/// The same bytes in hexadecimal, on lines of their own among words.
pub fn find_hexadecimal(text: &str) -> Option<Layout> {
    let word = |word: &str| -> Option<Vec<u8>> {
        let digits = word.strip_prefix("0x").unwrap_or(word);
        let byte = |start| u8::from_str_radix(digits.get(start..start + 2)?, 16).ok();
        (0..digits.len()).step_by(2).map(byte).collect()
    };
    let line = |line: &str| line.split([' ', '\t', ',', '`']).map(word).collect::<Option<Vec<_>>>();
    let (digits, words): (Vec<_>, Vec<_>) =
        text.lines().map(str::trim).filter(|it| !it.is_empty()).partition(|it| line(it).is_some());
    // Lines that are all as long are the rows of a grid, though only some pass for hexadecimal.
    if words.iter().any(|it| digits.first().is_some_and(|first| first.len() == it.len())) {
        return None;
    }
    let bytes: Vec<u8> = digits.into_iter().filter_map(line).flatten().flatten().collect();
    read(&bytes).ok().filter(|layout| layout.spec().mines() > 0)
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = measures(layout.spec());
    bytes.extend(layout.mines().flat_map(<[u8; 2]>::from));
    bytes
}
