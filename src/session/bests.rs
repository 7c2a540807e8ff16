//! The best that a player has done, and the averages of the latest games.

use super::measure::Measure;
use super::records::Record;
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
    pub(super) fn set_by(win: &Record, all: &Bests, no_flag: &Bests) -> Vec<Self> {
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
    pub(super) fn rank(&mut self, win: &Record) {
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
