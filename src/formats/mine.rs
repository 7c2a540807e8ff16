//! `.mine`: a position as text.
//!
//! ```text
//! 4x2x2      width, height and all the mines
//! 1FHH       0 to 8 are open, H is covered, F is flagged
//! 112H
//! ```

use std::io::BufRead;
use std::str::FromStr;

use super::error::{Flaw, Place, ReadError};
use super::text::{Lines, TextLine};
use crate::board::{BoardSpec, Cell, Position, SpecError, Tile};

/// Reads one position after another, and goes on after one that is faulty.
pub struct Reader<R> {
    lines: Lines<R>,
    /// A header that turned up where a row was due.
    pending: Option<TextLine>,
    /// The lines that are left of a faulty position.
    rows_to_skip: usize,
    /// The board just read, for as long as a further row would be a fault.
    finished: Option<BoardSpec>,
    answered: bool,
}

impl<R: BufRead> Reader<R> {
    pub fn new(reader: R) -> Self {
        let lines = Lines::new(reader);
        Self { lines, pending: None, rows_to_skip: 0, finished: None, answered: false }
    }

    fn filled_line(&mut self) -> Result<Option<TextLine>, ReadError> {
        let is_blank =
            |line: &Result<TextLine, _>| line.as_ref().is_ok_and(|l| l.text.trim().is_empty());
        self.pending.take().map(Ok).or_else(|| self.lines.find(|line| !is_blank(line))).transpose()
    }

    fn position(&mut self) -> Result<Option<Position>, ReadError> {
        while let Some(line) = self.filled_line()? {
            let skipping = self.rows_to_skip > 0 && is_row(&line);
            self.rows_to_skip = self.rows_to_skip.saturating_sub(1);
            if skipping {
                continue;
            }
            let place = Place::Line(line.number);
            let finished = self.finished.take();
            if let Some(spec) = finished.filter(|&spec| row(&line, spec).is_ok())
                && header(&line).is_none()
            {
                return Err(place.error(Flaw::TooManyRows { height: spec.height() }));
            }
            if let Some(spec) = header(&line) {
                return self.rows(spec.map_err(|error| place.error(error))?, place).map(Some);
            }
        }
        if self.answered {
            return Ok(None);
        }
        Err(Place::Anywhere.error(Flaw::NoPosition))
    }

    fn rows(&mut self, spec: BoardSpec, header_place: Place) -> Result<Position, ReadError> {
        let mut position = Position::covered(spec);
        for y in 0..spec.height() {
            let cut_short =
                || header_place.error(Flaw::TooFewRows { height: spec.height(), found: y });
            self.rows_to_skip = 0;
            let line = self.filled_line()?.ok_or_else(cut_short)?;
            if !is_row(&line) && (header(&line).is_some() || line.text.trim().starts_with("```")) {
                self.pending = Some(line);
                return Err(cut_short());
            }
            self.rows_to_skip = spec.height() - y - 1;
            for (x, tile) in row(&line, spec)?.into_iter().enumerate() {
                position.set(Cell::new(x as u8, y as u8), tile);
            }
        }
        self.finished = Some(spec);
        Ok(position)
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Position, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let position = self.position().transpose();
        self.answered = true;
        position
    }
}

fn header(line: &TextLine) -> Option<Result<BoardSpec, SpecError>> {
    // A date in a title has slashes, so here they do not separate measures.
    BoardSpec::from_measures(&line.text).filter(|_| !line.text.contains('/'))
}

fn tile(letter: char) -> Option<Tile> {
    match letter.to_ascii_uppercase() {
        digit @ '0'..='8' => Some(Tile::Open(digit as u8 - b'0')),
        'H' | '?' | 'M' => Some(Tile::Covered),
        'F' => Some(Tile::Flagged),
        _ => None,
    }
}

/// The letters of a line, each with its column.
fn letters(line: &TextLine) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(line.text.chars()).filter(|(_, letter)| !letter.is_whitespace())
}

fn is_row(line: &TextLine) -> bool {
    letters(line).all(|(_, letter)| tile(letter).is_some())
}

