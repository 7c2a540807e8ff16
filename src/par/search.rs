//! Sweeps over the sites, keeping every choice of chords that no other outdoes.

use super::draft::Draft;
use super::stages::{Bits, Stage};
use crate::board::Cell;
use crate::solver::Budget;

/// The best chords among the stages. `None` if the work ran out, or too many chains were open.
pub fn best_chords(stages: &[Stage], budget: &mut Budget) -> Option<Vec<Cell>> {
    let (mut drafts, mut grown) = (vec![Draft::default()], Vec::new());
    // Each chord, with the place of the one before it.
    let mut trail: Vec<(Cell, Option<u32>)> = Vec::new();
    for stage in stages {
        budget.spend(350 * drafts.len()).ok()?;
        grown.clear();
        for draft in drafts.drain(..) {
            let mut chorded = draft.after(stage, true)?;
            chorded.last_chord = Some(trail.len() as u32);
            trail.push((stage.cell, draft.last_chord));
            grown.extend([draft.after(stage, false)?, chorded]);
        }
        keep_the_best(&grown, &mut drafts, stage, budget)?;
    }
    let last = drafts.iter().min_by_key(|draft| draft.clicks)?.last_chord;
    let places = std::iter::successors(last, |&place| trail[place as usize].1);
    Some(places.map(|place| trail[place as usize].0).collect())
}

/// Comparing every pair would cost more than it saves. A stage changes only what is near its
/// site, so drafts are compared with those that are alike further off.
fn keep_the_best(
    grown: &[Draft],
    kept: &mut Vec<Draft>,
    stage: &Stage,
    budget: &mut Budget,
) -> Option<()> {
    let far = |bits: Bits| bits & !stage.nearby;
    let rank = |(draft, place): (&Draft, u32)| {
        let riches = draft.assets.count_ones() + draft.reach.count_ones();
        ((far(draft.assets), far(draft.reach)), 256 * draft.clicks - riches as i32, place)
    };
    let mut ranking: Vec<_> = grown.iter().zip(0..).map(rank).collect();
    ranking.sort_unstable();
    for alike in ranking.chunk_by(|a, b| a.0 == b.0) {
        let first = kept.len();
        for draft in alike.iter().map(|&(.., place)| &grown[place as usize]) {
            let mut work = 0;
            let is_outdone = kept[first..].iter().any(|rival| {
                let may_outdo = rival.may_outdo(draft);
                work += if may_outdo { 80 } else { 4 };
                may_outdo && rival.outdoes(draft, stage)
            });
            budget.spend(work).ok()?;
            if !is_outdone {
                kept.push(*draft);
            }
        }
    }
    Some(())
}
