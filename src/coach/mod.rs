//! Whole games: playing them, reviewing them and learning from them.

pub mod answer;
pub mod autoplay;
pub mod course;
pub mod drill;
pub mod exercise;
pub mod plan;
pub mod progress;
pub mod records;
pub mod review;
pub mod session;
pub mod verdict;
