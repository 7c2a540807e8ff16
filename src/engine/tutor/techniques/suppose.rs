//! Suppose the opposite, and follow it until a number cannot be met. If one number at a time is
//! enough, that is a chain.
//!
//! ```text
//! s            . covered    s safe
//!   1 . 1      A mine at s would clear the two cells beside the first 1. The next two 1s
//!   .   .      would then each need their other cell, and that is too many for the last.
//!   1 . 1
//! ```

use super::bounds;
use super::refute::refute;
use crate::engine::board::Cell;
use crate::engine::solver::{Fact, Stop};
use crate::engine::tutor::cells::{Cells, Decided};
use crate::engine::tutor::clue::{Clue, cells_of};
use crate::engine::tutor::script::Script;
use crate::engine::tutor::shrink::ClueCounter;
use crate::engine::tutor::step::{Argument, Clash, Consequences, Refutation, Step, Undecided};
use crate::engine::tutor::technique::Technique;
use crate::text::msg;

/// How many provable cells are compared for the shortest argument.
pub const TARGETS_TRIED: usize = 12;

/// The shortest argument for any cell that the numbers prove without the mine count.
pub fn find(clues: &[Clue], focus: Cell, counter: &mut ClueCounter) -> Result<Option<Step>, Stop> {
    let frame = counter.frame;
    counter.engine.load_rules(
        &frame,
        clues.iter().map(|clue| clue.rule(&frame)),
        counter.budget,
    )?;
    let mut targets = Vec::new();
    counter.engine.prove(|spot, fact| targets.push((frame.cell(spot), fact)));
    targets.sort_by_key(|&(cell, _)| cell.distance(focus));
    let mut steps = Vec::new();
    for (cell, fact) in targets.into_iter().take(TARGETS_TRIED) {
        let needed = counter.fewest_clues(clues, cell)?;
        let doubtful = cells_of(&needed);
        steps.extend(argue(&needed, &doubtful, cell, fact, counter));
    }
    Ok(shortest(steps))
}

/// Of equally short arguments, one that gives a safe cell.
pub fn shortest(steps: Vec<Step>) -> Option<Step> {
    steps.into_iter().min_by_key(|step| {
        let length = match &step.argument {
            Argument::Refutation(refutation) => {
                refutation.consequences.as_ref().map(Consequences::length)
            }
            Argument::Bound(_) | Argument::None => Some(0),
        };
        (length.map_or(usize::MAX, |length| length + step.clues.len()), step.safe.is_empty())
    })
}

/// The step that proves `fact` of `cell`, and of every doubtful cell that the clues treat alike.
pub fn argue(
    clues: &[Clue],
    doubtful: &Cells,
    cell: Cell,
    fact: Fact,
    counter: &mut ClueCounter,
) -> Option<Step> {
    let is_twin = |other: &Cell| clues.iter().all(|c| c.cells.has(*other) == c.cells.has(cell));
    let twins: Cells = doubtful.iter().copied().filter(is_twin).collect();
    let refutation = refute(clues, cell, fact == Fact::Safe, counter);
    let form = match &refutation.consequences {
        _ if refutation.remaining.is_some() => Technique::MineCount,
        Some(consequences) if consequences.is_chain() => Technique::Chain,
        _ => Technique::Contradiction,
    };
    let (safe, mines) =
        if fact == Fact::Safe { (twins, Cells::default()) } else { (Cells::default(), twins) };
    let step = Step::new(form, &clues.iter().collect::<Vec<_>>(), safe, mines)?;
    Some(Step { argument: Argument::Refutation(Box::new(refutation)), ..step })
}

pub fn say(step: &Step, refutation: &Refutation, script: &mut Script) {
    let supposed = if refutation.supposed_mine { "mine" } else { "safe" };
    let cell = script.cell(refutation.cell);
    script.suppose(refutation.cell, refutation.supposed_mine);
    if let Some(consequences) = &refutation.consequences {
        script.say(msg!("proof-suppose", cell, supposed));
        say_consequences(consequences, step.undecided.as_deref(), script);
    } else {
        let clues = script.clues(&step.clues);
        script.say(msg!("proof-suppose-too-long", cell, supposed, clues));
    }
    script.supposed = Decided::default();
    script.conclude(Decided { safe: step.safe.clone(), mines: step.mines.clone() });
    let twins: Cells = step.cells().filter(|&twin| twin != refutation.cell).collect();
    if twins.is_empty() {
        script.say(msg!("proof-opposite", cell, supposed));
    } else {
        let cells = script.group(&twins);
        script.say(msg!("proof-opposite-and-alike", cell, supposed, cells));
    }
}

