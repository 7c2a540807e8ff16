//! What finished games add up to: bests, rates and averages.

use super::origin::Standing;
use super::records::{Division, League, Record, standing_records};
use crate::coach::fair_play::GuessCount;
use crate::engine::game::Millis;
use crate::engine::measures::Measure;
use crate::text::{Message, msg};

const BEST_TIMES: usize = 5;
/// The numbers of games that players average over.
pub const AVERAGE_SPANS: [usize; 3] = [5, 12, 100];

/// A measure in which a game has beaten all before it, or all of those without flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Time,
    Speed,
    Efficiency,
    NoFlagTime,
    NoFlagSpeed,
    NoFlagEfficiency,
}

impl Best {
    pub fn name(self) -> Message {
        match self {
            Self::Time => msg!("best-time"),
            Self::Speed => msg!("best-speed"),
            Self::Efficiency => msg!("best-efficiency"),
            Self::NoFlagTime => msg!("best-no-flag-time"),
            Self::NoFlagSpeed => msg!("best-no-flag-speed"),
            Self::NoFlagEfficiency => msg!("best-no-flag-efficiency"),
        }
    }

    /// What a win adds to the bests of all games and of those without flags.
    fn set_by(win: &Record, all: &Bests, no_flag: &Bests) -> Vec<Self> {
        let kinds = [
            (Self::Time, Self::NoFlagTime),
            (Self::Speed, Self::NoFlagSpeed),
            (Self::Efficiency, Self::NoFlagEfficiency),
        ];
        let beaten = all.beaten_by(win).into_iter().zip(no_flag.beaten_by(win));
        let best = |((overall, narrow), (beats_all, beats_no_flag))| match beats_all {
            true => Some(overall),
            false => (beats_no_flag && win.is_no_flag()).then_some(narrow),
        };
        kinds.into_iter().zip(beaten).filter_map(best).collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Bests {
    pub fastest: Vec<Record>,
    pub speed: Option<f64>,
    /// 3BV a click.
    pub efficiency: Option<f64>,
}

impl Bests {
    fn rank(&mut self, win: &Record) {
        let place = self.fastest.partition_point(|other| other.measures.time <= win.measures.time);
        self.fastest.insert(place, *win);
        self.fastest.truncate(BEST_TIMES);
        let better = |best: Option<f64>, new: Option<f64>| if new > best { new } else { best };
        self.speed = better(self.speed, win.measures.speed());
        self.efficiency = better(self.efficiency, Some(win.measures.efficiency()));
    }

    /// In time, speed and efficiency. A first win is only a best time.
    fn beaten_by(&self, win: &Record) -> [bool; 3] {
        [
            self.fastest.first().is_none_or(|best| win.measures.time < best.measures.time),
            self.speed.is_some() && win.measures.speed() > self.speed,
            self.efficiency.is_some_and(|best| win.measures.efficiency() > best),
        ]
    }
}

/// The mean over the last `span` of the games that have the measure. `None` if there are fewer.
pub fn average<'a>(
    games: impl DoubleEndedIterator<Item = &'a Record>,
    measure: Measure,
    span: usize,
) -> Option<f64> {
    let values = games.rev().filter_map(|game| measure.value(&game.scorecard()));
    let latest: Vec<f64> = values.take(span).collect();
    (span > 0 && latest.len() == span).then(|| latest.iter().sum::<f64>() / span as f64)
}

impl Record {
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
    pub wins: usize,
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
mod tests {
    use super::*;
    use crate::coach::session::records::tests::record;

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
