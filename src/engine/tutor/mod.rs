//! Deductions as data, with their evidence and names, and the words that explain them.
//!
//! The solver says what is true. The tutor finds the smallest reason why.
//! Start at [`Prover`]. A *clue* is a number with its covered cells, a [`Step`] is one deduction
//! from clues, and a *proof* is the steps that lead to a cell.

mod cells;
mod clue;
mod explain;
mod explanation;
mod guessing;
mod needs;
mod packing;
mod prover;
mod script;
mod shrink;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
pub mod tests;
mod unfold;
mod witness;

pub use cells::Cells;
pub use explanation::{Explanation, Highlight, Line, Role};
pub use guessing::{
    Advice, describe_outcome, describe_way, explain_best, explain_briefly, explain_guess,
    explain_odds, explain_past_guess, explain_rival,
};
pub use needs::explain_number;
pub use prover::{Proof, Prover, TooHard, pattern_steps};
pub use script::Script;
pub use step::Step;
pub use technique::{Grade, Technique};
pub use unfold::unfold;
pub use witness::{Witnesses, witness, witnesses};
