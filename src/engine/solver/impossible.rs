//! Finds out why no layout fits a position.

use super::budget::{Budget, Cancel, Stop};
use super::counter::Counter;
use super::field::{Field, Rule};
use crate::engine::board::{Cell, Cuts, Position};
use crate::text::{Message, Value, msg};

const WORK: u64 = 600_000_000;

/// No layout of mines fits the position. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct Impossible {
    cause: ImpossibleKind,
}

/// Why no layout of mines fits a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImpossibleKind {
    /// A number has too few covered neighbours.
    TooFewNeighbours {
        /// Where it is.
        cell: Cell,
        /// What it shows.
        number: u8,
        /// How many of its neighbours are covered.
        covered: u8,
    },
    /// These numbers cannot all be right, though without any one of them the others can.
    Clash(Vec<Cell>),
    /// The numbers agree with each other, but not with the board's total.
    Total {
        /// The board's total.
        mines: usize,
        /// The least that the numbers allow.
        fewest: usize,
        /// The most that they allow.
        most: usize,
    },
    /// Narrowing it down would take too long.
    Unlocated,
}

impl Impossible {
    pub(crate) fn message(&self) -> Message {
        self.message_within(Cuts::NONE)
    }

    /// With cells counted from the top left of what is in view.
    pub(crate) fn message_within(&self, cuts: Cuts) -> Message {
        self.cause.message(cuts)
    }

    /// The cause, with its facts.
    pub fn kind(&self) -> &ImpossibleKind {
        &self.cause
    }

    /// The numbers at fault. None if it is the total, or they were not found.
    pub fn cells(&self) -> &[Cell] {
        match &self.cause {
            ImpossibleKind::TooFewNeighbours { cell, .. } => std::slice::from_ref(cell),
            ImpossibleKind::Clash(cells) => cells,
            ImpossibleKind::Total { .. } | ImpossibleKind::Unlocated => &[],
        }
    }

    pub(super) fn diagnose(position: &Position, counter: &mut Counter, cancel: &Cancel) -> Self {
        let mut diagnosis = Diagnosis { position, counter, budget: Budget::new(WORK, cancel) };
        Self { cause: diagnosis.cause().unwrap_or(ImpossibleKind::Unlocated) }
    }
}

impl ImpossibleKind {
    fn message(&self, cuts: Cuts) -> Message {
        const MOST_LISTED: usize = 8;
        match *self {
            Self::TooFewNeighbours { cell, number, covered } => {
                msg!("impossible-starved", number, cell = cuts.label(cell), covered)
            }
            Self::Clash(ref all) => {
                let places =
                    all.iter().take(MOST_LISTED).map(|&cell| Value::from(cuts.label(cell)));
                let cells = places
                    .reduce(|start, next| msg!("list-middle", start, next).into())
                    .unwrap_or(Value::List(Vec::new()));
                match all.len().saturating_sub(MOST_LISTED) {
                    0 => msg!("impossible-clash", cells),
                    more => msg!("impossible-wide-clash", cells, more),
                }
            }
            Self::Total { mines, fewest, most } if fewest == most => {
                msg!("impossible-one-total", mines, most)
            }
            Self::Total { mines, fewest, most } if (fewest..=most).contains(&mines) => {
                msg!("impossible-skipped-total", mines, fewest, most)
            }
            Self::Total { mines, fewest, most } => msg!("impossible-total", mines, fewest, most),
            Self::Unlocated => msg!("impossible-unlocated"),
        }
    }
}

struct Diagnosis<'a> {
    position: &'a Position,
    counter: &'a mut Counter,
    budget: Budget,
}

impl Diagnosis<'_> {
    fn cause(&mut self) -> Result<ImpossibleKind, Stop> {
        let position = self.position;
        let size = position.size();
        for cell in size.cells() {
            let Some(number) = self.position.number(cell) else { continue };
            let covered = size.neighbours(cell).filter(|&it| position.is_covered(it)).count() as u8;
            if number > covered {
                return Ok(ImpossibleKind::TooFewNeighbours { cell, number, covered });
            }
        }
        let mut field = Field::new(self.position);
        let mut rules = Vec::new();
        field.list_rules(&mut rules);
        match self.counter.load(&mut field, &mut self.budget) {
            Ok(()) if field.has_total() => self.total(&field),
            Ok(()) => Ok(ImpossibleKind::Unlocated),
            Err(Stop::Impossible) => self.clash(&field, rules),
            Err(Stop::OverBudget) => Err(Stop::OverBudget),
        }
    }

    fn total(&mut self, field: &Field) -> Result<ImpossibleKind, Stop> {
        let mines = self.position.spec().mines();
        let remaining = field.remaining();
        let known = mines.saturating_add_signed(-remaining.mines);
        let interior = remaining.cells - self.counter.frontier().cell_count();
        let totals = self.counter.totals(&mut self.budget)?;
        let (&fewest, &most) = totals.first().zip(totals.last()).ok_or(Stop::Impossible)?;
        Ok(ImpossibleKind::Total { mines, fewest: known + fewest, most: known + most + interior })
    }

    /// The shortest run of suspects that clashes ends in a culprit. Repeating that with the
    /// culprits kept, and the nearest suspects first, leaves a clash with nothing to spare.
    fn clash(&mut self, field: &Field, mut suspects: Vec<Rule>) -> Result<ImpossibleKind, Stop> {
        let cell = |rule: &Rule| field.frame().cell(rule.centre);
        let mut culprits: Vec<Rule> = Vec::new();
        while !self.clashes(culprits.iter())? {
            let mut fine = 0;
            let mut clashing = suspects.len();
            while clashing - fine > 1 {
                let middle = (fine + clashing) / 2;
                if self.clashes(culprits.iter().chain(&suspects[..middle]))? {
                    clashing = middle;
                } else {
                    fine = middle;
                }
            }
            suspects.truncate(clashing);
            let culprit = suspects.pop().ok_or(Stop::Impossible)?;
            suspects.sort_by_key(|suspect| cell(suspect).distance(cell(&culprit)));
            culprits.push(culprit);
        }
        let mut cells: Vec<Cell> = culprits.iter().map(cell).collect();
        cells.sort();
        Ok(ImpossibleKind::Clash(cells))
    }

    fn clashes<'r>(&mut self, rules: impl Iterator<Item = &'r Rule>) -> Result<bool, Stop> {
        let mut field = Field::new(self.position);
        field.mute_all_but(rules.map(|rule| rule.centre));
        self.budget.spend(10 * self.position.size().area())?;
        match self.counter.load(&mut field, &mut self.budget) {
            Ok(()) => Ok(false),
            Err(Stop::Impossible) => Ok(true),
            Err(Stop::OverBudget) => Err(Stop::OverBudget),
        }
    }
}
