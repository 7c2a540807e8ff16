//! What the library promises beyond the solver. Each type wraps the engine's own, which is then
//! free to change.

mod board;
mod chances;
mod click;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;
mod game;
mod next_click;
mod proof;
mod recording;

pub use board::{Board, Deal, DealError, DealErrorKind, Par};
pub use chances::{Chances, Estimate, RatedCell};
pub use click::Click;
pub use game::{Game, IdleClick};
pub use next_click::NextClick;
pub use proof::{Proof, Step};
pub use recording::{Recording, Review, ReviewedMove, Verdict};
