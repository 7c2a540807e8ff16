//! Help with a position: hints, "Why?", and the auto-solve plan.

pub mod answer;
pub mod hindsight;
pub mod interior;
pub mod plan;
#[cfg(test)]
mod tests;
