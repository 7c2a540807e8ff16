//! The mines that are left, set against the mines that the numbers need.
//!
//! ```text
//! . 1 . s s      . covered    s safe
//!                With one mine left, the 1 has it.
//! ```

use super::{bounds, suppose};
use crate::engine::board::Cell;
use crate::engine::solver::{Fact, Field, Stop, certainty};
use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::clue::{Clue, cells_of};
use crate::engine::tutor::packing::{Bound, Side};
use crate::engine::tutor::script::Script;
use crate::engine::tutor::shrink::ClueCounter;
use crate::engine::tutor::step::{Argument, Step, Undecided};
use crate::engine::tutor::technique::Technique;
use crate::text::msg;

const SIDES: [Side; 2] = [Side::AtLeast, Side::AtMost];

fn resting_on(step: Step, undecided: Undecided) -> Step {
    Step { undecided: Some(Box::new(undecided)), ..step }
}

/// If no mines are left, or no safe cells.
pub fn without_clues(field: &Field) -> Option<Step> {
    let bounds = SIDES.map(|side| Bound { side, parts: Vec::new(), remaining: field.remaining() });
    let bound = bounds.into_iter().find(|bound| bound.leeway() == 0)?;
    let undecided = Undecided::of(field);
    Some(resting_on(settle(bound, &undecided.doubtful)?, undecided))
}

/// The step that decides every cell outside a bound that has no leeway.
fn settle(bound: Bound, doubtful: &Cells) -> Option<Step> {
    if bound.leeway() != 0 {
        return None;
    }
    let clues: Vec<&Clue> = bound.parts.iter().flat_map(|part| &part.clues).collect();
    let others = doubtful.without(&cells_of(clues.iter().copied()));
    let none = Cells::default();
    let (safe, mines) = if bound.side == Side::AtLeast { (others, none) } else { (none, others) };
    let step = Step::new(Technique::MineCount, &clues, safe, mines)?;
    Some(Step { argument: Argument::Bound(Box::new(bound)), ..step })
}

/// The simplest step from the mine count, where the numbers alone prove nothing.
pub fn find(
    field: &Field,
    clues: &[Clue],
    focus: Cell,
    counter: &mut ClueCounter,
) -> Result<Option<Step>, Stop> {
    let frame = counter.frame;
    let remaining = field.remaining();
    counter.engine.load_rules(
        &frame,
        clues.iter().map(|clue| clue.rule(&frame)),
        counter.budget,
    )?;
    counter.engine.weigh(remaining, counter.budget)?;
    let mut chances = Vec::new();
    counter.engine.each_chance(|spot, chance| chances.push((frame.cell(spot), chance)));
    chances.sort_by_key(|&(cell, _)| cell.distance(focus));
    let interior = counter.engine.interior(field).first().map(|&spot| frame.cell(spot));
    let interior = interior.map(|cell| (cell, counter.engine.odds().interior));
    let proved = |(cell, chance)| Some((cell, certainty(chance)?));
    let targets: Vec<(Cell, Fact)> =
        interior.into_iter().chain(chances).filter_map(proved).collect();
    if targets.is_empty() {
        return Ok(None);
    }

    let undecided = Undecided::of(field);
    let doubtful = &undecided.doubtful;
    for side in SIDES {
        if let Some(step) = settle(Bound::packed(clues, side, remaining, counter.budget)?, doubtful)
        {
            return Ok(Some(resting_on(step, undecided)));
        }
    }
    counter.remaining = Some(remaining);
    let mut steps = Vec::new();
    for (cell, fact) in targets.into_iter().take(suppose::TARGETS_TRIED / 2) {
        let needed = counter.fewest_clues(clues, cell)?;
        let side = if fact == Fact::Safe { Side::AtLeast } else { Side::AtMost };
        let bound =
            Bound::exact(&needed, side, remaining, (&frame, counter.engine), counter.budget)?;
        let direct = settle(bound, doubtful)
            .filter(|step| step.clues.len() == needed.len() && step.cells().any(|own| own == cell));
        steps.extend(direct.or_else(|| suppose::argue(&needed, doubtful, cell, fact, counter)));
    }
    Ok(suppose::shortest(steps).map(|step| resting_on(step, undecided)))
}

/// Accounts for every mine of the board.
pub fn say_left(undecided: &Undecided, script: &mut Script) {
    let mines = &undecided.known.mines;
    let left = undecided.mines_left;
    let total = left + mines.len() as isize;
    let message = match mines.len() {
        0 => msg!("proof-count-total", total),
        _ => msg!("proof-count-left", total, known = script.known_mines(mines), left),
    };
    script.say(message);
}

pub fn say(step: &Step, bound: &Bound, script: &mut Script) {
    if bound.parts.is_empty() {
        let message = match bound.side {
            Side::AtLeast => msg!("proof-count-all-found", safe = script.safe(&step.safe)),
            Side::AtMost => msg!("proof-count-all-mines", mines = script.mines(&step.mines)),
        };
        return script.say(message);
    }
    let side = bound.side;
    let left = bound.remaining.mines;
    let held = bounds::say_parts(bound, script);
    let groups = bound.parts.len();
    let sum = bound.mines();
    let bound = bounds::kind_of_sum(bound);
    let message = match side {
        Side::AtLeast => {
            msg!("proof-count-safe", groups, held, bound, sum, safe = script.safe(&step.safe))
        }
        Side::AtMost => {
            let mines = script.mines(&step.mines);
            msg!("proof-count-mines", groups, held, bound, sum, left, mines)
        }
    };
    script.say(message);
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds_with, assert_misses_with};

    #[test]
    fn the_count_decides_the_cells_that_no_number_needs() {
        assert_finds_with(0, "mine count", "ss-");
        assert_finds_with(1, "mine count", ".1.ss");
        assert_finds_with(3, "mine count", ".1.mm");
        assert_finds_with(2, "mine count", ".1.s.1.");
    }

    #[test]
    fn one_mine_to_spare_decides_nothing() {
        assert_misses_with(2, "mine count", ".1...");
    }
}
