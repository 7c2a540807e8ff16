//! One file for each technique: how to spot it, and how to say it.

mod between;
mod corner;
mod filled;
mod hole;
pub mod mine_count;
mod one_one;
mod one_two;
mod one_two_one;
mod one_two_two_one;
mod reduction;
mod satisfied;
pub mod suppose;
mod triangle;
mod wall;

use super::clue::Clue;
use super::script::Script;
use super::step::{Step, Working};
use super::technique::Technique;

/// What one number proves.
pub fn single(clue: &Clue) -> Option<Step> {
    satisfied::find(clue).or_else(|| filled::find(clue))
}

/// What two numbers prove, where `b` is the one with more cells or more need.
/// Trying both orders finds all that any two numbers can prove.
pub fn pair(a: &Clue, b: &Clue) -> Option<Step> {
    let mut step = one_one::find(a, b).or_else(|| one_two::find(a, b))?;
    if hole::is_hole(a, b) {
        step.form = Technique::Hole;
    } else if triangle::is_triangle(a, b) {
        step.form = Technique::Triangle;
    }
    Some(step)
}

/// The longer pattern that a 1-2 is one end of, if there is one.
pub fn widened(step: &Step, clues: &[Clue]) -> Option<Step> {
    let [one, two] = &step.clues[..] else { return None };
    one_two_one::find(one, two, clues).or_else(|| one_two_two_one::find(one, two, clues))
}

/// What `middle` proves with the two numbers beside it.
pub fn triple(a: &Clue, middle: &Clue, b: &Clue) -> Option<Step> {
    let mut step = between::find(a, middle, b)?;
    if corner::is_corner(a, middle, b) {
        step.form = Technique::Corner;
    }
    Some(step)
}

pub fn say(step: &Step, script: &mut Script) {
    match (&step.working, &step.clues[..]) {
        (Working::Bound(bound), _) => mine_count::say(step, bound, script),
        (Working::Refutation(refutation), _) => suppose::say(step, refutation, script),
        (_, [clue]) if step.form == Technique::Satisfied => satisfied::say(step, clue, script),
        (_, [clue]) => filled::say(step, clue, script),
        (_, clues) => {
            reduction::say(clues, script);
            match clues {
                [a, b] if step.mines.is_empty() => one_one::say(step, a, b, script),
                [a, b] => one_two::say(step, a, b, script),
                [a, b, c] if step.form == Technique::OneTwoOne => {
                    one_two_one::say(step, [a, b, c], script)
                }
                [a, b, c] => between::say([a, b, c], script),
                _ => one_two_two_one::say(step, clues, script),
            }
        }
    }
}
