//! Whatever asks the player about a position: lessons, drills, puzzles, mistakes and key moments.
//!
//! Start at [`Round`]. Its [`Purpose`] decides what each [`Problem`] is, how many there are, and
//! what an answer counts for.

mod problem;
mod purpose;
mod round;
#[cfg(test)]
mod tests;

pub use problem::{Problem, Subject};
pub use purpose::{Moment, Purpose};
pub use round::{Clock, Reply, Round};
