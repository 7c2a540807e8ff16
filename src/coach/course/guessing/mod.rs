//! The guessing unit: positions small enough that every cell's chance of winning is exact.

mod choices;
mod dilemma;
mod example;
mod reasons;
mod tactic;
#[cfg(test)]
mod tests;

pub use dilemma::Dilemma;
pub use tactic::Tactic;