fn say_consequences(
    consequences: &Consequences,
    undecided: Option<&Undecided>,
    script: &mut Script,
) {
    for step in &consequences.steps {
        say_forced(step, script);
    }
    say_clash(&consequences.clash, undecided, script);
}

fn say_forced(step: &Step, script: &mut Script) {
    let links: Vec<_> = step.clues.iter().map(|clue| script.clue(clue)).collect();
    if let ([small, large], &[a, b]) = (&step.clues[..], &links[..])
        && large.need() != small.need()
    {
        // Every mine of the larger number is named, even one that the argument never uses again.
        let mines = script.mines(&large.cells.without(&small.cells));
        let shared = script.group(&small.cells.shared(&large.cells));
        let need = large.need();
        let found = large.found();
        let most = small.need();
        script.say(msg!("proof-then-one-two", a, b, need, found, most, shared, mines));
        if !step.safe.is_empty() {
            let safe = script.safe(&step.safe);
            script.say(msg!("proof-takes-all", large = b, most, shared, small = a, safe));
        }
        return;
    }
    let (mines, safe) = (script.mines(&step.mines), script.safe(&step.safe));
    let message = match (&step.clues[..], &links[..]) {
        ([small, large], &[a, b]) => {
            let shared = script.group(&small.cells.shared(&large.cells));
            msg!("proof-then-one-one", a, b, most = small.need(), shared, mines, safe)
        }
        _ if step.form == Technique::Satisfied => {
            msg!("proof-then-satisfied", clue = links[0], mines, safe)
        }
        _ => msg!("proof-then-filled", clue = links[0], mines, safe),
    };
    script.say(message);
}

fn say_clash(clash: &Clash, undecided: Option<&Undecided>, script: &mut Script) {
    match clash {
        Clash::Broken(broken) => {
            let clue = script.clue(broken);
            let message = match broken.need() {
                ..0 => msg!("proof-clash-too-many", clue, mines = script.group(&broken.mines)),
                _ => {
                    let rest = script.group_if_any(&broken.mines.with(&broken.cells));
                    msg!("proof-clash-too-few", clue, rest)
                }
            };
            script.say(message);
        }
        Clash::Squeezed(hungry, strict) => {
            let (a, b) = (script.clue(hungry), script.clue(strict));
            let need = hungry.need();
            let found = hungry.found();
            let most = strict.need();
            let shared = script.group(&hungry.cells.shared(&strict.cells));
            let rest = script.group_if_any(&hungry.cells.without(&strict.cells));
            script.say(msg!("proof-clash-squeezed", a, need, found, b, most, shared, rest));
        }
        Clash::Miscounted(bound) => {
            bounds::say_clash(bound, undecided.expect("only a mine count is miscounted"), script);
        }
        Clash::Cases(split, cases) => {
            let cell = script.cell(*split);
            let before = script.supposed.clone();
            let openings =
                [(true, msg!("proof-case-mine", cell)), (false, msg!("proof-case-safe", cell))];
            for (case, (is_mine, opening)) in cases.iter().zip(openings) {
                script.suppose(*split, is_mine);
                script.say(opening);
                script.depth += 1;
                say_consequences(case, undecided, script);
                script.depth -= 1;
                script.supposed = before.clone();
            }
            script.say(msg!("proof-cases-fail", cell));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn a_supposition_runs_round_a_ring_of_numbers() {
        assert_finds("chain", "s--- -1.1 -.-. -1.1");
        assert_finds("chain", "m--- -2.1 -.-. -1.1");
    }

    #[test]
    fn a_ring_that_closes_either_way_proves_nothing() {
        assert_misses("chain", "1.1 .-. 1.1");
    }
}
