//! The chance of winning by opening a cell: exact where a search finishes, and otherwise from
//! playouts on layouts that all the cells share.
//!
//! Start at [`best_guess`], and then [`WinChances`]. A *playout* is one game that the solver plays to its end.

mod census;
mod contest;
mod figure;
mod playoff;
mod playout;
mod table;
#[cfg(test)]
mod tests;

pub use census::Census;
pub use contest::WinChances;
pub use figure::Figure;
pub use playoff::{best_guess, counted_guess};
#[cfg(any(test, feature = "lab"))]
pub use playout::{NeverLost, Player, Sequels};
pub use table::{GuessRow, GuessTable, Merit, ROUNDING};
