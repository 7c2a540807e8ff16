//! What is true of a player: how they played, what helps them now, and what they should learn next.
//!
//! Start at [`session`], which is one game as a person plays it, and then [`review`].

pub mod assist;
pub mod course;
pub mod fair_play;
pub mod practice;
pub mod profile;
pub mod puzzles;
pub mod review;
pub mod session;
pub mod variations;
