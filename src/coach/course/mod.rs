//! Lessons, drills, and how far the player has come.
//!
//! Start at [`Topic`], then [`exercise`]. A topic has a [`lesson`], and *drills* that are found by
//! playing boards. A *checkpoint* is a whole game that ends a unit.

mod boards;
pub mod drill;
pub mod exercise;
mod guessing;
pub mod lesson;
mod marking;
pub mod path;
pub mod progress;
pub mod slide;
pub mod speed;
mod takeaway;
mod topic;
pub mod unit;

pub use guessing::{Dilemma, Tactic};
pub use takeaway::Takeaway;
pub use topic::Topic;
