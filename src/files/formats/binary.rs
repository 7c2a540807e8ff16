//! Reads big-endian fields, and says where a file was cut short.

use super::error::{Place, ReadError, Section};
use crate::engine::board::{BoardSpec, Cell, Layout, LayoutError};

pub struct Bytes<'a> {
    bytes: &'a [u8],
    offset: usize,
    /// The part of the file being read, for messages.
    pub section: Section,
}

impl<'a> Bytes<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, offset: 0, section: Section::Header }
    }

    pub fn place(&self) -> Place {
        Place::Byte(self.offset)
    }

    pub fn left(&self) -> usize {
        self.bytes.len() - self.offset
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], ReadError> {
        let cut = || Place::Byte(self.bytes.len()).error(self.section.cut_short());
        let taken = self.bytes[self.offset..].get(..count).ok_or_else(cut)?;
        self.offset += count;
        Ok(taken)
    }

    /// An unsigned number of up to four bytes.
    pub fn number(&mut self, width: usize) -> Result<usize, ReadError> {
        Ok(self.take(width)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn u8(&mut self) -> Result<u8, ReadError> {
        Ok(self.take(1)?[0])
    }

    pub fn i16(&mut self) -> Result<i64, ReadError> {
        Ok((self.number(2)? as u16).cast_signed().into())
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        let taken = self.take(N)?;
        Ok(std::array::from_fn(|index| taken[index]))
    }

    /// All that is left, without taking it.
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    /// Takes a part of known length, to be read by itself. Its places stay those of the file.
    pub fn part(&mut self, length: usize, section: Section) -> Result<Self, ReadError> {
        let offset = self.offset;
        self.section = section;
        self.take(length)?;
        Ok(Self { bytes: &self.bytes[..self.offset], offset, section })
    }

    /// Takes the next `end` too, and returns what came before it.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], ReadError> {
        let length = self.rest().iter().take_while(|&&byte| byte != end).count();
        Ok(&self.take(length + 1)?[..length])
    }

    /// Passes over strings that each end in NUL.
    pub fn skip_strings(&mut self, count: usize) -> Result<(), ReadError> {
        (0..count).try_for_each(|_| self.until(0).map(drop))
    }

    /// Two bytes a mine, which `to_cell` turns into its column and row from 0.
    pub fn mines(
        &mut self,
        spec: BoardSpec,
        to_cell: impl Fn([u8; 2]) -> [u8; 2],
    ) -> Result<Layout, ReadError> {
        self.section = Section::Mines;
        let start = self.offset;
        let (pairs, _) = self.take(2 * spec.mines())?.as_chunks();
        let mines = || pairs.iter().map(|&pair| Cell::from(to_cell(pair)));
        Layout::new(spec, mines()).map_err(|error| {
            let entry = match error {
                LayoutError::OffBoard(cell) | LayoutError::Repeated(cell) => {
                    mines().rposition(|mine| mine == cell)
                }
                LayoutError::Count { .. } => None,
            };
            Place::Byte(start + 2 * entry.unwrap_or(0)).error(error)
        })
    }

    /// Passes over a 16-bit length and that many bytes.
    pub fn skip_block(&mut self) -> Result<(), ReadError> {
        let length = self.number(2)?;
        self.take(length).map(drop)
    }

    /// One bit a cell, row by row, high bit first.
    pub fn bitmap(&mut self, spec: BoardSpec) -> Result<Layout, ReadError> {
        let size = spec.size();
        let place = self.place();
        let bits = self.take(size.area().div_ceil(8))?;
        let is_mine =
            |cell: &Cell| bits[size.index(*cell) / 8] << (size.index(*cell) % 8) & 0x80 != 0;
        Layout::new(spec, size.cells().filter(is_mine)).map_err(|error| place.error(error))
    }
}

/// The inverse of [`Bytes::bitmap`].
pub fn bitmap(layout: &Layout) -> Vec<u8> {
    let mut bits = vec![0; layout.size().area().div_ceil(8)];
    for index in layout.mines().map(|mine| layout.size().index(mine)) {
        bits[index / 8] |= 0x80 >> (index % 8);
    }
    bits
}

/// Width, height and a 16-bit count of mines, as `.mbf` and board codes begin.
pub fn measures(spec: BoardSpec) -> Vec<u8> {
    [[spec.size().width, spec.size().height], (spec.mines() as u16).to_be_bytes()].concat()
}

pub fn read_measures(bytes: &mut Bytes) -> Result<BoardSpec, ReadError> {
    let place = bytes.place();
    BoardSpec::new(bytes.number(1)?, bytes.number(1)?, bytes.number(2)?).map_err(|e| place.error(e))
}
