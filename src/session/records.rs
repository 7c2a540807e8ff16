//! Finished games, and the bests and rates that they add up to.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::clock::UnixTime;
use super::fingerprint::Fingerprint;
use super::origin::Standing;
use crate::board::BoardSpec;
use crate::deal::Mode;
use crate::fair_play::GuessCount;
use crate::game::{Measures, Millis};
use crate::text::{Message, msg};

const BEST_TIMES: usize = 5;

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
    /// The others are kept apart, and set no records.
    pub is_fair: bool,
}

/// A measure in which a game has beaten all before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Time,
    Speed,
    Efficiency,
}

impl Best {
    pub fn name(self) -> Message {
        match self {
            Self::Time => msg!("best-time"),
            Self::Speed => msg!("best-speed"),
            Self::Efficiency => msg!("best-efficiency"),
        }
    }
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
        League { board: self.board, mode: self.mode, is_fair: self.standing == Standing::Fair }
    }

    pub fn bests(&self, earlier: &[Self]) -> Vec<Best> {
        if !self.won || self.standing != Standing::Fair {
            return Vec::new();
        }
        let best = Summary::of(earlier, self.league());
        let measures = self.measures;
        let beaten = [
            (
                Best::Time,
                best.fastest.first().is_none_or(|fastest| measures.time < fastest.measures.time),
            ),
            (Best::Speed, best.best_speed.is_some() && measures.speed() > best.best_speed),
            (
                Best::Efficiency,
                best.best_efficiency.is_some_and(|best| measures.efficiency() > best),
            ),
        ];
        beaten.into_iter().filter(|&(_, is_beaten)| is_beaten).map(|(best, _)| best).collect()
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
            if game.won && league.is_fair {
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
    pub fastest: Vec<Record>,
    pub best_speed: Option<f64>,
    pub best_efficiency: Option<f64>,
}

impl Summary {
    pub fn of(history: &[Record], league: League) -> Self {
        let standing = standing_records(history).into_iter();
        let games: Vec<Record> = standing.filter(|game| game.league() == league).copied().collect();
        let mut summary = Self::default();
        let mut total_time = 0;
        for game in &games {
            summary.streak = if game.won { summary.streak + 1 } else { 0 };
            summary.best_streak = summary.best_streak.max(summary.streak);
            if game.won {
                summary.wins += 1;
                total_time += u64::from(game.measures.time.0);
                if league.is_fair {
                    summary.rank(game);
                }
            }
        }
        summary.mean_time =
            total_time.checked_div(summary.wins as u64).map(|mean| Millis(mean as u32));
        Self { games, ..summary }
    }

    pub fn headlines(&self) -> Headlines {
        let best_time = self.fastest.first().map(|best| best.measures.time);
        Headlines { games: self.games.len(), wins: self.wins, best_time }
    }

    /// Over the games that were won. `None` outside fair play.
    pub fn mean_guesses(&self) -> Option<f64> {
        let wins = self.games.iter().filter(|game| game.won);
        let total: Option<usize> = wins.map(|win| win.guesses.map(GuessCount::total)).sum();
        total.filter(|_| self.wins > 0).map(|total| total as f64 / self.wins as f64)
    }

    fn rank(&mut self, win: &Record) {
        let place = self.fastest.partition_point(|other| other.measures.time <= win.measures.time);
        self.fastest.insert(place, *win);
        self.fastest.truncate(BEST_TIMES);
        let better = |best: Option<f64>, new: Option<f64>| if new > best { new } else { best };
        self.best_speed = better(self.best_speed, win.measures.speed());
        self.best_efficiency = better(self.best_efficiency, Some(win.measures.efficiency()));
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
        assert_eq!((summary.fastest[0], summary.mean_time), (history[1], Some(Millis(7000))));
        assert_eq!(fair(true, 4000).bests(&history), [Best::Time, Best::Speed]);
        assert!(fair(true, 5000).bests(&history).is_empty());
        assert!(record(true, 10, Standing::KnownBoard).bests(&history).is_empty());
        assert!(Summary::of(&history, helped.league()).fastest.is_empty());
    }
}
