//! Picks the few cells that are worth looking into.

use super::outlook::Outlook;
use super::symmetry::Latent;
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
pub fn rough_worth(outlook: &Outlook, spot: Spot) -> f32 {
    let news = outlook.news(spot);
    let progress = outlook.clear_chance(spot, news);
    f32::from(!news.is_empty()) * (1.0 - outlook.risk(spot)) * (1.0 + PROGRESS_WEIGHT * progress)
}

/// Up to `length` cells, the most promising first. Dead cells appear only if all are dead.
pub fn shortlist(outlook: &Outlook, length: usize) -> Vec<Candidate> {
    let mut ranked = Vec::new();
    // Cells far from every number differ only in how many neighbours they have.
    let mut remote_seen = [false; 9];
    outlook.field.each_covered(Fact::Unknown, |spot| {
        let around = outlook.frame().around(spot);
        let is_remote = !around.iter().fold(outlook.is_frontier(spot), |near_frontier, &near| {
            near_frontier | outlook.is_frontier(near)
        });
        let neighbours = usize::from(outlook.unknown_around(spot).len());
        if !(is_remote && std::mem::replace(&mut remote_seen[neighbours], true)) {
            ranked.push((rough_worth(outlook, spot), spot));
        }
    });
    let best = ranked.iter().fold(0.0, |best, &(worth, _)| worth.max(best));
    ranked.retain(|&(worth, _)| worth >= CUTOFF * best);
    ranked.sort_by(|a, b| {
        b.0.total_cmp(&a.0).then_with(|| outlook.risk(a.1).total_cmp(&outlook.risk(b.1)))
    });
    ranked.iter().take(length).map(|&(_, spot)| Candidate::new(spot)).collect()
}
