//! Tells a stream of `.mine` positions, which must be answered as they come, from one whole
//! document in any other form.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter::once;

use super::source::Source;
use crate::files::formats::mine::{self, Reader};
use crate::files::formats::{self, Document, ReadError};

type Documents = Box<dyn Iterator<Item = Result<Document, ReadError>>>;

pub fn documents(source: &Source) -> io::Result<Documents> {
    if source.is_board_code() {
        return Ok(Box::new(once(formats::open(source.path))));
    }
    let input: Box<dyn Read> = match source.is_standard_input() {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(source.path)?),
    };
    let mut tee = Tee { input, seen: Vec::new() };
    let is_stream = mine::is_likely(&mut tee) || tee.seen.is_empty();
    let input = Cursor::new(tee.seen).chain(tee.input);
    if !is_stream {
        let extension = source.path.extension().unwrap_or_default().to_string_lossy();
        return Ok(Box::new(once(formats::read_to_end(input, &extension))));
    }
    // A named pipe may be held open, as standard input is.
    let is_live = source.is_standard_input() || !source.path.is_file();
    let boards = if is_live { Reader::live(input) } else { Reader::new(input) };
    Ok(Box::new(boards.map(|board| board.map(mine::single))))
}

/// Keeps what is read through it, so that it can be read again.
struct Tee {
    input: Box<dyn Read>,
    seen: Vec<u8>,
}

impl Read for Tee {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.seen.extend(&buffer[..length]);
        Ok(length)
    }
}
