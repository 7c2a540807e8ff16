//! The mines that are left, set against the mines that the numbers need.
//!
//! ```text
//! . 1 . s s      . covered    s safe
//!                With one mine left, the 1 has it.
//! ```

use super::{reduction, suppose};
use crate::board::Cell;
use crate::solver::{Fact, Field, Remaining, Stop, certainty};
use crate::tutor::cells::Cells;
use crate::tutor::clue::{Clue, cells_of};
use crate::tutor::packing::{Bound, Side};
use crate::tutor::shrink::Oracle;
use crate::tutor::step::Working;
use crate::tutor::words::{counted, list};
use crate::tutor::{Script, Step, Technique};

const SIDES: [Side; 2] = [Side::AtLeast, Side::AtMost];

fn doubtful(field: &Field) -> Cells {
    field.covered(Fact::Unknown).into_iter().map(|spot| field.frame().cell(spot)).collect()
}

/// If no mines are left, or no safe cells.
pub fn without_clues(field: &Field) -> Option<Step> {
    let bounds = SIDES.map(|side| Bound { side, parts: Vec::new(), remaining: field.remaining() });
    settle(bounds.into_iter().find(|bound| bound.leeway() == 0)?, &doubtful(field))
}

/// The step that decides every cell outside a bound that has no leeway.
fn settle(bound: Bound, doubtful: &Cells) -> Option<Step> {
    (bound.leeway() == 0).then_some(())?;
    let clues: Vec<&Clue> = bound.parts.iter().flat_map(|part| &part.clues).collect();
    let (others, none) = (doubtful.without(&cells_of(clues.iter().copied())), Cells::default());
    let (safe, mines) = if bound.side == Side::AtLeast { (others, none) } else { (none, others) };
    let step = Step::new(Technique::MineCount, &clues, safe, mines)?;
    Some(Step { working: Working::Bound(Box::new(bound)), ..step })
}

/// The simplest step from the mine count, where the numbers alone prove nothing.
pub fn find(
    field: &Field,
    clues: &[Clue],
    focus: Cell,
    oracle: &mut Oracle,
) -> Result<Option<Step>, Stop> {
    let (frame, remaining) = (oracle.frame, field.remaining());
    oracle.counter.load_rules(&frame, clues.iter().map(|clue| clue.rule(&frame)), oracle.budget)?;
    oracle.counter.weigh(remaining, oracle.budget)?;
    let mut chances = Vec::new();
    oracle.counter.each_chance(|spot, chance| chances.push((frame.cell(spot), chance)));
    chances.sort_by_key(|&(cell, _)| cell.distance(focus));
    let interior = oracle.counter.interior(field).first().map(|&spot| frame.cell(spot));
    let interior = interior.map(|cell| (cell, oracle.counter.odds().interior));
    let proved = |(cell, chance)| Some((cell, certainty(chance)?));
    let targets: Vec<(Cell, Fact)> =
        interior.into_iter().chain(chances).filter_map(proved).collect();
    if targets.is_empty() {
        return Ok(None);
    }

    let doubtful = doubtful(field);
    for side in SIDES {
        if let Some(step) = settle(Bound::packed(clues, side, remaining, oracle.budget)?, &doubtful)
        {
            return Ok(Some(step));
        }
    }
    oracle.remaining = Some(remaining);
    let mut steps = Vec::new();
    for (cell, fact) in targets.into_iter().take(suppose::TARGETS_TRIED / 2) {
        let needed = oracle.fewest_clues(clues, cell)?;
        let side = if fact == Fact::Safe { Side::AtLeast } else { Side::AtMost };
        let bound =
            Bound::exact(&needed, side, remaining, (&frame, oracle.counter), oracle.budget)?;
        let direct = settle(bound, &doubtful)
            .filter(|step| step.clues.len() == needed.len() && step.cells().any(|own| own == cell));
        steps.extend(direct.or_else(|| suppose::argue(&needed, &doubtful, cell, fact, oracle)));
    }
    Ok(suppose::shortest(steps))
}

pub fn say_remaining(remaining: Remaining, script: &mut Script) {
    let verb = if remaining.mines == 1 { "is" } else { "are" };
    script.say(format!(
        "Apart from the known mines, {} {verb} left to find.",
        counted(remaining.mines, "mine")
    ));
}

pub fn say(step: &Step, bound: &Bound, script: &mut Script) {
    if bound.parts.is_empty() {
        let verdict = script.verdict(&step.safe, &step.mines);
        return script.say(match bound.side {
            Side::AtLeast => format!("Every mine has been found, so {verdict}."),
            Side::AtMost => format!("There are just as many cells left as mines, so {verdict}."),
        });
    }
    say_remaining(bound.remaining, script);
    let held = say_parts(bound, script);
    let verdict = script.verdict(&step.safe, &step.mines);
    script.say(match bound.side {
        Side::AtLeast => format!("{held}. No mine is left for any other cell, so {verdict}."),
        Side::AtMost => format!(
            "{held}. That leaves {} for the only other {}, so {verdict}.",
            bound.other_cells(),
            if bound.other_cells() == 1 {
                "cell".into()
            } else {
                counted(bound.other_cells(), "cell")
            }
        ),
    });
}

/// Says why a supposition leaves too few mines, or too many.
pub fn say_clash(bound: &Bound, script: &mut Script) {
    let (left, others) = (bound.remaining.mines, bound.other_cells());
    if left < 0 {
        return script.say("But that is more mines than are left.");
    }
    let remain = format!("That leaves {} to place.", counted(left, "mine"));
    if bound.parts.is_empty() {
        return script.say(format!("{remain} But there is room for only {others}."));
    }
    script.say(remain);
    let held = say_parts(bound, script);
    script.say(match (bound.side, others) {
        (Side::AtLeast, _) => format!("{held}, which is more than {left}."),
        (Side::AtMost, 0) => format!("{held}, and there are no other cells. That is too few."),
        (Side::AtMost, _) => {
            format!("{held}, and there is room for only {others} more elsewhere. That is too few.")
        }
    });
}

/// Says what each part holds, and returns the start of a sentence with their sum.
fn say_parts(bound: &Bound, script: &mut Script) -> String {
    let side = if bound.side == Side::AtLeast { "at least" } else { "at most" };
    for part in &bound.parts {
        let numbers: Vec<String> =
            part.clues.iter().map(|clue| script.clue(clue).to_string()).collect();
        let (numbers, cells) = (list(&numbers), script.group(&part.cells));
        script.say(match &part.clues[..] {
            [clue] => format!("{numbers} needs {} from {cells}.", reduction::needs(clue)),
            _ => format!(
                "However you satisfy {numbers}, {cells} hold {side} {}.",
                counted(part.mines, "mine")
            ),
        });
    }
    let is_exact = bound.parts.iter().all(|part| part.clues.len() == 1);
    let sum =
        if is_exact { bound.mines().to_string() } else { format!("{side} {}", bound.mines()) };
    match bound.parts.len() {
        1 => format!("That is {sum}"),
        _ => format!("These groups share no cell, so together they hold {sum}"),
    }
}

#[cfg(test)]
mod tests {
    use crate::tutor::tests::{assert_finds_with, assert_misses_with};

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
