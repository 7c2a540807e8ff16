//! Sweeps over the sites, keeping every choice of chords that no other outdoes.

use super::sketch::Sketch;
use super::stages::{Bits, Choice};
use crate::engine::board::Cell;
use crate::engine::solver::Budget;

/// The best chords among the stages. `None` if the work ran out, or too many chains were open.
pub fn best_chords(stages: &[Choice], budget: &mut Budget) -> Option<Vec<Cell>> {
    let mut sketches = vec![Sketch::default()];
    let mut grown = Vec::new();
    // Each chord, with the place of the one before it.
    let mut trail: Vec<(Cell, Option<u32>)> = Vec::new();
    for stage in stages {
        budget.spend(350 * sketches.len()).ok()?;
        grown.clear();
        for sketch in sketches.drain(..) {
            let mut chorded = sketch.after(stage, true)?;
            chorded.last_chord = Some(trail.len() as u32);
            trail.push((stage.cell, sketch.last_chord));
            grown.extend([sketch.after(stage, false)?, chorded]);
        }
        keep_the_best(&grown, &mut sketches, stage, budget)?;
    }
    let last = sketches.iter().min_by_key(|sketch| sketch.clicks)?.last_chord;
    let places = std::iter::successors(last, |&place| trail[place as usize].1);
    Some(places.map(|place| trail[place as usize].0).collect())
}

/// Comparing every pair would cost more than it saves. A stage changes only what is near its
/// site, so sketches are compared with those that are alike further off.
fn keep_the_best(
    grown: &[Sketch],
    kept: &mut Vec<Sketch>,
    stage: &Choice,
    budget: &mut Budget,
) -> Option<()> {
    let far = |bits: Bits| bits & !stage.nearby;
    let rank = |(sketch, place): (&Sketch, u32)| {
        let riches = sketch.assets.count_ones() + sketch.reach.count_ones();
        ((far(sketch.assets), far(sketch.reach)), 256 * sketch.clicks - riches as i32, place)
    };
    let mut ranking: Vec<_> = grown.iter().zip(0..).map(rank).collect();
    ranking.sort_unstable();
    for alike in ranking.chunk_by(|a, b| a.0 == b.0) {
        let first = kept.len();
        for sketch in alike.iter().map(|&(.., place)| &grown[place as usize]) {
            let mut work = 0;
            let is_outdone = kept[first..].iter().any(|rival| {
                let may_outdo = rival.may_outdo(sketch);
                work += if may_outdo { 80 } else { 4 };
                may_outdo && rival.outdoes(sketch, stage)
            });
            budget.spend(work).ok()?;
            if !is_outdone {
                kept.push(*sketch);
            }
        }
    }
    Some(())
}
