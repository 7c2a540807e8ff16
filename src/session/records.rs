//! Finished games, and the bests and rates that they add up to.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::bests::{Best, Bests};
use super::clock::UnixTime;
use super::fingerprint::Fingerprint;
use super::origin::Standing;
use super::recording::PlayerName;
use super::scorecard::{Breakdown, Scorecard};
use crate::board::BoardSpec;
use crate::deal::Mode;
use crate::fair_play::GuessCount;
use crate::game::{Measures, Millis, Status};
use crate::text::{Message, msg};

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

    pub fn bests(&self, earlier: &[Self]) -> Vec<Best> {
        if !self.won || self.standing != Standing::Fair {
            return Vec::new();
        }
        let summary = Summary::of(earlier, self.league());
        Best::set_by(self, &summary.bests, &summary.no_flag_bests)
    }
}

/// The headline figures of a league.
#[derive(Clone, Copy, Debug, Default)]
pub struct Headlines {
    pub games: usize,
    wins: usize,
    best_time: Option<Millis>,
}

impl Headlines {
    pub fn of(history: &[Record], league: League) -> Self {
        let mut headlines = Self::default();
        for game in standing_records(history).into_iter().filter(|game| game.league() == league) {
            headlines.games += 1;
            headlines.wins += usize::from(game.won);
            if game.won && league.division == Division::Fair {
                headlines.best_time =
                    headlines.best_time.into_iter().chain([game.measures.time]).min();
            }
        }
        headlines
    }

    /// Each figure's name and meaning, and its value.
    pub fn figures(self) -> impl Iterator<Item = ([Message; 2], String)> {
        let best = self.best_time.map(|time| {
            (
                [msg!("total-best-time"), msg!("total-best-time-tip")],
                format!("{:.3}", time.seconds()),
            )
        });
        let won = format!("{}%", 100 * self.wins / self.games.max(1));
        [
            ([msg!("total-games"), msg!("total-games-tip")], self.games.to_string()),
            ([msg!("total-won"), msg!("total-won-tip")], won),
        ]
        .into_iter()
        .chain(best)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// Oldest first.
    pub games: Vec<Record>,
    pub wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub mean_time: Option<Millis>,
    /// The bests are only kept for fair games.
    pub bests: Bests,
    pub no_flag_bests: Bests,
}

impl Summary {
    pub fn of(history: &[Record], league: League) -> Self {
        let standing = standing_records(history).into_iter();
        let mut games: Vec<Record> =
            standing.filter(|game| game.league() == league).copied().collect();
        // These come in any order. The others keep theirs even if the clock has been put back.
        if league.division == Division::Imported {
            games.sort_by_key(|game| game.ended);
        }
        let mut summary = Self::default();
        let mut total_time = 0;
        for game in &games {
            summary.streak = if game.won { summary.streak + 1 } else { 0 };
            summary.best_streak = summary.best_streak.max(summary.streak);
            if game.won {
                summary.wins += 1;
                total_time += u64::from(game.measures.time.0);
                if league.division == Division::Fair {
                    summary.bests.rank(game);
                    if game.is_no_flag() {
                        summary.no_flag_bests.rank(game);
                    }
                }
            }
        }
        summary.mean_time =
            total_time.checked_div(summary.wins as u64).map(|mean| Millis(mean as u32));
        Self { games, ..summary }
    }

    pub fn headlines(&self) -> Headlines {
        let best_time = self.bests.fastest.first().map(|best| best.measures.time);
        Headlines { games: self.games.len(), wins: self.wins, best_time }
    }

    /// Over the games that were won. `None` outside fair play.
    pub fn mean_guesses(&self) -> Option<f64> {
        let wins = self.games.iter().filter(|game| game.won);
        let total: Option<usize> = wins.map(|win| win.guesses.map(GuessCount::total)).sum();
        total.filter(|_| self.wins > 0).map(|total| total as f64 / self.wins as f64)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::deal::FirstClick;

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

    #[test]
    fn only_fair_games_make_streaks_and_set_records() {
        let fair = |won, millis| record(won, millis, Standing::Fair);
        let helped = record(true, 1000, Standing::Assisted);
        let history =
            [fair(true, 9000), fair(true, 5000), fair(false, 100), helped, fair(true, 7000)];
        let summary = Summary::of(&history, history[0].league());
        assert_eq!(
            (summary.games.len(), summary.wins, summary.streak, summary.best_streak),
            (4, 3, 1, 2)
        );
        assert_eq!((summary.bests.fastest[0], summary.mean_time), (history[1], Some(Millis(7000))));
        assert_eq!(fair(true, 4000).bests(&history), [Best::Time, Best::Speed]);
        assert!(fair(true, 5000).bests(&history).is_empty());
        assert!(record(true, 10, Standing::KnownBoard).bests(&history).is_empty());
        assert!(Summary::of(&history, helped.league()).bests.fastest.is_empty());
    }
}
