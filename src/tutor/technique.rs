use serde::{Deserialize, Serialize};

use crate::text::{Message, msg};

/// How hard a deduction is, or the hardest that a board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Grade {
    /// One number.
    Easy,
    /// A pattern such as 1-1 or 1-2-1.
    Medium,
    /// Such a pattern after subtracting known mines, or a hole.
    Hard,
    /// Anything more, the mine count too.
    Evil,
}

impl Grade {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// Its spelling in JSON and on the command line.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }

    pub(crate) fn name(self) -> Message {
        match self {
            Self::Easy => msg!("grade-easy"),
            Self::Medium => msg!("grade-medium"),
            Self::Hard => msg!("grade-hard"),
            Self::Evil => msg!("grade-evil"),
        }
    }
}

/// The ways to prove a cell, in the order that they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    Filled,
    Satisfied,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// One of the four above, after subtracting known mines.
    Reduction,
    Hole,
    Triangle,
    Corner,
    Between,
    Chain,
    Contradiction,
    MineCount,
}

impl Technique {
    pub const ALL: [Self; 14] = [
        Self::Filled,
        Self::Satisfied,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Triangle,
        Self::Corner,
        Self::Between,
        Self::Chain,
        Self::Contradiction,
        Self::MineCount,
    ];

    pub fn grade(self) -> Grade {
        match self {
            Self::Filled | Self::Satisfied => Grade::Easy,
            Self::OneOne | Self::OneTwo | Self::OneTwoOne | Self::OneTwoTwoOne => Grade::Medium,
            Self::Reduction | Self::Hole => Grade::Hard,
            Self::Triangle
            | Self::Corner
            | Self::Between
            | Self::Chain
            | Self::Contradiction
            | Self::MineCount => Grade::Evil,
        }
    }

    /// Its spelling in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Filled => "just enough cells",
            Self::Satisfied => "satisfied number",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::Corner => "corner",
            Self::Between => "between two numbers",
            Self::Chain => "chain",
            Self::Contradiction => "contradiction",
            Self::MineCount => "mine count",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Filled => msg!("technique-filled"),
            Self::Satisfied => msg!("technique-satisfied"),
            Self::OneOne => msg!("technique-one-one"),
            Self::OneTwo => msg!("technique-one-two"),
            Self::OneTwoOne => msg!("technique-one-two-one"),
            Self::OneTwoTwoOne => msg!("technique-one-two-two-one"),
            Self::Reduction => msg!("technique-reduction"),
            Self::Hole => msg!("technique-hole"),
            Self::Triangle => msg!("technique-triangle"),
            Self::Corner => msg!("technique-corner"),
            Self::Between => msg!("technique-between"),
            Self::Chain => msg!("technique-chain"),
            Self::Contradiction => msg!("technique-contradiction"),
            Self::MineCount => msg!("technique-mine-count"),
        }
    }

    /// Names the idea and gives no cell away.
    pub fn nudge(self) -> Message {
        match self {
            Self::Filled => msg!("nudge-filled"),
            Self::Satisfied => msg!("nudge-satisfied"),
            Self::OneOne | Self::Hole => msg!("nudge-one-one"),
            Self::OneTwo => msg!("nudge-one-two"),
            Self::OneTwoOne => msg!("nudge-one-two-one"),
            Self::OneTwoTwoOne => msg!("nudge-one-two-two-one"),
            Self::Reduction => msg!("nudge-reduction"),
            Self::Triangle => msg!("nudge-triangle"),
            Self::Between | Self::Corner => msg!("nudge-between"),
            Self::Chain => msg!("nudge-chain"),
            Self::Contradiction => msg!("nudge-contradiction"),
            Self::MineCount => msg!("nudge-mine-count"),
        }
    }
}
