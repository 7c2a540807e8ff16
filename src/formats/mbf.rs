//! `.mbf`: a layout. Width, height, a 16-bit count, and then the column and row of each mine.

use super::binary::{Bytes, measures, read_measures};
use super::error::{Flaw, Place, ReadError, Section};
use crate::board::{Cell, Layout, LayoutError};

const HEADER: usize = 4;

pub fn read(bytes: &[u8]) -> Result<Layout, ReadError> {
    let mut bytes = Bytes::new(bytes);
    let spec = read_measures(&mut bytes)?;
    bytes.section = Section::Mines;
    let pairs = bytes.take(2 * spec.mines())?.as_chunks::<2>().0;
    if bytes.left() > 0 {
        return Err(bytes.place().error(Flaw::AfterMines { mines: spec.mines() }));
    }
    Layout::new(spec, pairs.iter().map(|&pair| Cell::from(pair))).map_err(|error| {
        let entry = match error {
            LayoutError::OffBoard(cell) | LayoutError::Repeated(cell) => {
                pairs.iter().rposition(|&pair| Cell::from(pair) == cell)
            }
            LayoutError::Count { .. } => None,
        };
        Place::Byte(HEADER + 2 * entry.unwrap_or(0)).error(error)
    })
}

/// The same bytes in hexadecimal, on lines of their own among any others.
pub fn find_hexadecimal(text: &str) -> Option<Layout> {
    let word = |word: &str| -> Option<Vec<u8>> {
        let digits = word.strip_prefix("0x").unwrap_or(word);
        let byte = |start| u8::from_str_radix(digits.get(start..start + 2)?, 16).ok();
        (0..digits.len()).step_by(2).map(byte).collect()
    };
    let line = |line: &str| line.split([' ', '\t', ',', '`']).map(word).collect::<Option<Vec<_>>>();
    let bytes: Vec<u8> = text.lines().filter_map(line).flatten().flatten().collect();
    read(&bytes).ok().filter(|layout| layout.spec().mines() > 0)
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = measures(layout.spec());
    bytes.extend(layout.mines().flat_map(<[u8; 2]>::from));
    bytes
}
