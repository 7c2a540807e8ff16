//! Suppose the opposite, and follow it until a number cannot be met. If one number at a time is
//! enough, that is a chain.
//!
//! ```text
//! s            . covered    s safe
//!   1 . 1      A mine at s would clear the two cells beside the first 1. The next two 1s
//!   .   .      would then each need their other cell, and that is too many for the last.
//!   1 . 1
//! ```

use super::{mine_count, reduction};
use crate::board::Cell;
use crate::solver::{Fact, Stop};
use crate::tutor::cells::Cells;
use crate::tutor::clue::{Clue, cells_of};
use crate::tutor::refute::{Course, End, Refutation, refute};
use crate::tutor::shrink::Oracle;
use crate::tutor::step::Working;
use crate::tutor::words::{counted, list};
use crate::tutor::{Script, Step, Technique};

/// How many provable cells are compared for the shortest argument.
pub const TARGETS_TRIED: usize = 12;

/// The shortest argument for any cell that the numbers prove without the mine count.
pub fn find(clues: &[Clue], focus: Cell, oracle: &mut Oracle) -> Result<Option<Step>, Stop> {
    let frame = oracle.frame;
    oracle.counter.load_rules(&frame, clues.iter().map(|clue| clue.rule(&frame)), oracle.budget)?;
    let mut targets = Vec::new();
    oracle.counter.prove(|spot, fact| targets.push((frame.cell(spot), fact)));
    targets.sort_by_key(|&(cell, _)| cell.distance(focus));
    let mut steps = Vec::new();
    for (cell, fact) in targets.into_iter().take(TARGETS_TRIED) {
        let needed = oracle.fewest_clues(clues, cell)?;
        let doubtful = cells_of(&needed);
        steps.extend(argue(&needed, &doubtful, cell, fact, oracle));
    }
    Ok(shortest(steps))
}

/// Of equally short arguments, one that gives a safe cell.
pub fn shortest(steps: Vec<Step>) -> Option<Step> {
    steps.into_iter().min_by_key(|step| {
        let length = match &step.working {
            Working::Refutation(refutation) => refutation.course.as_ref().map(Course::length),
            Working::Bound(_) | Working::None => Some(0),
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
    oracle: &mut Oracle,
) -> Option<Step> {
    let is_twin = |other: &Cell| clues.iter().all(|c| c.cells.has(*other) == c.cells.has(cell));
    let twins: Cells = doubtful.iter().copied().filter(is_twin).collect();
    let refutation = refute(clues, cell, fact == Fact::Safe, oracle);
    let form = match &refutation.course {
        _ if refutation.remaining.is_some() => Technique::MineCount,
        Some(course) if course.is_chain() => Technique::Chain,
        _ => Technique::Contradiction,
    };
    let (safe, mines) =
        if fact == Fact::Safe { (twins, Cells::default()) } else { (Cells::default(), twins) };
    let step = Step::new(form, &clues.iter().collect::<Vec<_>>(), safe, mines)?;
    Some(Step { working: Working::Refutation(Box::new(refutation)), ..step })
}

pub fn say(step: &Step, refutation: &Refutation, script: &mut Script) {
    let (supposed, proved) =
        if refutation.supposed_mine { ("a mine", "safe") } else { ("safe", "a mine") };
    let cell = script.cell(refutation.cell);
    if let Some(remaining) = refutation.remaining {
        mine_count::say_remaining(remaining, script);
    }
    if let Some(course) = &refutation.course {
        script.say(format!("Suppose {cell} is {supposed}."));
        say_course(course, script);
    } else {
        let numbers: Vec<String> = step.clues.iter().map(|c| script.clue(c).to_string()).collect();
        script.say(format!(
            "If {cell} is {supposed}, every way to satisfy {} fails. There are too many cases to \
             spell out.",
            list(&numbers)
        ));
    }
    let twins: Cells = step.cells().filter(|&twin| twin != refutation.cell).collect();
    let likewise = match twins.is_empty() {
        true => String::new(),
        false => format!(" The same goes for {}.", script.group(&twins)),
    };
    script.say(format!("So {cell} must be {proved}.{likewise}"));
}

fn say_course(course: &Course, script: &mut Script) {
    for step in &course.steps {
        let numbers: Vec<_> = step.clues.iter().map(|clue| script.clue(clue)).collect();
        let reason = match (&step.clues[..], &numbers[..]) {
            ([a, b], [first, second]) if a.need() == b.need() => {
                format!("{second} gets all that it needs from the cells it shares with {first}")
            }
            ([a, b], [first, second]) => format!(
                "{second} needs {} but can share only {} with {first}",
                reduction::needs(b),
                a.need()
            ),
            _ if step.form == Technique::Satisfied => format!("{} has all its mines", numbers[0]),
            _ => format!("{} needs every cell it has left", numbers[0]),
        };
        let verdict = script.verdict(&step.safe, &step.mines);
        script.say(format!("Then {reason}, so {verdict}."));
    }
    match &course.end {
        End::Broken(clue) => {
            let number = script.clue(clue);
            script.say(match (clue.need() < 0, clue.mines.len() + clue.cells.len()) {
                (true, _) => format!(
                    "But then {number} touches {} mines. That is too many.",
                    clue.mines.len()
                ),
                (false, 0) => format!("But then {number} has no cell left for a mine."),
                (false, room) => format!(
                    "But then {number} can touch only {}. That is too few.",
                    counted(room, "mine")
                ),
            });
        }
        End::Squeezed(hungry, strict) => {
            let (a, b) = (script.clue(hungry), script.clue(strict));
            let elsewhere = match hungry.cells.without(&strict.cells).len() {
                0 => "it has no other cells".to_owned(),
                room => format!("it has only {}", counted(room, "other cell")),
            };
            script.say(format!(
                "But then {a} cannot get its {}: {b} allows only {} in the cells that they share, \
                 and {elsewhere}.",
                reduction::needs(hungry),
                strict.need()
            ));
        }
        End::Miscounted(bound) => mine_count::say_clash(bound, script),
        End::Cases(cell, cases) => {
            let cell = script.cell(*cell);
            for (case, what) in
                cases.iter().zip(["First try", "Now try"].into_iter().zip(["a mine", "safe"]))
            {
                script.say(format!("{} {cell} as {}:", what.0, what.1));
                script.depth += 1;
                say_course(case, script);
                script.depth -= 1;
            }
            script.say("Both ways fail.");
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::tutor::tests::{assert_finds, assert_misses};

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
