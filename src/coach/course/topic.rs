//! What there is to learn, by name.

use serde::{Deserialize, Serialize};

use super::guessing::Tactic;
use super::speed::Skill;
use crate::coach::review::Cause;
use crate::engine::tutor::{Grade, Technique};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Numbers,
    Chording,
    #[serde(untagged)]
    Technique(Technique),
    #[serde(untagged)]
    Guessing(Tactic),
    #[serde(untagged)]
    Speed(Skill),
}

impl Topic {
    /// In the order that they are taught.
    pub fn all() -> impl Iterator<Item = Self> {
        let (easy, harder): (Vec<_>, Vec<_>) =
            Technique::ALL.into_iter().partition(|technique| technique.grade() == Grade::Easy);
        [Self::Numbers]
            .into_iter()
            .chain(easy.into_iter().map(Self::Technique))
            .chain([Self::Chording])
            .chain(harder.into_iter().map(Self::Technique))
            .chain(Tactic::ALL.map(Self::Guessing))
            .chain(Skill::ALL.map(Self::Speed))
    }

    pub fn drilled() -> impl Iterator<Item = Self> {
        Self::all().filter(|topic| topic.has_drills())
    }

    /// The one whose drill makes that quicker.
    pub fn for_cause(cause: Cause) -> Self {
        match cause {
            Cause::Run => Self::Speed(Skill::NumbersInARow),
            Cause::Search => Self::Speed(Skill::FindingAMove),
            Cause::Guess => Self::Guessing(Tactic::Progress),
            Cause::OneNumber => Self::Technique(Technique::Satisfied),
            Cause::Pattern(technique) => Self::Technique(technique),
        }
    }

    /// Whether one click answers its drill, so that the time says how quickly it is seen.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Technique(_) | Self::Speed(Skill::NumbersInARow | Skill::FindingAMove))
    }

    /// The first lesson has none of its own: those of the second cover it.
    pub fn has_drills(self) -> bool {
        self != Self::Numbers
    }

    /// Finding those mines is what the first two topics teach. Most others take them as read.
    pub fn flags_obvious_mines(self) -> bool {
        !matches!(self, Self::Numbers | Self::Technique(Technique::Filled) | Self::Speed(_))
    }

    /// A technique goes by the name that hints and reviews give it.
    pub fn title(self) -> Message {
        match self {
            Self::Numbers => msg!("lesson-numbers"),
            Self::Chording => msg!("lesson-chording"),
            Self::Technique(technique) => technique.name().label(),
            Self::Guessing(Tactic::Layouts) => msg!("lesson-layouts"),
            Self::Guessing(Tactic::AwayCells) => msg!("lesson-away"),
            Self::Guessing(Tactic::CornersAndEdges) => msg!("lesson-corners"),
            Self::Guessing(Tactic::Progress) => msg!("lesson-progress"),
            Self::Guessing(Tactic::FiftyFifty) => msg!("lesson-fifty-fifty"),
            Self::Guessing(Tactic::DeadCells) => msg!("lesson-dead"),
            Self::Guessing(Tactic::Endgame) => msg!("lesson-endgame"),
            Self::Speed(Skill::ChordsThatPay) => msg!("lesson-pay"),
            Self::Speed(Skill::OneAndAHalfClick) => msg!("lesson-slide"),
            Self::Speed(Skill::FlaggingLess) => msg!("lesson-less"),
            Self::Speed(Skill::CheapestClick) => msg!("lesson-cheapest"),
            Self::Speed(Skill::NumbersInARow) => msg!("lesson-run"),
            Self::Speed(Skill::FindingAMove) => msg!("lesson-find"),
            Self::Speed(Skill::ReadingAhead) => msg!("lesson-ahead"),
        }
    }

    /// The idea in a sentence or two that hold on any board.
    pub fn rule(self) -> Message {
        match self {
            Self::Numbers => msg!("rule-numbers"),
            Self::Chording => msg!("rule-chording"),
            Self::Technique(technique) => technique.rule(),
            Self::Guessing(Tactic::Layouts) => msg!("rule-layouts"),
            Self::Guessing(Tactic::AwayCells) => msg!("rule-away"),
            Self::Guessing(Tactic::CornersAndEdges) => msg!("rule-corners"),
            Self::Guessing(Tactic::Progress) => msg!("rule-progress"),
            Self::Guessing(Tactic::FiftyFifty) => msg!("rule-fifty-fifty"),
            Self::Guessing(Tactic::DeadCells) => msg!("rule-dead"),
            Self::Guessing(Tactic::Endgame) => msg!("rule-endgame"),
            Self::Speed(Skill::ChordsThatPay) => msg!("rule-pay"),
            Self::Speed(Skill::OneAndAHalfClick) => msg!("rule-slide"),
            Self::Speed(Skill::FlaggingLess) => msg!("rule-less"),
            Self::Speed(Skill::CheapestClick) => msg!("rule-cheapest"),
            Self::Speed(Skill::NumbersInARow) => msg!("rule-run"),
            Self::Speed(Skill::FindingAMove) => msg!("rule-find"),
            Self::Speed(Skill::ReadingAhead) => msg!("rule-ahead"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_ids_stay_as_they_are() {
        let ids = "numbers filled satisfied chording one-one one-two one-two-one one-two-two-one \
            reduction hole triangle corner between chain contradiction mine-count guessing \
            away-cells corners-and-edges progress fifty-fifty dead-cells endgame \
            chords-that-pay one-and-a-half-click flagging-less cheapest-click numbers-in-a-row \
            finding-a-move reading-ahead";
        let ids = serde_json::json!(ids.split(' ').collect::<Vec<_>>());
        let topics: Vec<Topic> = Topic::all().collect();
        assert_eq!(serde_json::json!(topics), ids);
        assert_eq!(serde_json::from_value::<Vec<Topic>>(ids).unwrap(), topics);
    }
}
