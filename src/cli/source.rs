//! A command's input.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter::once;
use std::path::Path;

use super::error::Error;
use crate::files::formats::{self, Document, ReadError, mine};
use crate::text::{Message, SystemError, Value, msg};

/// A file, a board code, a link, or `-` for standard input.
pub struct Source<'a>(pub &'a Path);

type Documents = Box<dyn Iterator<Item = Result<Document, ReadError>>>;

impl Source<'_> {
    fn is_standard_input(&self) -> bool {
        self.0.as_os_str() == "-"
    }

    /// Puts the input's name before what is wrong with it.
    pub fn blame(&self, cause: Message) -> Message {
        let file: Value = match self.is_standard_input() {
            true => msg!("cli-standard-input").into(),
            false => self.0.into(),
        };
        msg!("cli-in-file", file, cause)
    }

    pub fn error(&self, cause: Message) -> Error {
        Error::Input(self.blame(cause))
    }

    pub fn extension(&self) -> Cow<'_, str> {
        self.0.extension().unwrap_or_default().to_string_lossy()
    }

    pub fn open(&self) -> Result<Box<dyn Read>, Message> {
        let refusal = |error| msg!("cli-cannot-open", cause = &SystemError::from(error));
        Ok(match formats::code_in_place_of(self.0) {
            _ if self.is_standard_input() => Box::new(io::stdin()),
            Some(code) => Box::new(Cursor::new(code.to_owned())),
            _ => Box::new(File::open(self.0).map_err(refusal)?),
        })
    }

    pub fn document(&self) -> Result<Document, Message> {
        Ok(match self.is_standard_input() {
            true => formats::read_to_end(io::stdin(), "")?,
            false => formats::open(self.0)?,
        })
    }

    /// Each of a stream of `.mine` positions as it comes, or one whole document in any other form.
    pub fn documents(&self) -> Result<Documents, Message> {
        let mut tee = Tee { input: self.open()?, seen: Vec::new() };
        let is_stream = mine::is_likely(&mut tee) || tee.seen.is_empty();
        let input = Cursor::new(tee.seen).chain(tee.input);
        if !is_stream {
            return Ok(Box::new(once(formats::read_to_end(input, &self.extension()))));
        }
        // A named pipe may be held open, as standard input is.
        let is_live = self.is_standard_input() || !self.0.is_file();
        let positions = if is_live { mine::Reader::live(input) } else { mine::Reader::new(input) };
        Ok(Box::new(positions.map(|position| position.map(mine::single))))
    }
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
