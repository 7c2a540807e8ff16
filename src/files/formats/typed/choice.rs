//! Chooses among all the readings of a text, or says how the best of them differ.

use super::legend::Legend;
use super::oddity::{self, Oddity, TOO_CLOSE};
use super::sheet::Sheet;
use super::symbol::{Meaning, Symbol};
use crate::engine::board::{Cell, Cuts, Grid, Position, SpecError, Tile};
use crate::files::formats::document::MOST_READINGS;
use crate::files::formats::{Document, Reading, printable};
use crate::text::{Message, Value, msg};

/// Each may take the solver some milliseconds.
const MOST_TRIED: usize = 48;
/// With fewer mines, a position may fit a solved board by chance.
const FEWEST_MINES_SOLVED: usize = 3;

struct Attempt<'a> {
    sheet: &'a Sheet,
    legend: Legend,
    tiles: Grid<Tile>,
    oddity: Oddity,
    is_possible: bool,
}

/// `None` if there is no reading. It is an error if the best cannot hold the total that is stated.
pub fn choose(mut options: Vec<(&Sheet, Legend)>) -> Option<Result<Document, SpecError>> {
    options.sort_by_key(|(sheet, legend)| sheet.oddity + legend.oddity);
    let mut attempts = Vec::new();
    let mut least = Oddity::MAX;
    // A solved board is so strong a sign that it makes up for a rare meaning.
    let is_in_reach = |oddity, least: Oddity| oddity <= least.saturating_add(oddity::RARE_MEANING);
    for (sheet, legend) in options.into_iter().take(MOST_TRIED) {
        if !is_in_reach(sheet.oddity + legend.oddity, least) {
            break;
        }
        if let Some(mut attempt) = Attempt::new(sheet, legend)
            && is_in_reach(attempt.oddity, least)
        {
            let of_numbers = oddity::of_numbers(&attempt.tiles);
            attempt.oddity += of_numbers;
            attempt.is_possible = of_numbers < oddity::IMPOSSIBLE;
            least = least.min(attempt.oddity);
            attempts.push(attempt);
        }
    }
    attempts.sort_by_key(|attempt| attempt.oddity);
    attempts.retain(|attempt| is_in_reach(attempt.oddity, least));
    let first_line = attempts.first()?.sheet.first_line;
    let is_one_grid = attempts.iter().all(|attempt| attempt.sheet.first_line == first_line);
    let solved = attempts.iter().find_map(|attempt| attempt.position().ok()?.layout());
    if let Some(layout) =
        solved.filter(|it| is_one_grid && it.spec().mines() >= FEWEST_MINES_SOLVED)
    {
        return Some(Ok(Document::Board { layout, start: None }));
    }

    let mut best: Vec<Attempt> = Vec::new();
    for attempt in attempts.into_iter().filter(|attempt| attempt.oddity <= least + TOO_CLOSE) {
        if best.len() < MOST_READINGS && best.iter().all(|it| it.tiles != attempt.tiles) {
            best.push(attempt);
        }
    }
    if best.iter().all(|attempt| !attempt.is_possible) {
        best.truncate(1);
    }
    let reading =
        |own: &Attempt| Ok(Reading { board: own.position()?, difference: own.difference(&best) });
    Some(match &best[..] {
        [only] => only.position().map(Document::of),
        _ => best.iter().map(reading).collect::<Result<_, _>>().map(Document::Ambiguous),
    })
}

impl<'a> Attempt<'a> {
    /// With all that counts against it, short of asking the solver.
    fn new(sheet: &'a Sheet, legend: Legend) -> Option<Self> {
        let tiles = legend.tiles(&sheet.symbols);
        let mut oddity = sheet.oddity + legend.oddity + oddity::of_flags(&tiles);
        if has_blank_by_covered(&sheet.symbols, &tiles) {
            // There it is more likely a row that is too short.
            if sheet.is_by_columns {
                return None;
            }
            oddity += oddity::BLANK_BY_COVERED;
        }
        Some(Self { sheet, legend, tiles, oddity, is_possible: true })
    }

    fn position(&self) -> Result<Position, SpecError> {
        let total = self.sheet.statement.total_for(self.tiles.size());
        Position::from_view(&self.tiles, total, Cuts::NONE)
    }

    fn difference(&self, all: &[Self]) -> Message {
        let place = |it: &Self| (it.sheet.first_line, it.tiles.size());
        let (line, size) = place(self);
        let is_elsewhere = all.iter().any(|other| place(other) != place(self));
        let grid = msg!("reading-grid", width = size.width, height = size.height, line);
        let is_disputed = |&&(symbol, meaning): &&(Symbol, Meaning)| {
            all.iter().any(|other| other.legend.meaning(symbol).is_some_and(|it| it != meaning))
        };
        let mut clauses: Vec<Message> =
            self.legend.meanings.iter().filter(is_disputed).map(say).collect();
        if is_elsewhere || clauses.is_empty() {
            clauses.insert(0, grid);
        }
        msg!("reading-clauses", clauses = Value::list(clauses))
    }
}

fn say(&(symbol, meaning): &(Symbol, Meaning)) -> Message {
    let symbol = match symbol {
        Symbol::Empty => msg!("reading-empty-cell"),
        _ => msg!("reading-symbol", text = printable(&symbol.to_string())),
    };
    match meaning {
        Meaning::Covered => msg!("reading-covered", symbol),
        Meaning::Blank => msg!("reading-blank", symbol),
        Meaning::Flag => msg!("reading-flag", symbol),
    }
}

/// A game opens all that touches a blank. A typed `0` is taken as it is.
fn has_blank_by_covered(symbols: &Grid<Symbol>, tiles: &Grid<Tile>) -> bool {
    let is_closed = |cell: Cell| !matches!(tiles[cell], Tile::Open(_));
    let mut blanks = tiles.cells_where(|&tile| tile == Tile::Open(0));
    blanks.any(|cell| !symbols[cell].is_digit() && tiles.size().neighbours(cell).any(is_closed))
}
