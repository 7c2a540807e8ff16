//! The ways to cut lines into cells.

use super::symbol::Symbol;
use crate::formats::error::{Flaw, Place, ReadError};
use crate::formats::text::TextLine;

pub type Rows = Vec<Vec<Symbol>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splitting {
    /// A cell may be empty.
    At(char),
    Words,
    Letters,
}

impl Splitting {
    pub const ALL: [Self; 6] =
        [Self::At(','), Self::At(';'), Self::At('\t'), Self::At('|'), Self::Words, Self::Letters];

    fn cells(self, text: &str) -> Option<Vec<Symbol>> {
        match self {
            Self::At(sign) if !text.contains(sign) => None,
            Self::At(sign) => text.split(sign).map(Symbol::of_word).collect(),
            Self::Words => {
                let words = text.split([' ', '\t', '|', ',']).filter(|word| !word.is_empty());
                words.map(Symbol::of_word).collect()
            }
            Self::Letters if text.contains([',', ';', '|']) => None,
            Self::Letters => Some(letters(text).collect()),
        }
    }

    /// `None` if the lines are not written this way. An error if they are, but for one line.
    /// `neighbours` are the lines of words around them.
    pub fn rows(
        self,
        lines: &[TextLine],
        neighbours: &[TextLine],
    ) -> Option<Result<(usize, Rows), ReadError>> {
        let split: Vec<_> = lines.iter().map(|line| (line, self.cells(&line.text))).collect();
        let lengths = split.iter().filter_map(|(_, cells)| Some(cells.as_ref()?.len()));
        let mut lengths: Vec<usize> = lengths.filter(|&length| length > 0).collect();
        lengths.sort_unstable();
        let width = lengths.chunk_by(usize::eq).max_by_key(|same| same.len())?[0];
        let is_row =
            |cells: &Option<Vec<Symbol>>| cells.as_ref().is_some_and(|it| it.len() == width);
        let first = split.iter().position(|(_, cells)| is_row(cells))?;
        let last = split.iter().rposition(|(_, cells)| is_row(cells))?;
        let rows: Rows = split
            .iter()
            .map(|(_, cells)| cells)
            .filter(|it| is_row(it))
            .flatten()
            .cloned()
            .collect();
        let mut alphabet = rows.concat();
        alphabet.sort_unstable();
        alphabet.dedup();

        let slip = |line: &TextLine| {
            let found =
                self.cells(&line.text).map_or_else(|| self.pieces(&line.text), |it| it.len());
            let flaw = match letters(&line.text).find(|it| is_foreign(*it, &alphabet)) {
                Some(Symbol::Sign(sign)) if found == width => Flaw::UnknownSymbol(sign.into()),
                _ => Flaw::UnevenRow { width, found },
            };
            Some(Err(Place::Line(line.number).error(flaw)))
        };
        for (index, (line, _)) in split.iter().enumerate().filter(|(_, (_, cells))| !is_row(cells))
        {
            let is_inside = (first..last).contains(&index);
            if !is_underline(&line.text, width, &alphabet)
                && (is_inside || resembles_row(&line.text, width, &alphabet))
            {
                return slip(line);
            }
        }
        match neighbours.iter().find(|line| resembles_row(&line.text, width, &alphabet)) {
            Some(line) => slip(line),
            None => Some(Ok((split[first].0.number, rows))),
        }
    }

    fn pieces(self, text: &str) -> usize {
        match self {
            Self::At(sign) => text.split(sign).count(),
            Self::Words => text.split_whitespace().count(),
            Self::Letters => letters(text).count(),
        }
    }
}

fn letters(text: &str) -> impl Iterator<Item = Symbol> {
    text.chars().filter(|letter| !" \t,;|\"".contains(*letter)).map(Symbol::of_letter)
}

fn is_foreign(symbol: Symbol, alphabet: &[Symbol]) -> bool {
    matches!(symbol, Symbol::Sign(_)) && alphabet.binary_search(&symbol).is_err()
}

/// An empty line, or dashes that are no row with a cell too many or too few.
fn is_underline(text: &str, width: usize, alphabet: &[Symbol]) -> bool {
    let is_dash = |symbol| matches!(symbol, Symbol::Sign('-' | '_' | '=' | '+'));
    letters(text).all(is_dash)
        && (letters(text).count().abs_diff(width) > 1
            || letters(text).all(|it| is_foreign(it, alphabet)))
}

/// To pass over such a line would put a wall where the board goes on.
fn resembles_row(text: &str, width: usize, alphabet: &[Symbol]) -> bool {
    let start: Vec<Symbol> = letters(text).take(width).collect();
    let foreign = start.iter().filter(|&&symbol| is_foreign(symbol, alphabet)).count();
    let is_long = 2 * start.len() > width || start.iter().any(|symbol| symbol.is_digit());
    is_long && 3 * foreign <= start.len()
}

/// Cells that are told by their columns, since a blank is a space. The rows may differ in length.
pub fn by_columns(lines: &[TextLine]) -> Option<Rows> {
    const WIDEST_CELL: usize = 4;
    // Spaces at the ends are cells only where they make all the lines equally long.
    let mut lengths = lines.iter().map(|line| line.text.chars().count()).filter(|&it| it > 0);
    let is_filled_out = lengths.next().is_some_and(|first| lengths.all(|it| it == first));
    let texts = lines.iter().map(|it| if is_filled_out { &it.text } else { it.text.trim_end() });
    let texts: Vec<Vec<char>> = texts.map(|text| text.chars().collect()).collect();
    if texts.iter().flatten().any(|letter| ",;|\t".contains(*letter)) {
        return None;
    }
    let places =
        || texts.iter().flat_map(|text| (0..text.len()).filter(|&place| text[place] != ' '));
    let first = places().next()?;
    let pitch =
        (1..=WIDEST_CELL).rev().find(|&pitch| places().all(|it| it % pitch == first % pitch))?;
    let cells = |text: &Vec<char>| {
        text.iter().skip(first % pitch).step_by(pitch).map(|&it| Symbol::of_letter(it)).collect()
    };
    Some(texts.iter().map(cells).collect())
}
