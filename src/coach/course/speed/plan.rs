//! The fewest clicks that open what single numbers prove, from what is on show alone.

use crate::engine::board::{Cell, Position};
use crate::engine::solver::{Fact, Field};
use crate::engine::tutor::Cells;

/// Every choice among the numbers is tried, so there may not be many.
const MOST_NUMBERS: usize = 10;

/// What one number at a time proves in a position without flags.
pub struct SimpleProofs {
    pub safe: Cells,
    pub mines: Cells,
    /// Those on which a chord would open two cells or more, once their mines are flagged.
    pub numbers: Vec<Cell>,
}

/// A way to open some cells.
#[derive(Clone, Debug)]
pub struct Plan {
    pub flags: Cells,
    pub chords: Vec<Cell>,
    pub singles: Cells,
}

impl SimpleProofs {
    pub fn of(position: &Position) -> Option<Self> {
        let mut field = Field::new(position);
        field.settle().ok()?;
        let proved = |fact| -> Cells {
            field.covered(fact).into_iter().map(|spot| field.frame().cell(spot)).collect()
        };
        let (safe, mines) = (proved(Fact::Safe), proved(Fact::Mine));
        let pays = |&cell: &Cell| {
            position.number(cell).is_some_and(|number| {
                let around: Cells = position.size().neighbours(cell).collect();
                around.shared(&mines).len() == usize::from(number) && around.shared(&safe).len() > 1
            })
        };
        let numbers: Vec<Cell> = position.size().cells().filter(pays).collect();
        (numbers.len() <= MOST_NUMBERS).then_some(Self { safe, mines, numbers })
    }

    pub fn by_chords(&self, position: &Position, chords: Vec<Cell>) -> Plan {
        let reach: Cells =
            chords.iter().flat_map(|&cell| position.size().neighbours(cell)).collect();
        Plan { flags: self.mines.shared(&reach), singles: self.safe.without(&reach), chords }
    }

    /// Of equally short ways, one with the fewest flags.
    pub fn quickest(&self, position: &Position) -> Option<Plan> {
        let way = |chosen: usize| {
            let numbers = self.numbers.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
            self.by_chords(position, numbers.map(|(_, &cell)| cell).collect())
        };
        (0..1 << self.numbers.len()).map(way).min_by_key(|way| (way.clicks(), way.flags.len()))
    }
}

impl Plan {
    pub fn clicks(&self) -> usize {
        self.flags.len() + self.chords.len() + self.singles.len()
    }
}
