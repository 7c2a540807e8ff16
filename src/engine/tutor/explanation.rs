//! Sentences that point at the board.
//!
//! Each clue and each group of cells has a letter, so nobody has to count coordinates.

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
    /// Letters that could be taken for digits, crosses or each other are left out.
    fn alphabet(&self) -> Option<&'static str> {
        match self {
            Self::Clue(_) | Self::Numbers => Some("ABCDEFGHJKLMN"),
            Self::Group => Some("prstuvwyz"),
            Self::Known(_) => None,
        }
    }

    fn letter(&self, ordinal: usize) -> String {
        let Some(alphabet) = self.alphabet() else { return String::new() };
        let round = ordinal / alphabet.len();
        let place = ordinal % alphabet.len();
        let letter = &alphabet[place..=place];
        if round == 0 { letter.to_owned() } else { format!("{letter}{}", round + 1) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub role: Role,
    /// Capitals for clues and small letters for groups. Known mines have none.
    pub letter: String,
    /// The place of its letter in that alphabet.
    pub ordinal: usize,
    pub cells: Cells,
    /// Its place in a table of guesses, which fixes its letter and colour.
    pub row: Option<usize>,
}

impl Highlight {
    /// Gives it the letter after the last of its kind among `others`.
    pub(super) fn after(others: &[Self], role: Role, cells: Cells) -> Self {
        let alike = others.iter().filter(|other| other.role.alphabet() == role.alphabet());
        let ordinal = alike.map(|other| other.ordinal + 1).max().unwrap_or(0);
        Self { letter: role.letter(ordinal), ordinal, role, cells, row: None }
    }

    /// Its name, where the board shows its letter.
    fn lettered(&self) -> Message {
        let letter = self.letter.as_str();
        match &self.role {
            Role::Clue(number) => msg!("link-clue", number = *number, place = letter),
            Role::Numbers => msg!("link-numbers", letter),
            Role::Group if self.cells.len() == 1 => msg!("link-cell", place = letter),
            Role::Group => msg!("link-group", letter),
            Role::Known(name) => name.clone(),
        }
    }

    /// Its name, where only coordinates can point.
    fn located(&self, cuts: Cuts) -> Message {
        const MOST_LISTED: usize = 6;
        let place = |index: usize| Value::from(cuts.label(self.cells[index]));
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

    /// Gives these cells the first letters, in this order, whether or not it mentions them.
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
        let mut spare = rows.len()..;
        for group in self.highlights.iter_mut().filter(|known| known.role == Role::Group) {
            group.row = rows.iter().position(|&cell| group.cells[..] == [cell]);
            group.ordinal = group.row.or_else(|| spare.next()).unwrap_or(0);
            group.letter = Role::Group.letter(group.ordinal);
        }
        self
    }

    /// A line as pieces of text, each with the index of the highlight that it names by letter.
    pub fn spans(&self, line: &Line, language: Language) -> Vec<Span> {
        language.spans(&line.message, |index| self.highlights[index].lettered())
    }

    /// All of it in one paragraph, with cells named by their coordinates.
    pub fn paragraph(&self, language: Language) -> String {
        self.paragraph_within(Cuts::NONE, language)
    }

    /// The same, counting from the top left of what is in view.
    pub fn paragraph_within(&self, cuts: Cuts, language: Language) -> String {
        let text = |line: &Line| -> String {
            let spans = language.spans(&line.message, |index| self.highlights[index].located(cuts));
            spans.into_iter().map(|span| span.text).collect()
        };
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
