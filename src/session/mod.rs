//! A game as a person plays it: the clock, undo, dealing at the first click, and what may set a
//! record. These rules are decided here alone.

mod clock;
mod fingerprint;
mod games;
mod ghost;
mod measure;
mod origin;
mod pending;
mod recording;
pub mod records;
mod scorecard;
mod selection;
mod sitting;
mod summary;
#[cfg(test)]
mod tests;

pub use clock::{Now, UnixTime};
pub use fingerprint::Fingerprint;
pub use games::OpenGames;
pub use ghost::Ghost;
pub use measure::Measure;
pub use origin::{Origin, Setup, Standing};
pub use pending::{DealtBoard, Played};
pub use recording::{PlayerName, Provenance, RecordedMode, Recording, UnixMicros};
pub use scorecard::{Breakdown, Scorecard};
pub use selection::{GameKind, Selection};
pub use sitting::{Conclusion, Session};
pub use summary::{AVERAGE_SPANS, Headlines, Summary, average};
