//! Judges a fatal move where the board is too tangled to count.

use super::verdict::Verdict;
use crate::engine::board::Cell;
use crate::engine::game::Game;
use crate::engine::solver::chance::ROUNDING;
use crate::engine::solver::{Budget, Cancel, Counter, Fact, Field, Solver};

/// How far from the cell the mines are let move, nearest first, and the work allowed for each.
const REACHES: [u8; 3] = [2, 4, 7];
const WORK: u64 = 100_000_000;

/// `game` is as it stood before `cell` was opened. The verdict is proved, though its risk is not.
pub(super) fn verdict(game: &Game, cell: Cell, cancel: &Cancel) -> Option<Verdict> {
    let analysis = Solver::watching(cancel).analyze(game.position()).ok()?;
    if analysis.is_mine(cell) {
        return Some(Verdict::ProvableMine);
    }
    // It was needless only if some cell was safe.
    analysis.safe().next()?;
    // A proved cell is the same in every layout. A true 50/50 is even, or else settled from afar.
    let is_neither_proved_nor_even =
        |chance: f64| [0.0, 0.5, 1.0].iter().all(|it| (chance - it).abs() > ROUNDING);
    let mut chances =
        REACHES.into_iter().filter_map(|reach| chance_nearby(game, cell, reach, cancel));
    let risk = analysis.chance(cell)?;
    chances
        .any(is_neither_proved_nor_even)
        .then_some(Verdict::NeedlessGuess { risk, is_exact: false })
}

/// The chance of a mine among the layouts that differ from the real one only near the cell.
fn chance_nearby(game: &Game, cell: Cell, reach: u8, cancel: &Cancel) -> Option<f64> {
    let layout = game.layout()?;
    let mut field = Field::new(game.position());
    let frame = *field.frame();
    for far in game.position().covered_cells().filter(|far| far.distance(cell) > reach) {
        field.learn(frame.spot(far), if layout.is_mine(far) { Fact::Mine } else { Fact::Safe });
    }
    let mut counter = Counter::default();
    counter.count(&mut field, &mut Budget::new(WORK, cancel)).ok()?;
    field.is_unknown(frame.spot(cell)).then(|| counter.chance(frame.spot(cell)))
}
