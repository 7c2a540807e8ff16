//! The meanings that the symbols of a sheet may have together.

use std::collections::BTreeMap;

use super::oddity::{self, Oddity};
use super::sheet::Sheet;
use super::symbol::{Custom, Meaning, Symbol};
use crate::engine::board::{BoardSpec, Grid, Layout, Tile};
use crate::files::formats::error::{Place, ReadError, printable};
use crate::text::msg;

/// Covered, blank, a flag, a question mark, and two kinds of mine.
const MOST_SYMBOLS: usize = 6;
/// A letter that is used less than this is taken for a slip of the finger.
const FEWEST_USES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Legend {
    pub meanings: Vec<(Symbol, Meaning)>,
    pub oddity: Oddity,
}

impl Legend {
    pub fn meaning(&self, symbol: Symbol) -> Option<Meaning> {
        self.meanings.iter().find(|&&(own, _)| own == symbol).map(|&(_, meaning)| meaning)
    }

    pub fn tiles(&self, symbols: &Grid<Symbol>) -> Grid<Tile> {
        Grid::from_fn(symbols.size(), |cell| match symbols[cell] {
            Symbol::Digit(number) => Tile::Open(number),
            symbol => self.meaning(symbol).map_or(Tile::Covered, Meaning::tile),
        })
    }

    /// Whether another symbol has the meaning already, where one of the two need not.
    fn is_taken(&self, symbol: Symbol, meaning: Meaning) -> bool {
        // `.mine` text has `M` beside `H`.
        let is_firm = |symbol: Symbol| {
            symbol.custom().is_some_and(Custom::is_firm)
                || (meaning == Meaning::Covered && matches!(symbol, Symbol::Sign('M' | 'm')))
        };
        let mut alike = self.meanings.iter().filter(|&&(_, own)| own == meaning);
        alike.any(|&(other, _)| !(is_firm(symbol) && is_firm(other)))
    }
}

fn census(sheet: &Sheet) -> BTreeMap<Symbol, usize> {
    let mut uses = BTreeMap::new();
    for &symbol in sheet.symbols.rows().flatten() {
        *uses.entry(symbol).or_default() += 1;
    }
    uses
}

/// None for a sheet that is no grid of Minesweeper at all, and an error for one that nearly is.
pub fn legends(sheet: &Sheet) -> Result<Vec<Legend>, ReadError> {
    let uses = census(sheet);
    let mut symbols: Vec<Symbol> = uses.keys().copied().filter(|it| !it.is_digit()).collect();
    let has_numbers = uses.keys().any(|symbol| matches!(symbol, Symbol::Digit(1..)));
    let is_stated = sheet.statement.fits(sheet.symbols.size());
    if symbols.len() > MOST_SYMBOLS || !(is_stated || (has_numbers && !symbols.is_empty())) {
        return Ok(Vec::new());
    }
    // What is known goes first, so that an unknown symbol gets only a meaning that is left.
    symbols.sort_by_key(|it| (it.custom().is_none(), !it.custom().is_some_and(Custom::is_firm)));
    let has_h = uses.contains_key(&Symbol::Sign('H'));
    let mut legends = vec![Legend::default()];
    for symbol in symbols {
        let custom = symbol.custom();
        let is_strict = custom.is_none();
        let is_letter = matches!(symbol, Symbol::Sign(sign) if sign.is_ascii_alphabetic());
        let is_slip = is_strict && is_letter && uses[&symbol] < FEWEST_USES;
        let mut longer = Vec::new();
        for legend in legends.iter().filter(|_| !is_slip) {
            for (meaning, mut oddity) in options(custom) {
                let is_second_zero =
                    meaning == Meaning::Blank && uses.contains_key(&Symbol::Digit(0));
                if is_second_zero || legend.is_taken(symbol, meaning) {
                    if is_strict || has_h {
                        continue;
                    }
                    oddity += oddity::TWO_SYMBOLS_ALIKE;
                }
                let meanings = [&legend.meanings[..], &[(symbol, meaning)]].concat();
                longer.push(Legend { meanings, oddity: legend.oddity + oddity });
            }
        }
        if longer.is_empty() {
            let row = sheet.symbols.cells_where(|&own| own == symbol).next().map_or(0, |it| it.y);
            let place = Place::Row { grid: sheet.first_line, row: usize::from(row) + 1 };
            return Err(
                place.error(msg!("read-unknown-symbol", text = printable(&symbol.to_string())))
            );
        }
        legends = longer;
    }
    if sheet.is_by_columns {
        let is_sound = |&(it, meaning): &(Symbol, Meaning)| {
            (it == Symbol::Empty) == (meaning == Meaning::Blank)
        };
        let has_spaces = uses.contains_key(&Symbol::Empty) && !uses.contains_key(&Symbol::Digit(0));
        legends.retain(|legend| {
            has_spaces && legend.meanings.len() > 1 && legend.meanings.iter().all(is_sound)
        });
    }
    Ok(legends)
}

fn options(custom: Option<Custom>) -> Vec<(Meaning, Oddity)> {
    let costing =
        |meanings: &[Meaning], oddity| meanings.iter().map(|&it| (it, oddity)).collect::<Vec<_>>();
    match custom {
        Some(Custom { usual, rare }) => {
            [costing(usual, 0), costing(rare, oddity::RARE_MEANING)].concat()
        }
        None => costing(&[Meaning::Covered, Meaning::Blank, Meaning::Flag], oddity::UNKNOWN_SYMBOL),
    }
}

/// A layout drawn with no numbers: a few of `*`, `x` or `1` on a ground of `.` or `0`.
pub fn bare_layout(sheet: &Sheet) -> Option<Layout> {
    let size = sheet.symbols.size();
    let mut uses: Vec<(Symbol, usize)> = census(sheet).into_iter().collect();
    uses.sort_by_key(|&(_, count)| count);
    let [(mine, mines), (ground, _)] = uses[..] else { return None };
    let may_mean =
        |symbol: Symbol, meaning| symbol.custom().is_some_and(|it| it.usual.contains(&meaning));
    let is_drawn = match mine {
        Symbol::Digit(digit) => digit == 1 && ground == Symbol::Digit(0),
        Symbol::Sign('F' | 'f' | '🚩') => false,
        _ => {
            may_mean(mine, Meaning::Flag)
                && (ground == Symbol::Digit(0) || may_mean(ground, Meaning::Blank))
        }
    };
    let is_sizeable = size.width.min(size.height) > 2 || sheet.statement.fits(size);
    if !is_drawn || !is_sizeable || sheet.is_by_columns {
        return None;
    }
    let total = sheet.statement.total_for(size).unwrap_or(mines);
    let spec = BoardSpec::new(size.width.into(), size.height.into(), total).ok()?;
    Layout::new(spec, sheet.symbols.cells_where(|&symbol| symbol == mine)).ok()
}
