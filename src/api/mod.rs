//! What the library promises beyond the solver. Each type wraps the engine's own, which is then
//! free to change.

mod board;
mod chances;
mod game;
mod proof;
mod recording;

pub use board::{Board, Deal, DealError, Par};
pub use chances::{Chances, Estimate, RatedCell};
pub use game::{Click, Game, IdleClick};
pub use proof::{Proof, Step};
pub use recording::{Recording, Review, ReviewedMove, Verdict};
