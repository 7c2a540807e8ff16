use super::cells::{Cells, Decided};
use super::clue::Clue;
use super::packing::Bound;
use super::technique::{Grade, Technique};
use crate::engine::board::{Cell, Position};
use crate::engine::solver::{Fact, Field, Remaining};
use crate::text::{Message, msg};

/// One deduction with its evidence. It cites nothing that it can do without.
#[derive(Clone, Debug)]
pub struct Step {
    /// The form of the argument, whether or not known mines were subtracted first.
    pub(super) form: Technique,
    /// In the order that the argument takes them.
    pub(super) clues: Vec<Clue>,
    pub safe: Cells,
    pub mines: Cells,
    pub(super) argument: Argument,
    /// Given if it uses the mine count.
    pub(super) undecided: Option<Box<Undecided>>,
}

/// Every covered cell of the board, as it stood before a step.
#[derive(Clone, Debug)]
pub(super) struct Undecided {
    pub known: Decided,
    pub doubtful: Cells,
    pub mines_left: isize,
}

impl Undecided {
    pub fn of(field: &Field) -> Self {
        let cells =
            |fact| field.covered(fact).into_iter().map(|spot| field.frame().cell(spot)).collect();
        Self {
            known: Decided { safe: cells(Fact::Safe), mines: cells(Fact::Mine) },
            doubtful: cells(Fact::Unknown),
            mines_left: field.remaining().mines,
        }
    }
}

/// What a step needs to be explained, besides its clues.
#[derive(Clone, Debug, Default)]
pub(super) enum Argument {
    #[default]
    None,
    Bound(Box<Bound>),
    Refutation(Box<Refutation>),
}

/// Shows that a cell cannot be what it is supposed to be.
#[derive(Clone, Debug)]
pub struct Refutation {
    pub cell: Cell,
    pub supposed_mine: bool,
    /// What is left to find, if the argument uses the mine count.
    pub remaining: Option<Remaining>,
    /// `None` if it is too long to spell out.
    pub consequences: Option<Consequences>,
}

/// The steps that a supposition forces, up to where it breaks.
#[derive(Clone, Debug)]
pub struct Consequences {
    pub steps: Vec<Step>,
    pub clash: Clash,
}

#[derive(Clone, Debug)]
pub enum Clash {
    /// The number has too many mines, or too few cells.
    Broken(Clue),
    /// The first needs more from the cells that they share than the second allows.
    Squeezed(Clue, Clue),
    Miscounted(Bound),
    /// Something breaks if the cell is a mine, and something breaks if it is safe.
    Cases(Cell, Box<[Consequences; 2]>),
}

impl Step {
    /// `None` if it would prove nothing.
    pub(super) fn new(form: Technique, clues: &[&Clue], safe: Cells, mines: Cells) -> Option<Self> {
        let clues = || clues.iter().map(|&clue| clue.clone()).collect();
        (!safe.is_empty() || !mines.is_empty()).then(|| Self {
            form,
            clues: clues(),
            safe,
            mines,
            argument: Argument::None,
            undecided: None,
        })
    }

    pub fn technique(&self) -> Technique {
        let subtracts = self.clues.iter().any(|clue| !clue.mines.is_empty());
        if subtracts && self.form.grade() == Grade::Medium {
            Technique::Reduction
        } else {
            self.form
        }
    }

    /// What its numbers still need, such as `1-2-1`.
    fn needs(&self) -> String {
        let needs: Vec<String> = self.clues.iter().map(|clue| clue.need().to_string()).collect();
        needs.join("-")
    }

    /// Its spelling in JSON, such as `1-2`, `reduced 1-2-1` or `2-2-2 corner`.
    pub fn id(&self) -> String {
        self.technique().id_with(self.needs())
    }

    /// The name of its technique, and the numbers at hand where that name has others.
    pub fn name(&self) -> Message {
        let technique = self.technique();
        let needs = self.needs();
        match technique.grade() == Grade::Medium && needs != technique.id() {
            true => msg!("step-variant", technique = technique.name(), needs),
            false => technique.name(),
        }
    }

    pub fn clue_cells(&self) -> Cells {
        self.clues.iter().map(|clue| clue.cell).collect()
    }

    pub fn uses_mine_count(&self) -> bool {
        self.form == Technique::MineCount
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(self.mines.iter()).copied()
    }

    /// The covered cells that must have been decided before, apart from those that the mine
    /// count takes for granted.
    pub fn premises(&self) -> Cells {
        match self.form {
            Technique::Satisfied => self.clues[0].mines.clone(),
            _ => self.clues.iter().fold(Cells::default(), |all, clue| all.with(&clue.decided())),
        }
    }

    /// All that it takes for granted.
    pub(super) fn known(&self) -> Decided {
        if let Some(undecided) = &self.undecided {
            return undecided.known.clone();
        }
        let mines = self.clues.iter().flat_map(|clue| clue.mines.iter().copied()).collect();
        Decided { safe: self.premises().without(&mines), mines }
    }

    /// Tells the field what the step proves.
    pub fn teach(&self, field: &mut Field) {
        for (cells, fact) in [(&self.safe, Fact::Safe), (&self.mines, Fact::Mine)] {
            for &cell in cells.iter() {
                field.learn(field.frame().spot(cell), fact);
            }
        }
    }

    /// False if it only proves mines that the player has flagged.
    pub fn is_news(&self, position: &Position) -> bool {
        !self.safe.is_empty() || self.mines.iter().any(|&mine| !position.is_flagged(mine))
    }

    pub fn distance(&self, cell: Cell) -> u8 {
        self.cells().map(|own| own.distance(cell)).min().unwrap_or(u8::MAX)
    }
}
