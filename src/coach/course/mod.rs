//! Lessons, drills, and how far the player has come.
//!
//! Start at [`Topic`], then [`exercise`]. A topic has a [`lesson`], and *drills* that are found by
//! playing boards. A *round* is five exercises, and a *checkpoint* is a whole game that ends a unit.

mod boards;
pub mod drill;
pub mod exercise;
mod guessing;
pub mod lesson;
pub mod path;
pub mod practice;
pub mod progress;
pub mod round;
pub mod slide;
mod speed;
mod takeaway;
mod topic;

#[cfg(test)]
pub use guessing::Tactic;
pub use takeaway::Takeaway;
pub use topic::Topic;
