//! Each way to see a passage as a rectangle of symbols.

use super::labels::{
    SURELY_LABELS, is_rule, unframed, without_empty_heading, without_row_labels, without_ruler,
};
use super::oddity::{self, Oddity};
use super::passage::Passage;
use super::split::{Rows, Splitting, by_columns};
use super::statement::Statement;
use super::symbol::Symbol;
use crate::engine::board::{BoardSpec, Cell, Grid};
use crate::files::formats::error::{Place, ReadError};
use crate::files::formats::text::Line;
use crate::text::msg;

#[derive(Clone, Debug)]
pub struct Sheet {
    pub symbols: Grid<Symbol>,
    pub first_line: usize,
    pub statement: Statement,
    /// Its empty cells are spaces that were never typed, or that may be only for layout.
    pub is_by_columns: bool,
    pub oddity: Oddity,
}

/// What has been taken off a passage, and what that says of the rest.
#[derive(Clone, Copy)]
struct Framing {
    statement: Statement,
    /// How many columns have labels.
    columns: Option<usize>,
    has_row_labels: bool,
    oddity: Oddity,
}

impl Framing {
    fn odder(self, by: Oddity) -> Self {
        Self { oddity: self.oddity + by, ..self }
    }
}

#[derive(Default)]
pub struct Sheets {
    pub found: Vec<Sheet>,
    /// Why the likeliest way that failed did.
    pub fault: Option<ReadError>,
}

impl Sheets {
    pub fn of(passage: &Passage) -> Self {
        let mut sheets = Self::default();
        let oddity = if passage.is_piece { oddity::PIECE } else { 0 };
        let plain =
            Framing { statement: passage.statement, columns: None, has_row_labels: false, oddity };
        let mut lines = &passage.lines[..];
        let first = lines.iter().position(|line| !line.text.trim().is_empty()).unwrap_or(0);
        let heading = Statement::bare_numbers(&lines[first].text, lines[first].number);
        let mut unheaded = plain;
        if let Some((rows, columns)) = without_ruler(lines) {
            sheets.add_rows(rows, passage, Framing { columns: Some(columns), ..plain });
            unheaded = plain.odder(labels_as_cells(columns));
        }
        sheets.add_rows(lines, passage, unheaded);
        if let Some(statement) = heading.filter(|_| plain.statement.header_line.is_none()) {
            lines = &lines[first + 1..];
            sheets.add_rows(lines, passage, Framing { statement, ..plain });
        }
        sheets
    }

    fn fail(&mut self, fault: ReadError) {
        self.fault.get_or_insert(fault);
    }

    fn add_rows(&mut self, lines: &[Line], passage: &Passage, framing: Framing) {
        let rows = without_empty_heading(lines).iter().filter(|line| !is_rule(&line.text));
        let rows = unframed(rows.cloned().collect());
        let mut unlabelled = framing;
        if let Some(bare) = without_row_labels(&rows, framing.columns.is_some()) {
            unlabelled = framing.odder(labels_as_cells(bare.len()));
            let labelled = Framing { has_row_labels: true, ..framing };
            let earlier = self.fault.clone();
            self.add_cells(&bare, passage, labelled);
            self.add_cells(&unframed(bare), passage, labelled);
            // A few digits may count by chance, so a fault is told of the rows as they stand.
            if framing.columns.is_none() && rows.len() < SURELY_LABELS {
                self.fault = earlier;
            }
        }
        self.add_cells(&rows, passage, unlabelled);
    }

    fn add_cells(&mut self, lines: &[Line], passage: &Passage, framing: Framing) {
        // Rows that stand apart all do, or else the empty lines are rows or part two grids.
        let is_filled = |&index: &usize| !lines[index].text.trim_matches(' ').is_empty();
        let filled: Vec<usize> = (0..lines.len()).filter(is_filled).collect();
        let is_even = filled.windows(3).all(|it| it[1] - it[0] == it[2] - it[1]);
        let spaced = if is_even { framing } else { framing.odder(oddity::UNEVEN_GAPS) };
        for splitting in Splitting::ALL {
            match splitting.rows(lines, &passage.neighbours) {
                Some(Ok((line, rows))) => self.add_trimmed(rows, line, false, spaced),
                Some(Err(fault)) => self.fail(fault),
                None => {}
            }
        }
        self.add_by_columns(lines, passage, framing.odder(oddity::BY_COLUMNS));
    }

