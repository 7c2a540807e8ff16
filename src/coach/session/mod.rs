//! A game as a person plays it: the clock, undo, dealing at the first click, and what may set a
//! record. These rules are decided here alone.
//!
//! Start at [`Session`]. A game's *standing* says whether it counts, and a *league* is the games
//! that can be compared.

mod career;
mod clock;
mod games;
mod ghost;
mod origin;
mod pending;
pub mod records;
mod selection;
mod sitting;
mod summary;
#[cfg(test)]
mod tests;

pub use career::{Career, Fastest};
pub use clock::Now;
pub use games::OpenGames;
pub use ghost::Ghost;
pub use origin::{DailyTry, Origin, Setup, Standing};
pub use pending::{DealtBoard, Played};
pub use selection::{GameKind, Selection};
pub use sitting::{Conclusion, Session};
pub use summary::{AVERAGE_SPANS, Best, Headlines, Summary, average};
