//! Seeded layouts: plain, or solvable by logic alone.
//!
//! The same seed and first click give the same plain board in every version.
//! Start at [`Order`], then `no_guess`, which tries boards until `logic` can win one, or `repair`s one.

mod daily;
mod logic;
mod no_guess;
mod order;
mod plain;
mod range;
mod repair;

use serde::{Deserialize, Serialize};

pub use daily::Daily;
#[cfg(any(test, feature = "lab"))]
pub use no_guess::Dealer;
pub use order::{Order, Undealable};
pub use plain::{FirstClick, Seed, below, deal};
pub use range::BbbvRange;

use crate::engine::tutor::Grade;
use crate::text::{Message, msg};

/// What a player is promised about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Plain(FirstClick),
    /// An opening, and no guess after it. The grade is exactly this one, or any.
    NoGuess(Option<Grade>),
    /// An opening, and after it a guess that has to be made is safe.
    FairPlay(Strictness),
}

/// What becomes of a needless guess in fair play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strictness {
    /// It takes its luck.
    Kind,
    /// It finds a mine.
    Strict,
}

impl Mode {
    pub fn first_click(self) -> FirstClick {
        match self {
            Self::Plain(first_click) => first_click,
            Self::NoGuess(_) | Self::FairPlay(_) => FirstClick::Opening,
        }
    }

    pub fn is_fair_play(self) -> bool {
        matches!(self, Self::FairPlay(_))
    }

    pub fn title(self) -> Message {
        match self {
            Self::Plain(FirstClick::Opening) => msg!("mode-opening"),
            Self::Plain(FirstClick::Safe) => msg!("mode-safe"),
            Self::NoGuess(None) => msg!("mode-no-guess"),
            Self::NoGuess(Some(grade)) => msg!("mode-graded", grade = grade.name()),
            Self::FairPlay(Strictness::Kind) => msg!("mode-fair-play"),
            Self::FairPlay(Strictness::Strict) => msg!("mode-strict"),
        }
    }
}
