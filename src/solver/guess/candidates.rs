//! Picks the few cells that are worth looking into.

use super::counted::CountedField;
use super::symmetry::{Latent, SHAPES};
use crate::solver::budget::{Budget, Stop};
use crate::solver::field::Fact;
use crate::solver::plane::Spot;

/// How much a sure opening is worth, against safety, in the first rough ranking.
const PROGRESS_WEIGHT: f32 = 0.2;
/// Cells whose rough worth is below this share of the best are never looked into.
const CUTOFF: f32 = 0.87;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub spot: Spot,
    pub latent: Latent,
}

impl Candidate {
    pub fn new(spot: Spot) -> Self {
        Self { spot, latent: Latent::default() }
    }
}

/// A quick guess at how good a cell is. Zero for a dead cell, which can teach nothing.
pub fn rough_worth(counted: &CountedField, spot: Spot) -> f32 {
    let news = counted.news(spot);
    let progress = counted.clear_chance(spot, news);
    f32::from(!news.is_empty()) * (1.0 - counted.risk(spot)) * (1.0 + PROGRESS_WEIGHT * progress)
}

/// Up to `length` cells, the most promising first. Dead cells appear only if all are dead.
pub fn shortlist(counted: &CountedField, length: usize) -> Vec<Candidate> {
    let mut ranked = Vec::new();
    // Cells far from every number differ only in how many neighbours they have.
    let mut remote_seen = [false; 9];
    counted.field.each_covered(Fact::Unknown, |spot| {
        let around = counted.frame().around(spot);
        let is_remote = !around.iter().fold(counted.is_frontier(spot), |near_frontier, &near| {
            near_frontier | counted.is_frontier(near)
        });
        let neighbours = usize::from(counted.unknown_around(spot).len());
        if !(is_remote && std::mem::replace(&mut remote_seen[neighbours], true)) {
            ranked.push((rough_worth(counted, spot), spot));
        }
    });
    let best = ranked.iter().fold(0.0, |best, &(worth, _)| worth.max(best));
    ranked.retain(|&(worth, _)| worth >= CUTOFF * best);
    ranked.sort_by(|a, b| {
        b.0.total_cmp(&a.0).then_with(|| counted.risk(a.1).total_cmp(&counted.risk(b.1)))
    });
    ranked.iter().take(length).map(|&(_, spot)| Candidate::new(spot)).collect()
}

/// Fills in each candidate's share of the 50/50s that have not formed yet.
pub fn weigh_latent(
    root: &CountedField,
    scratch: &mut CountedField,
    candidates: &mut [Candidate],
    budget: &mut Budget,
) -> Result<(), Stop> {
    const NEGLIGIBLE: f32 = 0.003;
    for anchor in root.field.covered(Fact::Unknown) {
        for shape in SHAPES.iter().filter(|shape| shape.hazard(root, anchor) > NEGLIGIBLE) {
            let mut exact = None;
            for candidate in candidates.iter_mut() {
                let share = if shape.members(root, anchor).any(|s| s == candidate.spot) {
                    &mut candidate.latent.as_member
                } else if shape.witnesses(root, anchor).any(|s| s == candidate.spot) {
                    &mut candidate.latent.as_witness
                } else {
                    continue;
                };
                *share += match exact {
                    Some(chance) => chance,
                    None => *exact.insert(shape.count(root, scratch, anchor, budget)?),
                };
            }
        }
    }
    Ok(())
}
