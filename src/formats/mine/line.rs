//! What one line of `.mine` text is, or was meant to be.

use crate::board::{BoardSpec, SpecError, Tile};
use crate::formats::error::{Flaw, Place, ReadError};
use crate::formats::text::TextLine;

pub fn header(line: &TextLine) -> Option<Result<BoardSpec, SpecError>> {
    // A date in a title has slashes, so here they do not separate measures.
    BoardSpec::from_measures(&line.text).filter(|_| !line.text.contains('/'))
}

/// Whether it has measures and nothing else, right or wrong: `4x2`, `4x2x-1` or `4x2xa`.
pub fn resembles_header(line: &TextLine) -> bool {
    let text = line.text.trim();
    let Some((width, rest)) = text.split_once(['x', 'X', '×']) else { return false };
    let is_one_word = !text.contains(char::is_whitespace) && text.is_ascii();
    width.trim().parse::<f64>().is_ok()
        && (is_one_word || !rest.contains(|c: char| c.is_alphabetic() && !"xX".contains(c)))
}

/// The second number of a faulty header, which is the best guess at how many rows follow.
pub fn claimed_height(line: &TextLine) -> usize {
    let mut numbers = line.text.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
    numbers.nth(1).and_then(|height| height.parse().ok()).unwrap_or(0)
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

pub fn is_row(line: &TextLine) -> bool {
    letters(line).all(|(_, letter)| tile(letter).is_some())
}

pub fn row(line: &TextLine, spec: BoardSpec) -> Result<Vec<Tile>, ReadError> {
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

pub fn width(line: &TextLine) -> usize {
    letters(line).count()
}

/// A row, perhaps with a slip or two in it.
pub fn resembles_row(line: &TextLine) -> bool {
    let tiles: Vec<Tile> = letters(line).filter_map(|(_, letter)| tile(letter)).collect();
    let has_covered = tiles.iter().any(|tile| !matches!(tile, Tile::Open(_)));
    is_row(line) || (has_covered && 3 * tiles.len() >= 2 * width(line))
}

/// A row that cannot be a title, as `2025` and `Hmm?` can.
pub fn is_surely_row(line: &TextLine) -> bool {
    let has = |test: fn(&char) -> bool| line.text.chars().any(|letter| test(&letter));
    let is_mixed = has(char::is_ascii_digit) && has(|&c| c.is_ascii_alphabetic() || c == '?');
    is_row(line) && (is_mixed || (has(char::is_ascii_uppercase) && !has(char::is_ascii_lowercase)))
}
