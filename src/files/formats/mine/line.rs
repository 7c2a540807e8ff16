//! What one line of `.mine` text is, or was meant to be.

use crate::engine::board::{BoardSpec, Cuts, Grid, Position, SpecError, Tile};
use crate::files::formats::error::{Place, ReadError, printable};
use crate::files::formats::text::Line;
use crate::text::msg;

/// The board, all covered, of a line such as `7x5x6` or `7x5x? cut top,left`.
pub fn header(line: &Line) -> Option<Result<Position, SpecError>> {
    let text = line.text.to_lowercase();
    let (measures, cuts) = match text.split_once("cut") {
        Some((measures, edges)) => (measures, edges.trim().replace('\t', " ").parse().ok()?),
        None => (&text[..], Cuts::NONE),
    };
    let (sides, total) = measures.trim_end().rsplit_once(is_times)?;
    let total = if total == "?" { None } else { Some(total.parse().ok()?) };
    // A date in a title has slashes, so here they do not separate measures.
    let size = BoardSpec::from_measures(&format!("{sides} 0")).filter(|_| !sides.contains('/'))?;
    Some(size.and_then(|spec| {
        Position::from_view(&Grid::filled(spec.size(), Tile::Covered), total, cuts)
    }))
}

fn is_times(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, 'x' | 'X' | '×')
}

/// Whether it has more than two measures, right or wrong. Two may head another form of grid.
pub fn is_own_header(line: &Line) -> bool {
    let measures = line.text.split(is_times).filter(|part| !part.is_empty());
    header(line).is_some() || (resembles_header(line) && measures.count() > 2)
}

/// Whether it has measures and nothing else, right or wrong: `4x2`, `4x2x-1` or `4x2xa`.
pub fn resembles_header(line: &Line) -> bool {
    let text = line.text.to_lowercase();
    let text = text.split(" cut ").next().unwrap_or_default().trim();
    let Some((width, rest)) = text.split_once(['x', '×']) else { return false };
    let is_one_word = !text.contains(char::is_whitespace) && text.is_ascii();
    width.trim().parse::<f64>().is_ok()
        && (is_one_word || !rest.contains(|c: char| c.is_alphabetic() && c != 'x'))
}

/// The second number of a faulty header, which is the best guess at how many rows follow.
pub fn claimed_height(line: &Line) -> usize {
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
fn letters(line: &Line) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(line.text.chars()).filter(|(_, letter)| !letter.is_whitespace())
}

pub fn is_row(line: &Line) -> bool {
    letters(line).all(|(_, letter)| tile(letter).is_some())
}

pub fn row(line: &Line, width: usize) -> Result<Vec<Tile>, ReadError> {
    let read = |(column, letter): (usize, char)| {
        tile(letter).ok_or_else(|| {
            Place::Column(line.number, column)
                .error(msg!("read-not-a-cell", letter = printable(&letter.to_string())))
        })
    };
    let tiles = letters(line).map(read).collect::<Result<Vec<_>, _>>()?;
    if tiles.len() != width {
        let end = line.text.trim_end().chars().count() + 1;
        let column = letters(line).nth(width).map_or(end, |(column, _)| column);
        let cause = msg!("read-row-length", width, found = tiles.len());
        return Err(Place::Column(line.number, column).error(cause));
    }
    Ok(tiles)
}

pub fn width(line: &Line) -> usize {
    letters(line).count()
}

/// A row, perhaps with a slip or two in it.
pub fn resembles_row(line: &Line) -> bool {
    let tiles: Vec<Tile> = letters(line).filter_map(|(_, letter)| tile(letter)).collect();
    let has_covered = tiles.iter().any(|tile| !matches!(tile, Tile::Open(_)));
    is_row(line) || (has_covered && 3 * tiles.len() >= 2 * width(line))
}

/// A row with `H` for covered, and with nothing between its cells. A first `H` may be a label.
pub fn has_own_letters(line: &Line) -> bool {
    resembles_row(line)
        && letters(line).skip(1).any(|(_, letter)| matches!(letter, 'H' | 'h'))
        && !line.text.contains([',', ';', '|'])
}

/// A row that cannot be a title, as `2025` and `Hmm?` can.
pub fn is_surely_row(line: &Line) -> bool {
    let has = |test: fn(&char) -> bool| line.text.chars().any(|letter| test(&letter));
    let is_mixed = has(char::is_ascii_digit) && has(|&c| c.is_ascii_alphabetic() || c == '?');
    is_row(line) && (is_mixed || (has(char::is_ascii_uppercase) && !has(char::is_ascii_lowercase)))
}
