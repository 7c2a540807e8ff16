//! Writes an explanation, and numbers each clue and group of cells that it mentions.

use super::cells::{Cells, Decided};
use super::clue::Clue;
use super::explanation::{Explanation, Highlight, Line, Role};
use crate::engine::board::Cell;
use crate::text::{Link, Message, Value, msg};

pub struct Script {
    explanation: Explanation,
    pub depth: usize,
    /// While this holds anything, whatever follows is only supposed too.
    pub(super) supposed: Decided,
    /// What the next sentence concludes.
    pending: Decided,
}

impl Script {
    pub fn new(title: Message) -> Self {
        Self::continuing(Explanation::titled(title))
    }

    pub fn continuing(explanation: Explanation) -> Self {
        Self { explanation, depth: 0, supposed: Decided::default(), pending: Decided::default() }
    }

    /// Shows these cells on the board, as the argument takes them for granted.
    pub(super) fn assume(&mut self, known: Decided) {
        self.explanation.known = known;
    }

    pub(super) fn clue(&mut self, clue: &Clue) -> Link {
        self.number(clue.cell, clue.number)
    }

    pub fn number(&mut self, cell: Cell, number: u8) -> Link {
        self.highlight(Role::Clue(number), Cells::one(cell))
    }

    pub fn cell(&mut self, cell: Cell) -> Link {
        self.group(&Cells::one(cell))
    }

    pub fn group(&mut self, cells: &Cells) -> Link {
        self.highlight(Role::Group, cells.clone())
    }

    pub(super) fn known(&mut self, mines: &Cells, name: Message) -> Link {
        self.highlight(Role::Known(name), mines.clone())
    }

    pub(super) fn known_mines(&mut self, mines: &Cells) -> Link {
        self.known(mines, msg!("link-known", count = mines.len()))
    }

    /// Notes what the next sentence shows.
    pub(super) fn conclude(&mut self, decided: Decided) {
        self.pending = decided;
    }

    /// The cells, if any, that the next sentence shows to be safe.
    pub(super) fn safe(&mut self, cells: &Cells) -> Value {
        self.pending.safe = self.pending.safe.with(cells);
        self.group_if_any(cells)
    }

    /// The cells, if any, that the next sentence shows to be mines.
    pub(super) fn mines(&mut self, cells: &Cells) -> Value {
        self.pending.mines = self.pending.mines.with(cells);
        self.group_if_any(cells)
    }

    pub(super) fn suppose(&mut self, cell: Cell, is_mine: bool) {
        let cells = if is_mine { &mut self.supposed.mines } else { &mut self.supposed.safe };
        *cells = cells.with(&Cells::one(cell));
    }

    /// A group that a sentence leaves out if it is empty, which its `COUNT` of 0 tells.
    pub(super) fn group_if_any(&mut self, cells: &Cells) -> Value {
        if cells.is_empty() { Value::List(Vec::new()) } else { self.group(cells).into() }
    }

    pub(super) fn clues(&mut self, clues: &[Clue]) -> Value {
        const MOST_NAMED: usize = 4;
        if clues.len() > MOST_NAMED {
            let cells = clues.iter().map(|clue| clue.cell).collect();
            return self.highlight(Role::Numbers, cells).into();
        }
        Value::list(clues.iter().map(|clue| self.clue(clue)))
    }

    fn highlight(&mut self, role: Role, cells: Cells) -> Link {
        let highlights = &mut self.explanation.highlights;
        let count = cells.len();
        let known = highlights.iter().position(|h| h.role == role && h.cells == cells);
        let index = known.unwrap_or_else(|| {
            highlights.push(Highlight::after(highlights, role, cells));
            highlights.len() - 1
        });
        Link { index, cells: count }
    }

    pub fn say(&mut self, message: Message) {
        let mut proves = std::mem::take(&mut self.pending);
        if !self.supposed.is_empty() {
            self.supposed.add(&std::mem::take(&mut proves));
        }
        let depth = self.depth;
        let supposed = self.supposed.clone();
        self.explanation.lines.push(Line { depth, message, proves, supposed });
    }

    /// For words that decide no further cell.
    pub fn finish_open(self) -> Explanation {
        self.explanation
    }

    pub fn finish(self, safe: Cells, mines: Cells) -> Explanation {
        Explanation { safe, mines, ..self.explanation }
    }
}
