//! Text, however it was saved: in any encoding, with any kind of line end.

use std::borrow::Cow;
use std::io::{BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::{Place, ReadError, ReadErrorKind, unreadable};
use crate::text::msg;

/// Far longer than a row of 255 cells with spaces between them.
const MAX_LINE: usize = 10_000;
/// Each line takes this much more of the allowance, since it costs more time than its bytes do.
const BYTES_A_LINE: u64 = 64;
/// What a pipe holds, and more than the largest position.
const BUFFER: usize = 1 << 18;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    marked(bytes).unwrap_or_else(|| guessed(bytes)).decode(bytes).0
}

/// By a byte-order mark, or by the zero in the first letter of UTF-16 that has none.
fn marked(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
    }
}

fn guessed(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // A name is too short for the detector without a region. Chinese has its high bytes in pairs,
    // where two accents in a Western name are followed by more of the word.
    let is_chinese = bytes.windows(2).enumerate().any(|(at, pair)| {
        !pair.iter().any(u8::is_ascii) && !bytes.get(at + 2).is_some_and(u8::is_ascii_lowercase)
    });
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(if is_chinese { b"cn" } else { b"de" }), Utf8Detection::Deny)
}

/// Whether it is a control character that no text holds. Escape starts a colour in a terminal,
/// and Ctrl-Z ends a file from DOS.
pub fn is_binary(letter: char) -> bool {
    letter.is_ascii_control() && !letter.is_whitespace() && !matches!(letter, '\u{1A}' | '\u{1B}')
}

#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

/// It never reads past the end of a line, so it can answer a bot that holds its pipe open.
pub struct Lines<R> {
    input: BufReader<R>,
    longest_line: usize,
    /// How many more bytes may be read before the text is given up.
    allowance: u64,
    /// Bytes taken to tell the encoding and not yet used, last first.
    peeked: Vec<u8>,
    /// `None` for text in bytes, whose encoding is told line by line.
    utf16: Option<&'static Encoding>,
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
            utf16: None,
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

    /// Passes over blank lines.
    pub fn next_filled(&mut self) -> Option<Result<Line, ReadError>> {
        self.find(|line| !line.as_ref().is_ok_and(|line| line.text.trim().is_empty()))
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
            None => Err(ReadErrorKind::TooLarge
                .at(Place::Line(self.lines_read + 1), msg!("read-endless-junk"))),
        };
        self.failed = byte.is_err();
        byte
    }

    fn code_unit(&mut self) -> Result<Option<u16>, ReadError> {
        let Some(first) = self.byte()? else { return Ok(None) };
        let Some(encoding) = self.utf16 else { return Ok(Some(first.into())) };
        let join = if encoding == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
        Ok(self.byte()?.map(|second| join([first, second])))
    }

    fn line(&mut self) -> Result<Option<Line>, ReadError> {
        if self.lines_read == 0 {
            let start: Vec<u8> = [self.byte()?, self.byte()?].into_iter().flatten().collect();
            self.utf16 = marked(&start);
            self.peeked.extend(start.iter().rev());
        }
        let number = self.lines_read + 1;
        let mut units = Vec::new();
        let mut overlong = None;
        loop {
            let unit = self.code_unit().map_err(|error| overlong.take().unwrap_or(error))?;
            let completes_crlf =
                std::mem::replace(&mut self.after_carriage_return, unit == Some(13));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(10) if completes_crlf => {}
                None | Some(10 | 13) => break,
                Some(_) if units.len() == self.longest_line => {
                    overlong.get_or_insert_with(|| {
                        ReadErrorKind::TooLarge
                            .at(Place::Line(number), msg!("read-long-line", limit = units.len()))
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
        let text = if self.utf16.is_some() {
            String::from_utf16_lossy(&units)
        } else {
            let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
            guessed(&bytes).decode(&bytes).0.into_owned()
        };
        // Byte-order marks turn up in mid-file when files are joined.
        Ok(Some(Line { number, text: text.replace(['\u{FEFF}', '\u{200B}', '\u{1A}'], "") }))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        // An overlong line is passed over, but any other error is the end.
        if self.failed { None } else { self.line().transpose() }
    }
}
