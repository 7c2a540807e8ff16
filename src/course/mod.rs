//! Lessons, drills, and how far the player has come.

pub mod drill;
pub mod exercise;
pub mod practice;
pub mod progress;
mod topic;

pub use topic::Topic;
