//! Positions that train the eye: single numbers are all that they need, and they still take time.

use super::Skill;
use crate::coach::course::slide::Slide;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::{Cancel, Fact, Field, Solver};
use crate::engine::tutor::{Proof, Prover, Script};
use crate::text::msg;

const SHORTEST_RUN: usize = 3;
const MOST_SAFE: usize = 2;
/// So many numbers must be at the edge of what is open, to hide the one that gives a move.
const FEWEST_TO_SCAN: usize = 24;

/// The safe cells, if they are few and single numbers prove them all.
fn few_safe(position: &Position) -> Option<(Vec<Cell>, Field)> {
    let mut field = Field::new(position);
    field.settle().ok()?;
    let safe = field.covered(Fact::Safe).into_iter().map(|spot| field.frame().cell(spot));
    let safe: Vec<Cell> = safe.collect();
    let is_all = (1..=MOST_SAFE).contains(&safe.len())
        && Solver::new().analyze(position).ok()?.safe().count() == safe.len();
    is_all.then_some((safe, field))
}

fn proof(position: &Position, cell: Cell) -> Proof {
    Prover::new(position, &Cancel::default()).why(cell).ok().flatten().unwrap_or_default()
}

/// Whether every safe cell takes several numbers in a row.
pub fn needs_a_run(position: &Position) -> bool {
    let is_far = |&cell: &Cell| proof(position, cell).len() >= SHORTEST_RUN;
    few_safe(position).is_some_and(|(safe, _)| safe.iter().all(is_far))
}

/// Whether a long edge has its only move in one place.
pub fn hides_its_move(position: &Position) -> bool {
    few_safe(position).is_some_and(|(safe, mut field)| {
        let mut undecided = Vec::new();
        field.list_rules(&mut undecided);
        undecided.len() >= FEWEST_TO_SCAN && safe.iter().all(|cell| cell.distance(safe[0]) <= 2)
    })
}

/// The idea, and the proof of a safe cell of this position.
pub fn example(skill: Skill, position: &Position) -> Option<Vec<Slide>> {
    let mut script = Script::new(msg!("lesson-idea-title"));
    let lines = match skill {
        Skill::NumbersInARow => [msg!("lesson-run-1"), msg!("lesson-run-2")],
        _ => [msg!("lesson-find-1"), msg!("lesson-find-2")],
    };
    for line in lines {
        script.say(line);
    }
    let (safe, _) = few_safe(position)?;
    let idea = Slide::new(position, script.finish_open());
    Some([vec![idea], Slide::of_proof(position, &proof(position, safe[0]))].concat())
}
