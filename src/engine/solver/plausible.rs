//! Whether a board from elsewhere can be what it seems to be.

use super::Solver;
use super::budget::{Budget, Cancel, Stop};
use super::counter::Counter;
use super::field::Field;
use super::guess::CountedField;
use super::impossible::ImpossibleKind;
use crate::engine::board::{BoardSpec, Cuts, Position};

/// Ample for any played position, and small enough to try many readings of one.
const WORK: u64 = 20_000_000;

/// False only if it is proved that no layout fits.
pub fn may_be_possible(position: &Position, cancel: &Cancel) -> bool {
    let mut field = Field::new(position);
    let mut counter = Counter::default();
    let budget = &mut Budget::new(WORK, cancel);
    let outcome = match position.total() {
        Some(_) => counter.count(&mut field, budget).map(drop),
        None => counter.load(&mut field, budget),
    };
    outcome != Err(Stop::Impossible)
}

/// How well its total suits what is on show: the natural logarithm of the share of all layouts that
/// fit. `None` if none does, and zero if they cannot be counted.
pub fn log_likelihood(position: &Position, cancel: &Cancel) -> Option<f64> {
    let mut counted = CountedField::default();
    counted.field.load(position);
    let fitting = match counted.survey(&mut Budget::new(WORK, cancel)) {
        Ok(_) => counted.layouts().rough_log2() * std::f64::consts::LN_2,
        Err(Stop::Impossible) => return None,
        Err(Stop::OverBudget) => return Some(0.0),
    };
    let cells = position.size().area();
    let all = (0..position.total()?).map(|mine| ((cells - mine) as f64 / (mine + 1) as f64).ln());
    Some(fitting - all.sum::<f64>())
}

/// A total to suggest where none is known: the usual one, as far as the numbers allow.
pub fn likely_total(board: &Position, cancel: &Cancel) -> usize {
    let size = board.size_in_view();
    let usual = BoardSpec::usual_totals(size).first().copied().unwrap_or(size.area() / 6);
    let trial = board.with_total(Some(usual)).ok();
    let refusal = trial.and_then(|position| Solver::watching(cancel).analyze(&position).err());
    match refusal.as_ref().map(|refusal| refusal.kind()) {
        Some(&ImpossibleKind::Total { fewest, most, .. }) => usual.max(fewest).min(most),
        _ => usual,
    }
}

/// The board's own cuts, and those that its numbers need besides. `None` if no cuts would do.
///
/// Where either of two edges would do, as for a number in a corner, it gives both: a wall taken
/// for a cut only proves less, but a cut taken for a wall proves what is false.
pub fn needed_cuts(board: &Position, cancel: &Cancel) -> Option<Cuts> {
    let tiles = board.tiles();
    let mut enough: Vec<Cuts> = Vec::new();
    for cuts in Cuts::every_set().filter(|cuts| cuts.includes(board.cuts())) {
        if !enough.iter().any(|&fewer| cuts.includes(fewer))
            && Position::from_view(&tiles, None, cuts).is_ok_and(|it| may_be_possible(&it, cancel))
        {
            enough.push(cuts);
        }
    }
    enough.into_iter().reduce(Cuts::union)
}
