//! What a board asks of someone who knows its mines: openings, islands and ZiNi.

mod regions;
mod zini;

use crate::board::Layout;
use regions::Regions;
use zini::Zini;

/// The connected groups of zeros.
pub fn openings(layout: &Layout) -> usize {
    Regions::openings(layout).count()
}

/// The connected groups of safe numbers that touch no zero.
pub fn islands(layout: &Layout) -> usize {
    Regions::islands(layout).count()
}

/// The clicks of the greedy ZiNi algorithm.
pub fn zini(layout: &Layout) -> usize {
    Zini::of(layout).clicks
}
