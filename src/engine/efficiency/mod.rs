//! The fewest clicks, from what is on show. `docs/develop/solver.md` explains the method.
//!
//! Start at [`rank`]. A *way* is an opening, or a chord with the flags that it lacks. Its *cost*
//! is the clicks that it is expected to add to the whole game, against the best way on offer. An
//! *island* is a safe cell that no opening will reach, so that it takes a click or a chord.

pub mod features;
mod finish;
mod outlook;
mod planner;
mod search;
#[cfg(test)]
mod tests;
mod trial;
mod way;

pub use finish::{clicks_left, clicks_to_clear};
pub use planner::{Motive, Planner};
pub use search::{next_click, rank, rank_closely};
pub use way::Way;
#[cfg(feature = "lab")]
pub use {
    finish::{imagine, imagine_best},
    planner::Network,
};
