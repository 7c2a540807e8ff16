//! The unit on speed: fewer clicks, a quicker hand, and reading ahead.

mod pick;
mod plan;
pub mod sight;
mod sprint;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use pick::Pick;
pub use sprint::Sprint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    ChordsThatPay,
    OneAndAHalfClick,
    FlaggingLess,
    CheapestClick,
    NumbersInARow,
    FindingAMove,
    ReadingAhead,
}

impl Skill {
    pub const ALL: [Self; 7] = [
        Self::ChordsThatPay,
        Self::OneAndAHalfClick,
        Self::FlaggingLess,
        Self::CheapestClick,
        Self::NumbersInARow,
        Self::FindingAMove,
        Self::ReadingAhead,
    ];
}
