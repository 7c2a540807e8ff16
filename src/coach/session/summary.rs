//! What finished games add up to: bests, rates and averages.

use super::records::{League, Record, standing_places};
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
    /// The places in the history of the fastest wins, and their times.
    pub fastest: Vec<(usize, Millis)>,
    pub speed: Option<f64>,
    /// 3BV a click.
    pub efficiency: Option<f64>,
}

impl Bests {
    fn rank(&mut self, place: usize, win: &Record) {
        let rank = self.fastest.partition_point(|&(_, time)| time <= win.measures.time);
        self.fastest.insert(rank, (place, win.measures.time));
        self.fastest.truncate(BEST_TIMES);
        let better = |best: Option<f64>, new: Option<f64>| if new > best { new } else { best };
        self.speed = better(self.speed, win.measures.speed());
        self.efficiency = better(self.efficiency, Some(win.measures.efficiency()));
    }

    /// In time, speed and efficiency. A first win is only a best time.
    fn beaten_by(&self, win: &Record) -> [bool; 3] {
        [
            self.fastest.first().is_none_or(|&(_, best)| win.measures.time < best),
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
        if !self.won || !self.is_fair() {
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
    /// Of those, the games that were played here, and the wins among them. Only they give a rate
    /// or a streak, since other programs keep few of their losses.
    pub games_here: usize,
    pub wins_here: usize,
    pub best_time: Option<Millis>,
}

impl Headlines {
    /// Each figure's name and meaning, and its value.
    pub fn figures(self) -> impl Iterator<Item = ([Message; 2], String)> {
        let games = ([msg!("total-games"), msg!("total-games-tip")], self.games.to_string());
        let rate = (100 * self.wins_here).checked_div(self.games_here).map(|rate| {
            let names = match self.games_here == self.games {
                true => [msg!("total-won"), msg!("total-won-tip")],
                false => [msg!("total-won-here"), msg!("total-won-here-tip")],
            };
            (names, format!("{rate}%"))
        });
        let best = self.best_time.map(|time| {
            let names = [msg!("total-best-time"), msg!("total-best-time-tip")];
            (names, format!("{:.3}", time.seconds()))
        });
        [games].into_iter().chain(rate).chain(best)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// Their places in the history, oldest first.
    pub games: Vec<usize>,
    pub headlines: Headlines,
    pub streak: usize,
    pub best_streak: usize,
    pub mean_time: Option<Millis>,
    /// Over the games that were won. `None` outside fair play.
    pub mean_guesses: Option<f64>,
    /// The bests are only kept for fair games.
    pub bests: Bests,
    pub no_flag_bests: Bests,
}

impl Summary {
    pub fn of(history: &[Record], league: League) -> Self {
        Self::of_those(history, |game| game.league() == league)
    }

    pub fn of_those(history: &[Record], is_wanted: impl Fn(&Record) -> bool) -> Self {
        let mut games = standing_places(history);
        games.retain(|&place| is_wanted(&history[place]));
        // These come in any order. The others keep theirs even if the clock has been put back.
        if games.iter().any(|&place| history[place].is_imported() || history[place].restored) {
            games.sort_by_cached_key(|&place| history[place].ended);
        }
        let mut summary = Self::default();
        let mut total_time = 0;
        let mut guesses = Vec::new();
        for &place in &games {
            let game = &history[place];
            summary.count(place, game);
            if game.won {
                total_time += u64::from(game.measures.time.0);
                guesses.extend(game.guesses.map(GuessCount::total));
            }
        }
        summary.headlines.best_time = summary.bests.fastest.first().map(|&(_, time)| time);
        let mean_time = total_time.checked_div(summary.headlines.wins as u64);
        let mean_guesses = (!guesses.is_empty())
            .then(|| guesses.iter().sum::<usize>() as f64 / guesses.len() as f64);
        Self { games, mean_time: mean_time.map(|it| Millis(it as u32)), mean_guesses, ..summary }
    }

    fn count(&mut self, place: usize, game: &Record) {
        self.headlines.games += 1;
        self.headlines.wins += usize::from(game.won);
        if !game.is_imported() {
            self.headlines.games_here += 1;
            self.headlines.wins_here += usize::from(game.won);
            self.streak = if game.won { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        if game.won && game.is_fair() {
            self.bests.rank(place, game);
            if game.is_no_flag() {
                self.no_flag_bests.rank(place, game);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::session::Standing;
    use crate::coach::session::records::Division;
    use crate::coach::session::records::tests::{imported, record};

    #[test]
    fn own_recordings_set_bests_but_no_rate_or_streak_and_other_players_nothing() {
        let mut history = vec![
            imported("me", 4000, true),
            imported("me", 1000, false),
            imported("you", 2000, true),
        ];
        history.iter_mut().for_each(|game| game.claim(&["me".into()].into()));
        let divisions = Vec::from_iter(history.iter().map(|game| game.league().division));
        assert_eq!(divisions, [Division::Fair, Division::Casual, Division::Others]);
        let figures = |history: &[Record]| {
            let summary = Summary::of(history, history[0].league());
            let values = summary.headlines.figures().map(|(_, value)| value);
            (values.collect::<Vec<_>>().join(" "), summary.best_streak)
        };
        assert_eq!(figures(&history), ("1 4.000".into(), 0));
        history.extend([true, false].map(|won| record(won, 5000, Standing::Fair)));
        assert_eq!(figures(&history), ("3 50% 4.000".into(), 1));
        assert!(record(true, 4500, Standing::Fair).bests(&history).is_empty());
    }

    #[test]
    fn only_fair_games_make_streaks_and_set_records() {
        let fair = |won, millis| record(won, millis, Standing::Fair);
        let helped = record(true, 1000, Standing::Assisted);
        let history =
            [fair(true, 9000), fair(true, 5000), fair(false, 100), helped, fair(true, 7000)];
        let summary = Summary::of(&history, history[0].league());
        assert_eq!(
            (summary.games.len(), summary.headlines.wins, summary.streak, summary.best_streak),
            (4, 3, 1, 2)
        );
        assert_eq!((summary.bests.fastest[0].0, summary.mean_time), (1, Some(Millis(7000))));
        assert_eq!(fair(true, 4000).bests(&history), [Best::Time, Best::Speed]);
        assert!(fair(true, 5000).bests(&history).is_empty());
        assert!(record(true, 10, Standing::KnownBoard).bests(&history).is_empty());
        assert!(Summary::of(&history, helped.league()).bests.fastest.is_empty());
    }
}
