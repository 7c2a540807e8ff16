//! A game as a person plays it: the clock, undo, dealing at the first click, and what may set a
//! record. These rules are decided here alone.

mod clock;
mod fingerprint;
mod games;
mod origin;
mod pending;
pub mod records;
mod sitting;
#[cfg(test)]
mod tests;

pub use clock::{Now, UnixTime};
pub use fingerprint::Fingerprint;
pub use games::OpenGames;
pub use origin::{Origin, Setup, Standing};
pub use pending::{DealtBoard, Played};
pub use sitting::{Conclusion, Session};
