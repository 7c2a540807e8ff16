//! Lines of text, however they were saved: UTF-8 or UTF-16, with any kind of line end.
//!
//! It never reads past the end of a line, so it can answer a bot that holds its pipe open.

use std::io::{BufRead, Bytes};

use super::error::{Flaw, Place, ReadError, unreadable};

/// Far longer than a row of 255 cells with spaces between them.
const MAX_LINE: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

pub struct TextLine {
    pub number: usize,
    pub text: String,
}

pub struct Lines<R> {
    bytes: Bytes<R>,
    longest_line: usize,
    /// Bytes taken to tell the encoding and not yet used, last first.
    peeked: Vec<u8>,
    encoding: Option<Encoding>,
    after_carriage_return: bool,
    lines_read: usize,
    failed: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self::with_limit(reader, MAX_LINE)
    }

    pub fn with_limit(reader: R, longest_line: usize) -> Self {
        Self {
            longest_line,
            bytes: reader.bytes(),
            peeked: Vec::new(),
            encoding: None,
            after_carriage_return: false,
            lines_read: 0,
            failed: false,
        }
    }

    fn byte(&mut self) -> Result<Option<u8>, ReadError> {
        self.peeked.pop().map(Ok).or_else(|| self.bytes.next()).transpose().map_err(unreadable)
    }

    fn encoding(&mut self) -> Result<Encoding, ReadError> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        let start = [self.byte()?, self.byte()?];
        self.peeked.extend(start.iter().rev().flatten());
        Ok(*self.encoding.insert(match start {
            [Some(0xFF), Some(0xFE)] | [Some(1..), Some(0)] => {
                Encoding::Utf16 { big_endian: false }
            }
            [Some(0xFE), Some(0xFF)] | [Some(0), Some(1..)] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        }))
    }

    fn code_unit(&mut self, encoding: Encoding) -> Result<Option<u16>, ReadError> {
        let Some(first) = self.byte()? else { return Ok(None) };
        Ok(match encoding {
            Encoding::Utf8 => Some(first.into()),
            Encoding::Utf16 { big_endian } => {
                let join = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                self.byte()?.map(|second| join([first, second]))
            }
        })
    }

    fn line(&mut self) -> Result<Option<TextLine>, ReadError> {
        let encoding = self.encoding()?;
        let number = self.lines_read + 1;
        let mut units = Vec::new();
        loop {
            let unit = self.code_unit(encoding)?;
            let completes_crlf =
                std::mem::replace(&mut self.after_carriage_return, unit == Some(13));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(10) if completes_crlf => {}
                None | Some(10 | 13) => break,
                Some(_) if units.len() == self.longest_line => {
                    return Err(Place::Line(number).error(Flaw::LongLine { limit: units.len() }));
                }
                Some(unit) => units.push(unit),
            }
        }
        self.lines_read = number;
        let text = match encoding {
            // What is not UTF-8 is most likely Windows-1252, which agrees with Latin-1 on `×`.
            Encoding::Utf8 => String::from_utf8(units.iter().map(|&unit| unit as u8).collect())
                .unwrap_or_else(|_| units.iter().map(|&unit| char::from(unit as u8)).collect()),
            Encoding::Utf16 { .. } => String::from_utf16_lossy(&units),
        };
        // Byte-order marks turn up in mid-file when files are joined.
        Ok(Some(TextLine { number, text: text.replace(['\u{FEFF}', '\u{200B}', '\u{1A}'], "") }))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<TextLine, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let line = self.line();
        self.failed = line.is_err();
        line.transpose()
    }
}
