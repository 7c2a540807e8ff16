//! The ideas of the unit, each as a rule that a player could follow.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::choices::{Choices, Pick};

/// As many pictures as fit beside the board.
pub const MOST_PICTURES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tactic {
    /// Stored data has always called finding the safest cell `guessing`.
    #[serde(rename = "guessing")]
    Layouts,
    AwayCells,
    CornersAndEdges,
    Progress,
    FiftyFifty,
    DeadCells,
    Endgame,
}

/// What a tactic makes of a position.
#[derive(Debug)]
pub struct Reading {
    /// All that its rule allows. The endgame has no rule but to count the wins.
    pub advised: Vec<Pick>,
    /// What someone who did not know it might open.
    pub tempting: Vec<Pick>,
}

impl Tactic {
    pub const ALL: [Self; 7] = [
        Self::Layouts,
        Self::AwayCells,
        Self::CornersAndEdges,
        Self::Progress,
        Self::FiftyFifty,
        Self::DeadCells,
        Self::Endgame,
    ];

    /// How many layouts its positions have: few enough to list, unless the rule needs no list.
    pub(super) fn layouts(self) -> RangeInclusive<u16> {
        match self {
            Self::Layouts => 3..=7,
            Self::AwayCells => 13..=200,
            Self::CornersAndEdges => 20..=250,
            Self::Progress | Self::FiftyFifty => 4..=MOST_PICTURES as u16,
            Self::DeadCells | Self::Endgame => 4..=10,
        }
    }

    /// `None` if the idea has no part in the position.
    pub(super) fn read(self, choices: &Choices) -> Option<Reading> {
        let all = &choices.picks[..];
        let safest = least(all, |it| it.mined);
        let live = those(all, |it| it.only_number.is_none());
        let has_few_ways = || (2..=MOST_PICTURES).contains(&choices.ways().len());
        if choices.fifty_fifties.is_empty() == (self == Self::FiftyFifty) {
            return None;
        }
        let (advised, tempting) = match self {
            Self::Layouts if all.iter().all(|it| !it.is_away) => {
                (safest.clone(), least(&those(all, |it| !safest.contains(it)), |it| it.mined))
            }
            Self::AwayCells if choices.cells(|it| it.is_away).len() >= 3 && has_few_ways() => {
                let others = those(all, |it| it.is_away != safest[0].is_away);
                let others = least(&others, |it| it.mined);
                // A gap of less than a tenth is too fine to find in the head.
                let is_clear =
                    |it: &Pick| 10 * (it.mined - safest[0].mined) >= choices.layouts.len();
                let advised = those(&safest, |it| !it.is_away || it.neighbours == 3);
                (advised, those(&others, is_clear))
            }
            Self::CornersAndEdges if safest.iter().all(|it| it.is_away) && has_few_ways() => {
                let blankest = least(&safest, |it| Reverse(it.zeros));
                let outer = least(&safest, |it| it.neighbours);
                if blankest.iter().any(|it| !outer.contains(it)) {
                    return None;
                }
                let inner = least(&safest, |it| Reverse(it.neighbours));
                (blankest, those(&inner, |it| !outer.contains(it)))
            }
            Self::Progress => {
                let telling = least(&safest, |it| Reverse(it.progress));
                let tempting = those(&safest, |it| live.contains(it) && !telling.contains(it));
                (telling, tempting)
            }
            Self::FiftyFifty => (
                those(all, |it| choices.fifty_fifty(it.cell).is_some()),
                those(&safest, |it| 2 * it.mined < choices.layouts.len()),
            ),
            Self::DeadCells => {
                (least(&live, |it| it.mined), those(&safest, |it| !live.contains(it)))
            }
            Self::Endgame => (Vec::new(), least(&live, |it| (it.mined, Reverse(it.progress)))),
            _ => return None,
        };
        let has_advice = !advised.is_empty() || self == Self::Endgame;
        (has_advice && !tempting.is_empty()).then_some(Reading { advised, tempting })
    }
}

fn those(picks: &[Pick], is_wanted: impl Fn(&Pick) -> bool) -> Vec<Pick> {
    picks.iter().copied().filter(is_wanted).collect()
}

/// All that tie for the least.
fn least<T: Ord>(picks: &[Pick], key: impl Fn(&Pick) -> T) -> Vec<Pick> {
    let lowest = picks.iter().map(&key).min();
    those(picks, |it| Some(key(it)) == lowest)
}
