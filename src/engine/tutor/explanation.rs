//! Sentences that point at the board.
//!
//! A window marks each clue and each group of cells, so nobody has to count coordinates.

use super::cells::{Cells, Decided};
use super::technique::Technique;
use crate::engine::board::{Cell, Cuts};
use crate::text::{Language, Message, Span, Value, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// An open cell showing this number.
    Clue(u8),
    /// Too many open numbers to name one by one.
    Numbers,
    /// Covered cells.
    Group,
    /// Cells that were decided before, by this name.
    Known(Message),
}

impl Role {
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Clue(_) | Self::Numbers)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub role: Role,
    /// Its place among the numbers or among the groups, by which it keeps its mark on each page.
    pub ordinal: usize,
    pub cells: Cells,
    /// Its place in a table of guesses, which fixes its mark.
    pub row: Option<usize>,
}

impl Highlight {
    /// Stands in a name for the small copy of its mark.
    pub const MARK: &str = "#";

    /// Numbers it after the last of its kind among `others`.
    pub(super) fn after(others: &[Self], role: Role, cells: Cells) -> Self {
        let kind = |role: &Role| (role.is_open(), *role == Role::Group);
        let alike = others.iter().filter(|other| kind(&other.role) == kind(&role));
        let ordinal = alike.map(|other| other.ordinal + 1).max().unwrap_or(0);
        Self { ordinal, role, cells, row: None }
    }

    /// Its name, where the board shows its mark.
    fn marked(&self) -> Message {
        let mark = Self::MARK;
        match &self.role {
            Role::Clue(_) => msg!("mark-clue", mark),
            Role::Numbers => msg!("mark-numbers", mark),
            Role::Group if self.cells.len() == 1 => msg!("mark-cell", mark),
            Role::Group => msg!("mark-group", mark),
            Role::Known(name) => name.clone(),
        }
    }

    /// Its name, where only coordinates can point.
    fn located(&self, name: &dyn Fn(Cell) -> Value) -> Message {
        const MOST_LISTED: usize = 6;
        let place = |index: usize| name(self.cells[index]);
        match (&self.role, self.cells.len()) {
            (Role::Known(name), _) => name.clone(),
            (Role::Clue(number), _) => msg!("link-clue", number = *number, place = place(0)),
            (Role::Numbers, count) => {
                msg!("link-numbers-listed", places = Value::list((0..count).map(place)))
            }
            (Role::Group, 1) => msg!("link-cell", place = place(0)),
            (Role::Group, count @ ..=MOST_LISTED) => {
                msg!("link-listed", places = Value::list((0..count).map(place)))
            }
            (Role::Group, count) => {
                let join = |start, next| Value::from(msg!("list-middle", start, next));
                let places = (1..MOST_LISTED).map(place).fold(place(0), join);
                msg!("link-listed-in-part", places, more = count - MOST_LISTED)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// How many cases deep the argument is.
    pub depth: usize,
    /// Its links index the explanation's highlights.
    pub(super) message: Message,
    pub(super) proves: Decided,
    /// All that is supposed once it has been said.
    pub(super) supposed: Decided,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub title: Message,
    /// The idea that the title names.
    pub technique: Option<Technique>,
    pub lines: Vec<Line>,
    pub highlights: Vec<Highlight>,
    /// What was proved before.
    pub known: Decided,
    /// What holds only for the sake of the argument.
    pub supposed: Decided,
    /// It is one sentence of a longer step.
    pub is_excerpt: bool,
    /// What it concludes.
    pub safe: Cells,
    pub mines: Cells,
}

impl Explanation {
    pub(super) fn titled(title: Message) -> Self {
        Self {
            title,
            technique: None,
            lines: Vec::new(),
            highlights: Vec::new(),
            known: Decided::default(),
            supposed: Decided::default(),
            is_excerpt: false,
            safe: Cells::default(),
            mines: Cells::default(),
        }
    }

    /// One line that points at nothing.
    pub fn remark(title: Message, message: Message) -> Self {
        let (proves, supposed) = Default::default();
        Self { lines: vec![Line { depth: 0, message, proves, supposed }], ..Self::titled(title) }
    }

    /// Gives these cells the first marks, in this order, whether or not it mentions them.
    pub fn with_rows(mut self, rows: &[Cell]) -> Self {
        for &cell in rows {
            let cells = Cells::one(cell);
            if !self
                .highlights
                .iter()
                .any(|known| known.role == Role::Group && known.cells == cells)
            {
                self.highlights.push(Highlight::after(&self.highlights, Role::Group, cells));
            }
        }
        self.among_rows(rows)
    }

    /// As [`Self::with_rows`], for those of the cells that it mentions.
    pub fn among_rows(mut self, rows: &[Cell]) -> Self {
        let mut spare = rows.len()..;
        for group in self.highlights.iter_mut().filter(|known| known.role == Role::Group) {
            group.row = rows.iter().position(|&cell| group.cells[..] == [cell]);
            group.ordinal = group.row.or_else(|| spare.next()).unwrap_or(0);
        }
        self
    }

    /// A line as pieces of text, each with the index of the highlight that it names by its mark.
    pub fn spans(&self, line: &Line, language: Language) -> Vec<Span> {
        language.spans(&line.message, |index| self.highlights[index].marked())
    }

    /// A line in words alone, with each cell's place as `name` gives it.
    pub fn spoken(&self, line: &Line, language: Language, name: &dyn Fn(Cell) -> Value) -> String {
        let spans = language.spans(&line.message, |index| self.highlights[index].located(name));
        spans.into_iter().map(|span| span.text).collect()
    }

    /// All of it in one paragraph, with cells named by their coordinates.
    pub fn paragraph(&self, language: Language) -> String {
        self.paragraph_within(Cuts::NONE, language)
    }

    /// The same, counting from the top left of what is in view.
    pub fn paragraph_within(&self, cuts: Cuts, language: Language) -> String {
        let text = |line| self.spoken(line, language, &|cell| cuts.label(cell).into());
        let join = |start, next| language.say(&msg!("proof-paragraph", start, next));
        self.lines.iter().map(text).reduce(join).unwrap_or_default()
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
        self.known.mines.has(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.highlights.iter().flat_map(|highlight| highlight.cells.iter().copied())
    }
}
