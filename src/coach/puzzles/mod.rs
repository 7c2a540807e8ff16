//! Puzzles: positions from real play, each with one idea and a modelled rating.
//!
//! Start at [`find`]. `scout.rs` plays games and cuts parts out of them, and `idea.rs` says
//! whether a part makes a puzzle, and how hard it is. A *decoy* is a number that leads nowhere.

mod clicks;
mod guess;
mod idea;
mod linked;
mod mistakes;
mod puzzle;
mod rating;
mod scout;
#[cfg(test)]
mod tests;

pub use clicks::CLICK_RATINGS;
pub use linked::{link_to, pose_linked};
pub use mistakes::{Mistakes, mistakes_in, pose_mistake};
pub use puzzle::{Kind, Order, Puzzle, RATINGS};
pub use rating::Rating;

use rand::Rng;

use crate::engine::deal::{Seed, below};
use crate::engine::solver::Cancel;

/// `None` only if cancelled.
pub fn find(order: Order, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
    let rating = order.rating.clamp(*RATINGS.start(), *RATINGS.end());
    let mut rng = seed.rng();
    let kind = order.kind.unwrap_or(match below(8, &mut rng) {
        0 if guess::RATINGS.contains(&rating) && !order.is_brief => Kind::Guess,
        1 | 2 => Kind::Mine,
        _ => Kind::Safe,
    });
    // The series of neighbouring seeds meet, and would give one puzzle twice.
    let seed = Seed(rng.next_u64());
    match kind {
        Kind::Clicks => clicks::find(rating, seed, cancel),
        Kind::Guess => guess::find(rating, seed, cancel),
        Kind::Safe | Kind::Mine => scout::find(Order { rating, ..order }, kind, seed, cancel),
    }
}
