//! Fair play: the mines are dealt again where luck would have decided a game.
//!
//! A move is judged as a review would judge it, from the numbers alone. Each new layout fits every
//! number on show, so a game is still its final layout and its moves.
//! Start at `ruling.rs`: a *ruling* is what becomes of one move.

mod guesses;
mod ruling;
#[cfg(test)]
mod tests;

pub use guesses::{Guess, GuessCount};
pub use ruling::{PendingRuling, Ruling, needs_ruling};
