//! What opening a cell could reveal.

use super::analysis::Analysis;
use super::budget::{Budget, Cancel, Stop};
use super::field::Fact;
use super::guess::CountedField;
use super::weight::Weight;
use crate::engine::board::{Cell, Position};

const WORK: u64 = 100_000_000;

/// Each number that a cell could show, in rising order. A proved mine has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcomes {
    pub numbers: Vec<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub number: u8,
    /// With the cell's risk, the chances of its numbers add up to 1.
    pub chance: f64,
    /// The cells that it proves, and that were not proved before.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// The lowest risk on offer after it, which is 0 if a cell is safe. `None` if the game is won.
    pub next_risk: Option<f64>,
    /// Whether it leaves safe cells, but none whose number can say anything about the rest.
    pub is_dead_end: bool,
}

impl Outcome {
    fn new(number: u8, before: &CountedField, after: &CountedField) -> Self {
        let [safe, mines] = [Fact::Safe, Fact::Mine].map(|fact| {
            let proved = after.field.covered(fact).into_iter();
            proved.filter(|&spot| before.field.is_unknown(spot)).map(|s| after.cell(s)).collect()
        });
        let openable = after.field.covered(Fact::Safe);
        let safest = Analysis::counted(&after.field, &after.counter).safest();
        Self {
            number,
            chance: after.layouts().share_of(before.layouts()),
            safe,
            mines,
            next_risk: safest.map(|(_, risk)| risk),
            is_dead_end: !openable.is_empty()
                && after.remaining.cells > 0
                && openable.iter().all(|&spot| after.news(spot).is_empty()),
        }
    }
}

impl Outcomes {
    /// `None` if the position is too hard, impossible, or has no total.
    pub fn of(position: &Position, cell: Cell, cancel: &Cancel) -> Option<Self> {
        position.total()?;
        let mut budget = Budget::new(WORK, cancel);
        let [mut before, mut after] = <[CountedField; 2]>::default();
        before.field.load(position);
        before.survey(&mut budget).ok()?;
        let spot = before.frame().spot(cell);
        let mut numbers = Vec::new();
        if before.field.fact(spot) == Fact::Mine {
            return Some(Self { numbers });
        }
        for number in before.field.possible_numbers(spot) {
            match after.survey_after(&before, spot, number, &mut budget) {
                Ok(()) => numbers.push(Outcome::new(number, &before, &after)),
                Err(Stop::Impossible) => {}
                Err(Stop::OverBudget) => return None,
            }
        }
        Some(Self { numbers })
    }

    /// The chance of surviving and then having a safe cell.
    pub fn progress(&self) -> f64 {
        let helpful = self.numbers.iter().filter(|outcome| outcome.next_risk == Some(0.0));
        helpful.fold(0.0, |sum, outcome| sum + outcome.chance).min(1.0)
    }
}
