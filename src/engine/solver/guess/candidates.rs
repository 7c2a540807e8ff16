//! Picks the few cells that are worth looking into.

use super::counted::CountedField;
use super::pockets;
use super::style::Style;
use super::symmetry::{Latent, SHAPES};
use crate::engine::solver::budget::{Budget, Stop};
use crate::engine::solver::field::Fact;
use crate::engine::solver::plane::Spot;

/// How much a sure opening is worth, against safety, in the first rough ranking.
const PROGRESS_WEIGHT: f32 = 0.2;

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
pub fn shortlist(counted: &CountedField, length: usize, style: &Style) -> Vec<Candidate> {
    let left = pockets::worth_leaving(counted, style.pockets_wait_for);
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
    ranked.retain(|(_, spot)| !left.contains(spot));
    let best = ranked.iter().fold(0.0, |best, &(worth, _)| worth.max(best));
    ranked.retain(|&(worth, _)| worth >= style.cutoff * best);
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
    // Candidates are often neighbours, and so meet the same shapes.
    let mut counted: Vec<((usize, Spot), f32)> = Vec::new();
    for candidate in candidates {
        for (kind, shape) in SHAPES.iter().enumerate() {
            for (anchor, is_member) in shape.anchors(root, candidate.spot) {
                if !root.field.is_unknown(anchor) || shape.hazard(root, anchor) <= NEGLIGIBLE {
                    continue;
                }
                let known = counted.iter().find(|(place, _)| *place == (kind, anchor));
                let chance = match known {
                    Some(&(_, chance)) => chance,
                    None => shape.count(root, scratch, anchor, budget)?,
                };
                counted.push(((kind, anchor), chance));
                let Latent { as_member, as_witness } = &mut candidate.latent;
                *if is_member { as_member } else { as_witness } += chance;
            }
        }
    }
    Ok(())
}
