//! What one, two or three numbers prove, under the name that fits best.

use super::{
    between, corner, filled, hole, one_one, one_two, one_two_one, one_two_two_one, satisfied,
    triangle,
};
use crate::engine::tutor::clue::Clue;
use crate::engine::tutor::step::Step;
use crate::engine::tutor::technique::Technique;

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
