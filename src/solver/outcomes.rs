use super::budget::{Budget, Cancel, Stop};
use super::counter::Counter;
use super::field::{Fact, Field};
use super::weight::{Weight, Wide};
use crate::board::{Cell, Position};

const WORK: u64 = 100_000_000;

/// What opening a cell would bring, given that it is safe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcomes {
    /// How many different numbers it could show.
    pub numbers: usize,
    /// The chance that its number proves another cell safe.
    pub progress: f64,
}

impl Outcomes {
    /// `None` if the cell is a mine, or the position too hard.
    pub fn of(position: &Position, cell: Cell, cancel: &Cancel) -> Option<Self> {
        let (mut counter, mut budget) = (Counter::default(), Budget::new(WORK, cancel));
        let (mut numbers, mut all, mut helpful) = (0, Wide::default(), Wide::default());
        for number in 0..=8 {
            let mut field = Field::new(position);
            field.open(field.frame().spot(cell), number);
            let layouts = match counter.count(&mut field, &mut budget) {
                Ok(odds) => odds.layouts,
                Err(Stop::Impossible) => continue,
                Err(Stop::OverBudget) => return None,
            };
            counter.teach_odds(&mut field);
            numbers += 1;
            all = all + layouts;
            if !field.covered(Fact::Safe).is_empty() {
                helpful = helpful + layouts;
            }
        }
        (numbers > 0).then(|| Self { numbers, progress: helpful.share_of(all) })
    }
}
