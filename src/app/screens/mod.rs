//! The screens. Each is a folder, and knows the others only by their routes. `learn` is the
//! smallest to read first.

pub mod analysis;
pub mod learn;
pub mod play;
pub mod practice;
pub mod progress;
pub mod today;
