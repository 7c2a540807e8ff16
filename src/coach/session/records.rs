//! Finished games, and which can be compared.

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::origin::Standing;
use crate::coach::fair_play::GuessCount;
use crate::engine::board::BoardSpec;
use crate::engine::deal::Mode;
use crate::engine::game::{Measures, Status};
use crate::engine::measures::{Breakdown, Scorecard};
use crate::engine::recording::{Fingerprint, Name, PlayerName, Provenance, UnixTime};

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
    /// It came from a backup, and so may stand after later games.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub restored: bool,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    /// It was imported, under a name that the player has said is theirs. See [`Self::claim`].
    #[serde(skip)]
    pub is_claimed: bool,
    /// Counted in fair play only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guesses: Option<GuessCount>,
    /// Where the store keeps the moves, once it has written them.
    pub moves_at: Option<u64>,
    /// What shows that the moves found there are this game's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves_print: Option<Fingerprint>,
}

/// Where an imported game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Cut short, since a long history is held in memory.
    pub program: Name<31>,
    /// Its file tells of no help and no known board.
    pub is_fair: bool,
}

impl From<Provenance> for Source {
    fn from(file: Provenance) -> Self {
        let program = file.program.map(String::from).unwrap_or_default().into();
        Self { program, is_fair: file.mode.is_fair() }
    }
}

/// The names under which the player plays elsewhere. The empty one claims recordings with none.
pub type OwnNames = BTreeSet<String>;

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
    /// Other players' games.
    Others,
}

/// The history without the abandoned games that were taken up again, oldest first.
pub fn standing_records(history: &[Record]) -> Vec<&Record> {
    standing_places(history).into_iter().map(|place| &history[place]).collect()
}

/// The same, as places in the history.
pub fn standing_places(history: &[Record]) -> Vec<usize> {
    let mut standing: Vec<usize> = Vec::with_capacity(history.len());
    for (place, record) in history.iter().enumerate() {
        let is_replaced = |&earlier: &usize| {
            let earlier = &history[earlier];
            earlier.abandoned
                && Some(earlier.ended) == record.replaces
                && (earlier.board, earlier.measures.bbbv) == (record.board, record.measures.bbbv)
        };
        if record.replaces.is_some()
            && let Some(replaced) = standing.iter().rposition(is_replaced)
        {
            standing.remove(replaced);
        }
        standing.push(place);
    }
    standing
}

impl Record {
    pub fn league(&self) -> League {
        let division = match self.standing {
            Standing::Fair => Division::Fair,
            Standing::Imported if !self.is_claimed => Division::Others,
            Standing::Imported if self.source.is_some_and(|it| it.is_fair) => Division::Fair,
            Standing::Imported
            | Standing::Assisted
            | Standing::KnownBoard
            | Standing::FlagRule
            | Standing::ChosenBbbv => Division::Casual,
        };
        League { board: self.board, mode: self.mode, division }
    }

    /// Whether it is the player's own, and may set records.
    pub fn is_fair(&self) -> bool {
        self.league().division == Division::Fair
    }

    pub fn is_imported(&self) -> bool {
        self.standing == Standing::Imported
    }

    pub fn is_own(&self) -> bool {
        !self.is_imported() || self.is_claimed
    }

    /// Empty if it has none.
    pub fn player_name(&self) -> &str {
        self.player.as_ref().map_or("", PlayerName::as_str)
    }

    pub fn claim(&mut self, names: &OwnNames) {
        self.is_claimed = self.is_imported() && names.contains(self.player_name());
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

    /// A win, not yet claimed.
    pub fn imported(player: &str, millis: u32, is_fair: bool) -> Record {
        let source = Some(Source { program: "Arbiter".into(), is_fair });
        Record {
            player: PlayerName::new(player),
            source,
            ..record(true, millis, Standing::Imported)
        }
    }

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
            restored: false,
            replaces: None,
            measures: Measures { time: Millis(millis), bbbv: 20, bbbv_solved: 20, clicks: 25 },
            breakdown: None,
            player: None,
            source: None,
            is_claimed: false,
            guesses: None,
            moves_at: None,
            moves_print: None,
        }
    }
}
