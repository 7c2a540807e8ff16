//! Lines of text, however they were saved: UTF-8 or UTF-16, with any kind of line end.
//!
//! It never reads past the end of a line, so it can answer a bot that holds its pipe open.

use std::io::{BufReader, Read};

use super::error::{Flaw, Place, ReadError, unreadable};

/// Far longer than a row of 255 cells with spaces between them.
const MAX_LINE: usize = 10_000;
/// Each line takes this much more of the allowance, since it costs more time than its bytes do.
const BYTES_A_LINE: u64 = 64;
/// What a pipe holds, and more than the largest position.
const BUFFER: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

#[derive(Clone, Debug)]
pub struct TextLine {
    pub number: usize,
    pub text: String,
}

pub struct Lines<R> {
    input: BufReader<R>,
    longest_line: usize,
    /// How many more bytes may be read before the text is given up.
    allowance: u64,
    /// Bytes taken to tell the encoding and not yet used, last first.
    peeked: Vec<u8>,
    encoding: Option<Encoding>,
    after_carriage_return: bool,
    lines_read: usize,
    failed: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self::with_limit(reader, MAX_LINE)
    }

    pub fn with_limit(reader: R, longest_line: usize) -> Self {
        Self {
            longest_line,
            input: BufReader::with_capacity(BUFFER, reader),
            allowance: u64::MAX,
            peeked: Vec::new(),
            encoding: None,
            after_carriage_return: false,
            lines_read: 0,
            failed: false,
        }
    }

    /// Ends the text with an error, unless this is called again within so many bytes.
    pub fn allow(&mut self, bytes: u64) {
        self.allowance = bytes;
    }

    /// Whether more words have arrived already, so that their line can be waited for.
    pub fn has_more_at_hand(&self) -> bool {
        self.input.buffer().iter().any(|&byte| byte.is_ascii_alphanumeric() || byte == b'?')
    }

    pub fn has_failed(&self) -> bool {
        self.failed
    }

    fn byte(&mut self) -> Result<Option<u8>, ReadError> {
        let byte = match self.allowance.checked_sub(1) {
            Some(left) => {
                self.allowance = left;
                self.peeked
                    .pop()
                    .map(Ok)
                    .or_else(|| self.input.by_ref().bytes().next())
                    .transpose()
                    .map_err(unreadable)
            }
            None => Err(Place::Line(self.lines_read + 1).error(Flaw::EndlessJunk)),
        };
        self.failed = byte.is_err();
        byte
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
        let (mut units, mut overlong) = (Vec::new(), None);
        loop {
            let unit = match self.code_unit(encoding) {
                Ok(unit) => unit,
                Err(error) => return Err(overlong.unwrap_or(error)),
            };
            let completes_crlf =
                std::mem::replace(&mut self.after_carriage_return, unit == Some(13));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(10) if completes_crlf => {}
                None | Some(10 | 13) => break,
                Some(_) if units.len() == self.longest_line => {
                    overlong.get_or_insert_with(|| {
                        Place::Line(number).error(Flaw::LongLine { limit: units.len() })
                    });
                }
                Some(unit) => units.push(unit),
            }
        }
        self.lines_read = number;
        self.allowance = self.allowance.saturating_sub(BYTES_A_LINE);
        if let Some(error) = overlong {
            return Err(error);
        }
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

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<TextLine, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        // An overlong line is passed over, but any other error is the end.
        if self.failed { None } else { self.line().transpose() }
    }
}
