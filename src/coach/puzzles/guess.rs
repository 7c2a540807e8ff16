//! Puzzles in which nothing is safe, on boards so small that every chance of winning is exact.

use std::ops::RangeInclusive;

use super::puzzle::{Kind, Puzzle};
use crate::coach::course::exercise::Exercise;
use crate::coach::course::{Dilemma, Tactic, Topic};
use crate::engine::deal::{Seed, below};
use crate::engine::solver::chance::ROUNDING;
use crate::engine::solver::{Cancel, Solver};

/// Those at which a guess is offered unasked.
pub const RATINGS: RangeInclusive<u16> = 1200..=2350;
/// Each layout that must be thought of, up to as many as a person would list.
const LAYOUT: usize = 30;
const MOST_LAYOUTS: usize = 12;
/// Each cell that might be chosen.
const CHOICE: usize = 15;
/// Where no safest cell is right, and the lesson is not about that.
const TRAP: usize = 200;
/// From here on, a click on a safest cell must seldom do.
const SUBTLE: usize = 1500;
/// About what layouts and choices add.
const USUAL: usize = 330;
/// Tactics that come this near to the rating take turns.
const NEAR: usize = 150;

fn base(tactic: Tactic) -> usize {
    match tactic {
        Tactic::Layouts => 1000,
        Tactic::FiftyFifty => 1050,
        Tactic::AwayCells => 1200,
        Tactic::CornersAndEdges => 1250,
        Tactic::Progress => 1500,
        Tactic::DeadCells => 1650,
        Tactic::Endgame => 2000,
    }
}

pub fn find(rating: u16, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
    let distance = |tactic| (base(tactic) + USUAL).abs_diff(rating.into());
    let nearest = Tactic::ALL.map(distance).into_iter().min()?;
    let mut tactics = Tactic::ALL.to_vec();
    tactics.retain(|&tactic| distance(tactic) <= nearest.max(NEAR));
    let tactic = tactics[below(tactics.len(), &mut seed.rng())];
    let mut dilemmas = (1..).map_while(|attempt| Dilemma::find(tactic, seed.nth(attempt), cancel));
    let dilemma = dilemmas.find(|it| {
        let (right, safest) = safest_cells(it);
        3 * it.best().len() <= it.count_choices() && (base(tactic) < SUBTLE || 3 * right <= safest)
    })?;
    let layouts = dilemma.count_layouts().min(MOST_LAYOUTS);
    let trap = if safest_cells(&dilemma).0 == 0 && base(tactic) < SUBTLE { TRAP } else { 0 };
    let rating = (base(tactic) + LAYOUT * layouts + CHOICE * dilemma.count_choices() + trap) as u16;
    let topic = Topic::Guessing(tactic);
    Some(Puzzle { kind: Kind::Guess, rating, topic, exercise: Exercise::guessing(dilemma) })
}

/// How many of the safest cells are right, and how many there are.
fn safest_cells(dilemma: &Dilemma) -> (usize, usize) {
    let Ok(analysis) = Solver::new().analyze(dilemma.position()) else { return (0, 0) };
    let least = analysis.safest().map_or(0.0, |(_, risk)| risk) + ROUNDING;
    let cells = dilemma.position().covered_cells();
    let safest: Vec<_> = cells.filter(|&cell| analysis.chance(cell) <= Some(least)).collect();
    (safest.iter().filter(|&&cell| dilemma.best().has(cell)).count(), safest.len())
}