fn row(line: &TextLine, spec: BoardSpec) -> Result<Vec<Tile>, ReadError> {
    let read = |(column, letter): (usize, char)| {
        tile(letter).ok_or_else(|| Place::Column(line.number, column).error(Flaw::NotACell(letter)))
    };
    let tiles = letters(line).map(read).collect::<Result<Vec<_>, _>>()?;
    if tiles.len() != spec.width() {
        let end = line.text.trim_end().chars().count() + 1;
        let column = letters(line).nth(spec.width()).map_or(end, |(column, _)| column);
        let flaw = Flaw::RowLength { width: spec.width(), found: tiles.len() };
        return Err(Place::Column(line.number, column).error(flaw));
    }
    Ok(tiles)
}

/// Reads the first position, and refuses a text that holds a fault anywhere.
pub fn read(bytes: &[u8]) -> Result<Position, ReadError> {
    let mut positions = Reader::new(bytes);
    let first = positions.next().unwrap_or_else(|| Err(Place::Anywhere.error(Flaw::NoPosition)))?;
    positions.try_for_each(|later| later.map(drop))?;
    Ok(first)
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "3x2x2\n1FH\n12H\n";

    fn all(text: &str) -> Vec<String> {
        let show = |read: Result<Position, ReadError>| {
            read.map_or_else(|e| e.to_string(), |p| p.to_string())
        };
        Reader::new(text.as_bytes()).map(show).collect()
    }

    #[test]
    fn text_as_people_type_and_save_it_reads_like_a_clean_file() {
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let forms: [Vec<u8>; 11] = [
            "3x2x2\r\n1FH\r\n12H".into(),
            "3x2x2\r1FH\r12H\r".into(),
            "\u{FEFF}3X2X2\n1fh\n12?\n".into(),
            "3 × 2 × 2\n\n  1 F M\n\t1\u{A0}2 H \n\n".into(),
            "3 2 2\n1 F H\n1 2 H\n".into(),
            "Stuck on 12/25/2026\n12/25/2026\n```text\n3x2x2\n1FH\n12H\n```\nThanks!".into(),
            b"3\xD72\xD72\n1FH\n12H\n".into(),
            utf16("\u{FEFF}3×2×2\r\n1FH\r\n12H\r\n", u16::to_le_bytes),
            utf16("\u{FEFF}3x2x2\n1FH\n12H", u16::to_be_bytes),
            utf16(CLEAN, u16::to_le_bytes),
            utf16(CLEAN, u16::to_be_bytes),
        ];
        for form in forms {
            assert_eq!(read(&form).map(|p| p.to_string()).as_deref(), Ok(CLEAN), "{form:?}");
        }
    }

    #[test]
    fn a_fault_gives_its_place_and_cause() {
        let cases = [
            ("3x2x2\n1FH\n1 Z H", "line 3, column 3: 'Z' is not a cell"),
            ("3x2x2\n1F\u{1B}\n12H", "line 2, column 3: '\\u{1b}' is not a cell"),
            ("3x2x2\n1F\n12H", "line 2, column 3: the row has 2 cells, but the header gives 3"),
            ("3x2x2\n1FHH\n12H", "line 2, column 4: the row has 4 cells"),
            ("3x2x2\n1FH\n", "line 1: the header gives 2 rows, but the position ends after 1"),
            ("3x2x2\n1FH\n12H\nHHH", "line 4: the header gives 2 rows, but there are more"),
            ("3x2x6\nHHH\nHHH", "line 1: a board of 6 cells holds at most 5 mines, not 6"),
            ("1FH\n12H", "no position found"),
            ("", "no position found"),
        ];
        for (text, start) in cases {
            let error = text.parse::<Position>().unwrap_err().to_string();
            assert!(error.starts_with(start), "{text:?} gave {error}");
        }
    }

    #[test]
    fn each_faulty_position_gives_one_error_and_later_ones_are_still_read() {
        for faulty in ["3x3x1\nHZH\n1 1 0\nHHH\n", "3x3x1\nHHH\n", "300x1x1\nHHH\n"] {
            let answers = all(&format!("{faulty}{CLEAN}"));
            assert_eq!(answers[1..], [CLEAN], "{faulty}");
        }
    }

    #[test]
    fn an_endless_line_is_refused_at_once() {
        let endless = std::io::BufReader::new(std::io::repeat(b'H'));
        let answers: Vec<_> = Reader::new(endless).collect();
        assert_eq!(answers, [Err(Place::Line(1).error(Flaw::LongLine { limit: 10_000 }))]);
    }
}
