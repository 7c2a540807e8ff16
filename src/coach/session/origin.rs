//! Where a game comes from, and whether it counts.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::board::{BoardSpec, Cell};
use crate::engine::deal::{BbbvRange, Mode, Seed};
use crate::engine::game::WinRule;
use crate::engine::recording::RecordedMode;
use crate::engine::tutor::Grade;
use crate::text::{Message, msg};

/// What the player has chosen for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: BoardSpec,
    pub mode: Mode,
    pub win_rule: WinRule,
    pub bbbv: Option<BbbvRange>,
}

/// Where a game's mines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub mode: Mode,
    /// Deals the mines around the first click. With none, they were fixed beforehand.
    pub seed: Option<Seed>,
    /// The player may have seen this board before.
    pub familiar: bool,
    /// Where a fixed board should be started.
    pub start: Option<Cell>,
    pub grade: Option<Grade>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyTry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bbbv: Option<BbbvRange>,
}

/// A game on the board of some date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTry {
    pub date: Date,
    pub is_first: bool,
}

impl Origin {
    pub fn dealt(mode: Mode, seed: Seed) -> Self {
        Self { seed: Some(seed), familiar: false, ..Self::fixed(mode, None) }
    }

    pub fn fixed(mode: Mode, start: Option<Cell>) -> Self {
        Self { mode, seed: None, familiar: true, start, grade: None, daily: None, bbbv: None }
    }
}

/// Whether a game counts for records, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Fair,
    Assisted,
    KnownBoard,
    /// Flags could win it, so they could be tried without risk.
    FlagRule,
    /// Its 3BV was asked for, so it may be far easier than most.
    ChosenBbbv,
    /// It came from a file, and may be anyone's.
    Imported,
}

impl Standing {
    /// What a file says of a game in this mode.
    pub fn recorded(self, mode: Mode) -> RecordedMode {
        match self {
            Self::Fair => RecordedMode::of(mode),
            Self::Assisted => RecordedMode::CHEAT,
            Self::KnownBoard | Self::Imported => RecordedMode::REPLAYED,
            Self::FlagRule | Self::ChosenBbbv => RecordedMode::NO_RULE,
        }
    }

    /// Why the game sets no record.
    pub fn caveat(self) -> Option<Message> {
        match self {
            Self::Fair => None,
            Self::Assisted => Some(msg!("standing-assisted")),
            Self::KnownBoard => Some(msg!("standing-known-board")),
            Self::FlagRule => Some(msg!("standing-flag-rule")),
            Self::ChosenBbbv => Some(msg!("standing-chosen-bbbv")),
            Self::Imported => Some(msg!("standing-imported")),
        }
    }
}
