//! Finished games, and which can be compared.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::origin::Standing;
use crate::coach::fair_play::GuessCount;
use crate::engine::board::BoardSpec;
use crate::engine::deal::Mode;
use crate::engine::game::{Measures, Status};
use crate::engine::measures::{Breakdown, Scorecard};
use crate::engine::recording::{Fingerprint, PlayerName, UnixTime};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The same in every copy of a game, so that it is recorded once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Fingerprint>,
    pub ended: UnixTime,
    pub board: BoardSpec,
    pub mode: Mode,
    pub standing: Standing,
    pub won: bool,
    /// It was left for a new game.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub abandoned: bool,
    /// Its clock was stopped on the way.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub paused: bool,
    /// The same game was recorded as abandoned at this time, and then taken up again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<UnixTime>,
    #[serde(flatten)]
    pub measures: Measures,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub breakdown: Option<Breakdown>,
    /// Of an imported game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerName>,
    /// Counted in fair play only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guesses: Option<GuessCount>,
    /// Where the store keeps the moves, once it has written them.
    pub moves_at: Option<u64>,
    /// What shows that the moves found there are this game's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves_print: Option<Fingerprint>,
}

/// Games that can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct League {
    pub board: BoardSpec,
    pub mode: Mode,
    pub division: Division,
}

/// Only fair games set records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Division {
    Fair,
    /// The player's other games.
    Casual,
    Imported,
}

/// The history without the abandoned games that were taken up again, oldest first.
pub fn standing_records(history: &[Record]) -> Vec<&Record> {
    let mut standing: Vec<&Record> = Vec::with_capacity(history.len());
    for record in history {
        let is_replaced = |earlier: &&Record| {
            earlier.abandoned
                && Some(earlier.ended) == record.replaces
                && (earlier.board, earlier.measures.bbbv) == (record.board, record.measures.bbbv)
        };
        if record.replaces.is_some()
            && let Some(replaced) = standing.iter().rposition(is_replaced)
        {
            standing.remove(replaced);
        }
        standing.push(record);
    }
    standing
}

impl Record {
    pub fn league(&self) -> League {
        let division = match self.standing {
            Standing::Fair => Division::Fair,
            Standing::Assisted | Standing::KnownBoard | Standing::FlagRule => Division::Casual,
            Standing::Imported => Division::Imported,
        };
        League { board: self.board, mode: self.mode, division }
    }

    /// The result as JSON spells it.
    pub fn result_id(&self) -> &'static str {
        match (self.won, self.abandoned) {
            (true, _) => Status::Won,
            (_, true) => Status::Playing,
            _ => Status::Lost,
        }
        .id()
    }

    pub fn scorecard(&self) -> Scorecard {
        Scorecard { board: self.board, measures: self.measures, breakdown: self.breakdown }
    }

    /// False too if that is not known.
    pub fn is_no_flag(&self) -> bool {
        self.scorecard().is_no_flag() == Some(true)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::engine::deal::FirstClick;
    use crate::engine::game::Millis;

    pub fn record(won: bool, millis: u32, standing: Standing) -> Record {
        Record {
            id: None,
            ended: 1_700_000_000,
            board: BoardSpec::BEGINNER,
            mode: Mode::Plain(FirstClick::Opening),
            standing,
            won,
            abandoned: false,
            paused: false,
            replaces: None,
            measures: Measures { time: Millis(millis), bbbv: 20, bbbv_solved: 20, clicks: 25 },
            breakdown: None,
            player: None,
            guesses: None,
            moves_at: None,
            moves_print: None,
        }
    }
}
