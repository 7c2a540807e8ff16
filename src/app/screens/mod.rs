//! The screens. Each is a folder, and knows the others only by their routes. `learn` is the
//! smallest to read first.

pub mod analyse;
pub mod learn;
pub mod play;
pub mod practice;
pub mod progress;
pub mod review;
pub mod today;