    fn add_by_columns(&mut self, lines: &[Line], passage: &Passage, framing: Framing) {
        let Some(rows) = by_columns(lines, &passage.neighbours) else { return };
        let is_written = |row: &Vec<Symbol>| !row.is_empty();
        let ends = rows.iter().position(is_written).zip(rows.iter().rposition(is_written));
        let Some((first, last)) = ends else { return };
        let line = lines[first].number;
        let mut sizes = framing.statement.sizes();
        if sizes.is_empty() {
            let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
            let height = if framing.has_row_labels { lines.len() } else { last + 1 - first };
            sizes.push((framing.columns.unwrap_or(widest), height));
        }
        for (width, height) in sizes {
            // Empty lines at the top count as far as the height calls for them.
            let spare = if framing.has_row_labels { 0 } else { (last + 1).saturating_sub(height) };
            let top = first.min(spare);
            if let Some(rows) = padded(&rows[top..=last], width, height) {
                self.add_trimmed(rows, line, true, framing);
            }
        }
    }

    /// Adds the rows as they are, and without what may be only margin.
    fn add_trimmed(&mut self, rows: Rows, line: usize, is_by_columns: bool, framing: Framing) {
        let trimmed = without_margins(&rows);
        if trimmed != rows {
            self.add(&trimmed, line, is_by_columns, framing.odder(oddity::TRIMMED));
        }
        self.add(&rows, line, is_by_columns, framing);
    }

    fn add(&mut self, rows: &Rows, first_line: usize, is_by_columns: bool, framing: Framing) {
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        let Framing { statement, columns, mut oddity, .. } = framing;
        let is_stated = statement.sizes().contains(&(width, height));
        if columns.is_some_and(|columns| columns != width) || (width.min(height) < 2 && !is_stated)
        {
            return;
        }
        let spec =
            BoardSpec::new(width, height, 0).map_err(|error| Place::Line(first_line).error(error));
        let size = match (spec, statement.header_line) {
            (Err(fault), _) => return self.fail(fault),
            (Ok(_), Some(line)) if !is_stated => {
                return self.fail(Place::Line(line).error(msg!("read-other-size", width, height)));
            }
            (Ok(spec), _) => spec.size(),
        };
        if statement.has_size() && !is_stated {
            oddity += oddity::OTHER_SIZE;
        }
        let symbols = Grid::from_fn(size, |Cell { x, y }| rows[usize::from(y)][usize::from(x)]);
        if !self.found.iter().any(|known| known.symbols == symbols && known.oddity <= oddity) {
            self.found.push(Sheet { symbols, first_line, statement, is_by_columns, oddity });
        }
    }
}

fn labels_as_cells(count: usize) -> Oddity {
    if count >= SURELY_LABELS { oddity::LABELS_AS_CELLS } else { 0 }
}

/// Puts back the blanks that were trimmed from the ends, and takes off indentation.
fn padded(rows: &[Vec<Symbol>], width: usize, height: usize) -> Option<Rows> {
    let reach =
        rows.iter().filter_map(|row| row.iter().rposition(|&it| it != Symbol::Empty)).max()?;
    let indent = (reach + 1).saturating_sub(width);
    let is_indented = |row: &Vec<Symbol>| row.iter().take(indent).all(|&it| it == Symbol::Empty);
    if width.max(height) > u8::MAX.into() || rows.len() > height || !rows.iter().all(is_indented) {
        return None;
    }
    let cell = |x: usize, y: usize| rows.get(y).and_then(|row| row.get(indent + x)).copied();
    let row = |y| (0..width).map(|x| cell(x, y).unwrap_or(Symbol::Empty)).collect();
    Some((0..height).map(row).collect())
}

/// Without empty rows and columns at the edges, or rows of a dash that no other row has.
fn without_margins(rows: &Rows) -> Rows {
    let is_all = |row: &[Symbol], symbol| row.iter().all(|&own| own == symbol);
    let is_only_ruled = |dash| rows.iter().all(|row| is_all(row, dash) || !row.contains(&dash));
    let dashes: Vec<Symbol> =
        ['-', '_', '='].map(Symbol::Sign).into_iter().filter(|&it| is_only_ruled(it)).collect();
    let rows: Vec<_> =
        rows.iter().filter(|row| !dashes.iter().any(|&it| is_all(row, it))).collect();
    let is_filled = |symbol: &Symbol| *symbol != Symbol::Empty;
    let top = rows.iter().position(|row| row.iter().any(is_filled));
    let bottom = rows.iter().rposition(|row| row.iter().any(is_filled));
    let left = rows.iter().filter_map(|row| row.iter().position(is_filled)).min();
    let right = rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max();
    let (Some(top), Some(bottom), Some(left), Some(right)) = (top, bottom, left, right) else {
        return Vec::new();
    };
    rows[top..=bottom].iter().map(|row| row[left..=right].to_vec()).collect()
}
