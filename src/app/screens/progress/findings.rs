//! What the appraisals of some games add up to.

use crate::app::shared::Shared;
use crate::coach::review::{Accuracy, Appraisal, CauseTime, Losses, RECENT_GAMES, Thinking};
use crate::coach::session::records::Record;
use crate::engine::recording::UnixTime;

/// A career is drawn in up to so many stretches, each from a sample of so many wins.
const STRETCHES: usize = 40;
const SAMPLE: usize = 100;

#[derive(Default)]
pub struct Findings {
    /// Of the recent games: the number of each with its accuracy, and what they were lost to.
    pub accuracies: Vec<(usize, f64)>,
    pub losses: Losses,
    /// Over all the moves of those that have one, since a mean of games would overrate short ones.
    pub accuracy: Accuracy,
    /// How many of them have unjudged moves.
    pub partly_judged: usize,
    /// Of the player's recent games on any board, and how many those are.
    pub causes: Vec<CauseTime>,
    pub timed_games: usize,
    pub stretches: Vec<Stretch>,
}

/// The means of a run of wins.
pub struct Stretch {
    pub ended: UnixTime,
    /// In seconds.
    pub thinking: f64,
    pub moving: f64,
    pub efficiency: f64,
}

impl Findings {
    /// Of places in the history, oldest first: a league's games and wins, and all the player's own.
    pub fn of(history: &[Record], [games, wins, own]: [&[usize]; 3], shared: &Shared) -> Self {
        let appraisal = |&place: &usize| shared.appraisal(&history[place]);
        let older = games.len().saturating_sub(RECENT_GAMES);
        let recent: Vec<Appraisal> =
            games[older..].iter().map(|place| appraisal(place).unwrap_or_default()).collect();
        let accuracies = recent.iter().map(|it| it.accuracy);
        let numbered = (older + 1..).zip(accuracies.clone());
        let timed = own.iter().rev().take(RECENT_GAMES).filter_map(appraisal);
        let stretches = wins.rchunks(wins.len().div_ceil(STRETCHES).max(1)).rev();
        Self {
            accuracies: numbered.filter_map(|(at, it)| Some((at, it.share()?))).collect(),
            losses: Losses::of(&recent),
            accuracy: accuracies.clone().filter(|it| it.share().is_some()).sum(),
            partly_judged: accuracies.filter(|it| it.unjudged > 0).count(),
            causes: Thinking::ranked(timed.clone().map(|it| it.thinking)),
            timed_games: timed.count(),
            stretches: stretches.filter_map(|wins| Stretch::of(history, wins, shared)).collect(),
        }
    }
}

impl Stretch {
    fn of(history: &[Record], wins: &[usize], shared: &Shared) -> Option<Self> {
        let sample = wins.iter().step_by(wins.len().div_ceil(SAMPLE)).map(|&it| &history[it]);
        let judged: Vec<_> =
            sample.filter_map(|win| Some((win, shared.appraisal(win)?.split))).collect();
        let mut mean =
            Self { ended: judged.last()?.0.ended, thinking: 0.0, moving: 0.0, efficiency: 0.0 };
        let share = 1.0 / judged.len() as f64;
        for (win, split) in judged {
            mean.thinking += share * split.thinking.seconds();
            mean.moving += share * (split.moving.seconds() + split.wasted.seconds());
            mean.efficiency += share * win.measures.efficiency();
        }
        Some(mean)
    }
}
