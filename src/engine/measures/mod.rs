//! The measures that speed players compare, from 3BV/s to STNB.
//!
//! A [`Scorecard`] holds the few counts of one game, and each [`Measure`] is a formula over them.

mod measure;
mod scorecard;

pub use measure::Measure;
pub use scorecard::{Breakdown, Scorecard};
