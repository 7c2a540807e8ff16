//! The ways to cut lines into cells.

use std::collections::BTreeSet;

use super::symbol::{Custom, Symbol};
use crate::files::formats::error::{Place, ReadError, printable};
use crate::files::formats::text::Line;
use crate::text::msg;

pub type Rows = Vec<Vec<Symbol>>;
type Alphabet = BTreeSet<Symbol>;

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

    fn pieces(self, text: &str) -> Vec<&str> {
        match self {
            Self::At(sign) => text.split(sign).collect(),
            Self::Words => text.split([' ', '\t', '|', ',']).filter(|it| !it.is_empty()).collect(),
            Self::Letters => text.matches(is_cell).collect(),
        }
    }

    fn cells(self, text: &str) -> Option<Vec<Symbol>> {
        match self {
            Self::At(sign) if !text.contains(sign) => None,
            Self::Letters if text.contains([',', ';', '|']) => None,
            _ => self.pieces(text).into_iter().map(Symbol::of_word).collect(),
        }
    }

    /// `None` if the lines are not written this way. An error if they are, but for one line.
    /// `neighbours` are the lines of words around them.
    pub fn rows(
        self,
        lines: &[Line],
        neighbours: &[Line],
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
        let rows: Rows =
            split.iter().filter(|it| is_row(&it.1)).flat_map(|it| it.1.clone()).collect();
        let alphabet: Alphabet = rows.iter().flatten().copied().collect();

        let slip = |line: &Line| {
            let pieces = self.pieces(&line.text);
            let is_odd = |it: &&str| Symbol::of_word(it).is_none_or(|it| is_foreign(it, &alphabet));
            let cause = match pieces.iter().copied().find(is_odd) {
                Some(odd) if pieces.len() == width => {
                    msg!("read-unknown-symbol", text = printable(odd.trim()))
                }
                _ => msg!("read-uneven-row", width, found = pieces.len()),
            };
            Some(Err(Place::Line(line.number).error(cause)))
        };
        for (index, (line, _)) in split.iter().enumerate().filter(|(_, (_, cells))| !is_row(cells))
        {
            let is_inside = (first..last).contains(&index);
            if !is_underline(&line.text, width, &alphabet)
                && (is_inside || self.resembles_row(&line.text, width, &alphabet))
            {
                return slip(line);
            }
        }
        match neighbours.iter().find(|line| self.resembles_row(&line.text, width, &alphabet)) {
            Some(line) => slip(line),
            None => Some(Ok((split[first].0.number, rows))),
        }
    }

    /// To pass over such a line would put a wall where the board goes on.
    fn resembles_row(self, text: &str, width: usize, alphabet: &Alphabet) -> bool {
        let start: Vec<Symbol> = letters(text).take(width).collect();
        let foreign = start.iter().filter(|&&symbol| is_foreign(symbol, alphabet)).count();
        let is_long = 2 * start.len() > width || start.iter().any(|symbol| symbol.is_digit());
        let pieces = if self == Self::Letters { Self::Words } else { self }.pieces(text);
        let symbols = pieces.iter().filter_map(|piece| Symbol::of_word(piece));
        let cells = symbols.filter(|&it| it != Symbol::Empty && !is_foreign(it, alphabet)).count();
        (is_long && 3 * foreign <= start.len())
            || (2 * cells >= width && 2 * cells > pieces.len())
            || is_drawn_alike(text, alphabet)
    }
}

fn is_cell(letter: char) -> bool {
    !" \t,;|\"".contains(letter)
}

fn letters(text: &str) -> impl Iterator<Item = Symbol> {
    text.chars().filter(|&letter| is_cell(letter)).map(Symbol::of_letter)
}

/// A sign that the other rows lack, and that is not always a cell, as `F` is.
fn is_foreign(symbol: Symbol, alphabet: &Alphabet) -> bool {
    let Symbol::Sign(sign) = symbol else { return false };
    let may_be_word = sign.is_alphabetic() && !sign.is_ascii_uppercase();
    let is_firm = !may_be_word && symbol.custom().is_some_and(Custom::is_firm);
    !is_firm && !alphabet.contains(&symbol)
}

/// Whether it is mostly digits and the signs of the other rows, however long it is.
fn is_drawn_alike(text: &str, alphabet: &Alphabet) -> bool {
    let signs = letters(text).filter(|it| !it.is_digit() && alphabet.contains(it)).count();
    let foreign = letters(text).filter(|&it| is_foreign(it, alphabet)).count();
    signs >= 2 && 2 * foreign <= letters(text).count()
}

/// An empty line, or dashes that are no row with a cell too many or too few.
fn is_underline(text: &str, width: usize, alphabet: &Alphabet) -> bool {
    let is_dash = |symbol| matches!(symbol, Symbol::Sign('-' | '_' | '=' | '+'));
    letters(text).all(is_dash)
        && (letters(text).count().abs_diff(width) > 1
            || letters(text).all(|it| is_foreign(it, alphabet)))
}

/// Cells that are told by their columns, since a blank is a space. The rows may differ in length.
pub fn by_columns(lines: &[Line], neighbours: &[Line]) -> Option<Rows> {
    const WIDEST_CELL: usize = 4;
    let alphabet: Alphabet = lines.iter().flat_map(|line| letters(&line.text)).collect();
    if neighbours.iter().any(|line| is_drawn_alike(&line.text, &alphabet)) {
        return None;
    }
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
