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

/// Makes [`Technique`] from one table, so that all there is to say of each stands together.
macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident: $grade:ident, $id:literal, $name:expr, $nudge:expr, $rule:expr;)*) => {
        /// The ways to prove a cell, in the order that they are taught. A step of a proof, a
        /// review's verdict and a topic of the course all hold one. It is stored by its name here.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Technique { $($(#[$doc])* $variant),* }

        impl Technique {
            pub const ALL: [Self; [$($id),*].len()] = [$(Self::$variant),*];

            pub fn grade(self) -> Grade {
                match self { $(Self::$variant => Grade::$grade),* }
            }

            /// Its spelling in JSON.
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),* }
            }

            pub fn name(self) -> Message {
                match self { $(Self::$variant => $name),* }
            }

            /// Names the idea and gives no cell away.
            pub fn nudge(self) -> Message {
                match self { $(Self::$variant => $nudge),* }
            }

            /// The idea in a sentence or two that hold on any board.
            pub fn rule(self) -> Message {
                match self { $(Self::$variant => $rule),* }
            }
        }
    };
}

techniques! {
    Filled: Easy, "just enough cells",
        msg!("technique-filled"), msg!("nudge-filled"), msg!("rule-filled");
    Satisfied: Easy, "satisfied number",
        msg!("technique-satisfied"), msg!("nudge-satisfied"), msg!("rule-satisfied");
    OneOne: Medium, "1-1",
        msg!("technique-one-one"), msg!("nudge-one-one"), msg!("rule-one-one");
    OneTwo: Medium, "1-2",
        msg!("technique-one-two"), msg!("nudge-one-two"), msg!("rule-one-two");
    OneTwoOne: Medium, "1-2-1",
        msg!("technique-one-two-one"), msg!("nudge-one-two-one"), msg!("rule-one-two-one");
    OneTwoTwoOne: Medium, "1-2-2-1",
        msg!("technique-one-two-two-one"), msg!("nudge-one-two-two-one"), msg!("rule-one-two-two-one");
    /// One of the four above, after subtracting known mines.
    Reduction: Hard, "reduction",
        msg!("technique-reduction"), msg!("nudge-reduction"), msg!("rule-reduction");
    Hole: Hard, "hole",
        msg!("technique-hole"), msg!("nudge-one-one"), msg!("rule-hole");
    Triangle: Evil, "triangle",
        msg!("technique-triangle"), msg!("nudge-triangle"), msg!("rule-triangle");
    Corner: Evil, "corner",
        msg!("technique-corner"), msg!("nudge-between"), msg!("rule-corner");
    Between: Evil, "between two numbers",
        msg!("technique-between"), msg!("nudge-between"), msg!("rule-between");
    Chain: Evil, "chain",
        msg!("technique-chain"), msg!("nudge-chain"), msg!("rule-chain");
    Contradiction: Evil, "contradiction",
        msg!("technique-contradiction"), msg!("nudge-contradiction"), msg!("rule-contradiction");
    MineCount: Evil, "mine count",
        msg!("technique-mine-count"), msg!("nudge-mine-count"), msg!("rule-mine-count");
}

impl Technique {
    /// The spelling in JSON of one step, whose numbers still need `needs`, such as `1-2-1`.
    pub(super) fn id_with(self, needs: String) -> String {
        match self {
            Self::Reduction => format!("reduced {needs}"),
            Self::Corner => format!("{needs} corner"),
            _ if self.grade() == Grade::Medium => needs,
            _ => self.id().to_owned(),
        }
    }
}
