//! Help with a position: hints, "Why?", and the auto-solve plan.
//!
//! Start at [`answer::Answer`], which is pages to turn. A *ladder* is a hint whose pages each tell more.

pub mod answer;
pub mod clicks;
pub mod hindsight;
pub mod interior;
pub mod plan;
#[cfg(test)]
mod tests;
