//! Real layouts that show a cell could be either.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::cells::Cells;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::{Budget, Cancel, Counter, Fact, Field, Stop};

const WORK: u64 = 1_000_000_000;

/// Two complete layouts that fit the position, and differ only near the cell if they can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witnesses {
    pub with_mine: Cells,
    pub without: Cells,
}

/// A layout that fits the position, with or without a mine at `cell`.
pub fn witness(position: &Position, cell: Cell, is_mine: bool, cancel: &Cancel) -> Option<Cells> {
    sample(Field::new(position), cell, is_mine, &mut Budget::new(WORK, cancel)).ok()
}

/// `None` if the cell is provable, or the position too hard.
pub fn witnesses(position: &Position, cell: Cell, cancel: &Cancel) -> Option<Witnesses> {
    let with_mine = witness(position, cell, true, cancel)?;
    let mut budget = Budget::new(WORK, cancel);
    for radius in [1, 2, 3, 4, 6, 9, 14, 30, u8::MAX] {
        let mut field = Field::new(position);
        for far in position.covered_cells().filter(|far| far.distance(cell) > radius) {
            field.learn(field.frame().spot(far), fact(with_mine.has(far)));
        }
        match sample(field, cell, false, &mut budget) {
            Ok(without) => return Some(Witnesses { with_mine, without }),
            Err(Stop::Impossible) => {}
            Err(Stop::OverBudget) => break,
        }
    }
    None
}

fn fact(is_mine: bool) -> Fact {
    if is_mine { Fact::Mine } else { Fact::Safe }
}

fn sample(mut field: Field, cell: Cell, is_mine: bool, budget: &mut Budget) -> Result<Cells, Stop> {
    let frame = *field.frame();
    field.learn(frame.spot(cell), fact(is_mine));
    // A fixed seed shows the same layouts each time that the question is asked.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mines = Counter::default().sample(&mut field, &mut rng, budget)?;
    Ok(mines.into_iter().map(|spot| frame.cell(spot)).collect())
}
