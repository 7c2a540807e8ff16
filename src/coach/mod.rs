//! Whole games: playing them, reviewing them and learning from them.

pub mod autoplay;
