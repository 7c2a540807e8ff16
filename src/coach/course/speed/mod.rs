//! The unit on speed: fewer clicks, a quicker hand, and reading ahead.

mod plan;
mod sprint;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use sprint::Sprint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    ChordsThatPay,
    OneAndAHalfClick,
    FlaggingLess,
    ReadingAhead,
}

impl Skill {
    pub const ALL: [Self; 4] =
        [Self::ChordsThatPay, Self::OneAndAHalfClick, Self::FlaggingLess, Self::ReadingAhead];
}
