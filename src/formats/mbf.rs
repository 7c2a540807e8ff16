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

pub fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = measures(layout.spec());
    bytes.extend(layout.mines().flat_map(<[u8; 2]>::from));
    bytes
}
