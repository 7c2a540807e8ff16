//! Sentences that point at the board.
//!
//! Each clue and each group of cells gets a letter, so nobody has to count coordinates. Writing
//! a [`Ref`] into a sentence leaves a private-use character there, which [`Script::say`] turns
//! back into a link.

use std::fmt;

use super::cells::Cells;
use super::clue::Clue;
use super::words::{capitalised, list};
use crate::board::Cell;

const FIRST_LINK: u32 = 0xF_0000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// An open cell showing this number.
    Clue(u8),
    /// Covered cells.
    Group,
    /// Mines that were proved before, called by these words.
    Known(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub role: Role,
    /// Capitals for clues and small letters for groups. Known mines have none.
    pub letter: String,
    pub cells: Cells,
}

impl Highlight {
    /// The words for it, where the board shows its letter.
    pub fn lettered(&self) -> String {
        match &self.role {
            Role::Clue(number) => format!("the {number} at {}", self.letter),
            Role::Group if self.cells.len() == 1 => format!("cell {}", self.letter),
            Role::Group => format!("the {} cells", self.letter),
            Role::Known(words) => words.clone(),
        }
    }

    /// The words for it, where only coordinates can point.
    fn located(&self, place: &impl Fn(Cell) -> String) -> String {
        const MOST_LISTED: usize = 6;
        let mut places: Vec<String> =
            self.cells.iter().take(MOST_LISTED).map(|&c| place(c)).collect();
        if self.cells.len() > MOST_LISTED {
            places.push(format!("{} more", self.cells.len() - MOST_LISTED));
        }
        match &self.role {
            Role::Clue(number) => format!("the {number} at {}", places[0]),
            Role::Group if places.len() == 1 => format!("cell {}", places[0]),
            Role::Group => format!("cells {}", list(&places)),
            Role::Known(words) => words.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Words(String),
    /// Points at the highlight with this index.
    Link(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// How many cases deep the argument is.
    pub depth: usize,
    pub phrases: Vec<Phrase>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    pub title: String,
    pub lines: Vec<Line>,
    pub highlights: Vec<Highlight>,
    known_mines: Cells,
    /// What it concludes.
    pub safe: Cells,
    pub mines: Cells,
}

impl Explanation {
    /// A line as pieces of text, each with the highlight that it points at.
    pub fn pieces(
        &self,
        line: &Line,
        name: impl Fn(&Highlight) -> String,
    ) -> Vec<(String, Option<usize>)> {
        let mut starts_sentence = true;
        let piece = |phrase: &Phrase| {
            let (text, link) = match phrase {
                Phrase::Words(words) => (words.clone(), None),
                Phrase::Link(index) => (name(&self.highlights[*index]), Some(*index)),
            };
            let text = if starts_sentence { capitalised(&text) } else { text };
            starts_sentence = text.ends_with(". ");
            (text, link)
        };
        line.phrases.iter().map(piece).collect()
    }

    /// All of it in one paragraph, with each cell named by `place`.
    pub fn paragraph(&self, place: impl Fn(Cell) -> String) -> String {
        let text = |line| {
            let pieces = self.pieces(line, |highlight| highlight.located(&place));
            pieces.into_iter().map(|(text, _)| text).collect::<String>()
        };
        self.lines.iter().map(text).collect::<Vec<_>>().join(" ")
    }

    /// The chance of a mine, 0 or 1, in a cell that it decides.
    pub fn certainty(&self, cell: Cell) -> Option<f64> {
        [(&self.safe, 0.0), (&self.mines, 1.0)]
            .into_iter()
            .find(|(cells, _)| cells.has(cell))
            .map(|(_, chance)| chance)
    }

    /// Whether it counts the cell among the mines that were proved before.
    pub fn takes_as_mine(&self, cell: Cell) -> bool {
        self.known_mines.has(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.highlights.iter().flat_map(|highlight| highlight.cells.iter().copied())
    }
}

/// Stands for a highlight in a sentence.
#[derive(Clone, Copy)]
pub struct Ref {
    index: usize,
    is_plural: bool,
}

impl Ref {
    /// The form of a word that agrees with it.
    pub fn agree<'a>(self, singular: &'a str, plural: &'a str) -> &'a str {
        if self.is_plural { plural } else { singular }
    }
}

impl fmt::Display for Ref {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", char::from_u32(FIRST_LINK + self.index as u32).ok_or(fmt::Error)?)
    }
}

pub struct Script {
    explanation: Explanation,
    pub depth: usize,
}

impl Script {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            explanation: Explanation { title: title.into(), ..Explanation::default() },
            depth: 0,
        }
    }

    /// Shows these mines on the board, as the argument takes them for granted.
    pub(super) fn assume(&mut self, mines: Cells) {
        self.explanation.known_mines = mines;
    }

    pub(super) fn clue(&mut self, clue: &Clue) -> Ref {
        self.highlight(Role::Clue(clue.number), Cells::one(clue.cell))
    }

    pub fn cell(&mut self, cell: Cell) -> Ref {
        self.group(&Cells::one(cell))
    }

    pub fn group(&mut self, cells: &Cells) -> Ref {
        self.highlight(Role::Group, cells.clone())
    }

    pub(super) fn known(&mut self, mines: &Cells, words: String) -> Ref {
        self.highlight(Role::Known(words), mines.clone())
    }

    /// `cell p is safe`, or `the p cells are safe`.
    pub fn are_safe(&mut self, cells: &Cells) -> String {
        let cells = self.group(cells);
        format!("{cells} {} safe", cells.agree("is", "are"))
    }

    /// `cell p is a mine`, or `the p cells are mines`.
    pub fn are_mines(&mut self, cells: &Cells) -> String {
        let cells = self.group(cells);
        format!("{cells} {}", cells.agree("is a mine", "are mines"))
    }

    /// Both of those, leaving out whichever has no cells.
    pub(super) fn verdict(&mut self, safe: &Cells, mines: &Cells) -> String {
        let mines = (!mines.is_empty()).then(|| self.are_mines(mines));
        let safe = (!safe.is_empty()).then(|| self.are_safe(safe));
        list(&mines.into_iter().chain(safe).collect::<Vec<_>>())
    }

    fn highlight(&mut self, role: Role, cells: Cells) -> Ref {
        let highlights = &mut self.explanation.highlights;
        let is_plural = cells.len() > 1;
        let known = highlights.iter().position(|h| h.role == role && h.cells == cells);
        let index = known.unwrap_or_else(|| {
            let kind = std::mem::discriminant(&role);
            let earlier = highlights.iter().filter(|h| std::mem::discriminant(&h.role) == kind);
            highlights.push(Highlight { letter: letter(&role, earlier.count()), role, cells });
            highlights.len() - 1
        });
        Ref { index, is_plural }
    }

    pub fn say(&mut self, sentences: impl AsRef<str>) {
        let mut phrases = Vec::new();
        for letter in sentences.as_ref().chars() {
            match (u32::from(letter).checked_sub(FIRST_LINK), phrases.last_mut()) {
                (Some(index), _) => phrases.push(Phrase::Link(index as usize)),
                (None, Some(Phrase::Words(words))) => words.push(letter),
                (None, _) => phrases.push(Phrase::Words(letter.into())),
            }
        }
        self.explanation.lines.push(Line { depth: self.depth, phrases });
    }

    /// For words that decide no cell.
    pub fn finish_open(self) -> Explanation {
        self.explanation
    }

    pub fn finish(self, safe: Cells, mines: Cells) -> Explanation {
        Explanation { safe, mines, ..self.explanation }
    }
}

/// Letters that could be taken for digits, crosses or each other are left out.
fn letter(role: &Role, earlier: usize) -> String {
    let alphabet = match role {
        Role::Clue(_) => "ABCDEFGHJKLMN",
        Role::Group => "prstuvwyz",
        Role::Known(_) => return String::new(),
    };
    let (round, place) = (earlier / alphabet.len(), earlier % alphabet.len());
    let letter = &alphabet[place..=place];
    if round == 0 { letter.to_owned() } else { format!("{letter}{}", round + 1) }
}
