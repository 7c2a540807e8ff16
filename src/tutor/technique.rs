use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Evil,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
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

    pub fn name(self) -> &'static str {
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

    /// A nudge that names the idea and gives no cell away.
    pub fn nudge(self) -> &'static str {
        match self {
            Self::Filled => "Count its covered neighbours. Are there any to spare?",
            Self::Satisfied => "Count the mines that it already touches. Does it need any more?",
            Self::OneOne | Self::Hole => "One of them gets all its mines from the other's cells.",
            Self::OneTwo => "How many mines can the cells that they share hold?",
            Self::OneTwoOne => "Can the two mines of the middle number be side by side?",
            Self::OneTwoTwoOne => "Read it as a 1-2 from each end.",
            Self::Reduction => "Subtract the known mines from each number, then compare them.",
            Self::Triangle => {
                "Compare the two numbers, and follow their shared cells round the bend."
            }
            Self::Corner | Self::Between => "What does each outer number do to the middle one?",
            Self::Chain => {
                "Suppose that a cell is a mine, or safe, and follow it from number to number."
            }
            Self::Contradiction => "Suppose that a cell is a mine, or safe, and see what breaks.",
            Self::MineCount => {
                "Compare the mines that these numbers need with the mines that are left."
            }
        }
    }
}
