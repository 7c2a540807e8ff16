//! The rules: a [`Move`] goes in and an [`Effect`] comes out.
//!
//! A game is its layout and its timed moves. Everything else follows from playing them again,
//! which is how undo, saving, replay and review work.
//! Start at `play.rs`. A *chord* opens the neighbours of a number whose flags are all placed.

mod clicks;
mod controls;
mod gesture;
mod measures;
mod moves;
mod play;
mod pointer;
#[cfg(test)]
mod tests;

pub use clicks::ClickCount;
pub use controls::{Action, Controls};
pub use gesture::{Button, Gesture, Preview};
pub use measures::{Measures, bbbv};
pub use moves::{Aside, Mark, Millis, Move, TimedMove};
pub use play::{Effect, Game, Status, WinRule};
pub use pointer::{CLASSIC_CELL, PackedPath, Point, PointerPath, Sample};
