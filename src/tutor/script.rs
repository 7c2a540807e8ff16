//! Writes an explanation, and gives a letter to each clue and group of cells that it mentions.

use super::cells::Cells;
use super::clue::Clue;
use super::explanation::{Explanation, Highlight, Line, Role, letter};
use crate::board::Cell;
use crate::text::{Link, Message, Value};

pub struct Script {
    explanation: Explanation,
    pub depth: usize,
}

impl Script {
    pub fn new(title: Message) -> Self {
        Self::continuing(Explanation::titled(title))
    }

    pub fn continuing(explanation: Explanation) -> Self {
        Self { explanation, depth: 0 }
    }

    /// Shows these mines on the board, as the argument takes them for granted.
    pub(super) fn assume(&mut self, mines: Cells) {
        self.explanation.known_mines = mines;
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

    /// A group that a sentence leaves out if it is empty, which its `COUNT` of 0 tells.
    pub(super) fn group_if_any(&mut self, cells: &Cells) -> Value {
        if cells.is_empty() { Value::List(Vec::new()) } else { self.group(cells).into() }
    }

    pub(super) fn clues(&mut self, clues: &[Clue]) -> Value {
        Value::list(clues.iter().map(|clue| self.clue(clue)))
    }

    fn highlight(&mut self, role: Role, cells: Cells) -> Link {
        let highlights = &mut self.explanation.highlights;
        let count = cells.len();
        let known = highlights.iter().position(|h| h.role == role && h.cells == cells);
        let index = known.unwrap_or_else(|| {
            let kind = std::mem::discriminant(&role);
            let earlier = highlights.iter().filter(|h| std::mem::discriminant(&h.role) == kind);
            highlights.push(Highlight {
                letter: letter(&role, earlier.count()),
                role,
                cells,
                row: None,
            });
            highlights.len() - 1
        });
        Link { index, cells: count }
    }

    pub fn say(&mut self, message: Message) {
        self.explanation.lines.push(Line { depth: self.depth, message });
    }

    /// For words that decide no further cell.
    pub fn finish_open(self) -> Explanation {
        self.explanation
    }

    pub fn finish(self, safe: Cells, mines: Cells) -> Explanation {
        Explanation { safe, mines, ..self.explanation }
    }
}
