//! What is true of a board, whoever plays it. Start at [`board`], then [`game`] and [`solver`].
//!
//! A *layout* is the hidden mines, and a *position* is what a player sees. A cell is *proved* if every
//! layout that fits the position agrees on it.

pub mod autoplay;
pub mod board;
pub mod deal;
pub mod efficiency;
pub mod game;
pub mod measures;
pub mod network;
pub mod par;
pub mod recording;
pub mod solver;
pub mod tutor;
pub mod work;
