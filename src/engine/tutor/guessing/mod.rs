//! Explains guesses: which cell and why, what one cost, and where a risk comes from.

mod advice;
mod contrast;
mod odds;
#[cfg(test)]
mod tests;

pub use advice::{
    Advice, explain_best, explain_briefly, explain_guess, explain_past_guess, explain_rival,
};
pub use odds::{describe_outcome, describe_way, explain_odds};
