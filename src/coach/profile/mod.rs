//! All that is kept of a player besides their games. Start at [`Profile`].
//!
//! It changes only by [`Event`]s, so that two windows can add theirs to one file.

mod days;
mod milestones;
#[cfg(test)]
mod tests;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use days::{DailyResult, Day, Days};
pub use milestones::{Bests, Milestone};

use super::course::progress::{self, Evidence, Progress};
use super::puzzles::{Mistakes, Rating, mistakes_in};
use super::review::Review;
use super::session::records::Record;
use crate::engine::game::Game;
use crate::engine::recording::Fingerprint;
use crate::engine::solver::Cancel;

/// Of the player's own recordings, only so many of the latest tell how they play now.
const TELLING_RECORDINGS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    #[serde(flatten)]
    pub course: Progress,
    pub rating: Rating,
    pub best_rush: usize,
    #[serde(alias = "missed")]
    pub mistakes: Mistakes,
    pub days: Days,
    /// The ids of the latest recordings that have told of the player's skills.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assessed: Vec<Fingerprint>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Course(Evidence),
    /// The first answer to a rated puzzle. `first` stands for the player's rating until there is one.
    Puzzle {
        rating: u16,
        is_solved: bool,
        first: u16,
        day: Day,
    },
    Rush(usize, Day),
    /// A position, as `.mine` text, in which the player went wrong.
    Mistake(String),
    /// The first answer when it came back.
    Recalled {
        position: String,
        is_right: bool,
        day: Day,
    },
    /// It turned out to make no puzzle.
    Dropped(String),
    /// A round of what was due has been played.
    Practised(Day),
    /// The recording with this id has been looked through.
    Assessed(Fingerprint),
    /// The progress in a backup.
    Restored(Box<Profile>),
    DailyBegun(Date),
    /// The board of that date was finished on this day, at the first try or not.
    DailyEnded(Date, Option<DailyResult>, Day),
}

impl From<Evidence> for Event {
    fn from(evidence: Evidence) -> Self {
        Self::Course(evidence)
    }
}

/// What a finished game tells of the player's mistakes, and of their skills if it shows those.
pub fn assess(game: &Game, shows_skill: bool, course: &Progress, cancel: &Cancel) -> Vec<Event> {
    if !Review::is_quick_for(game) {
        return Vec::new();
    }
    let review = Review::of(game, cancel, &|_| {});
    let skills = progress::evidence(&review).into_iter().filter(|_| shows_skill);
    let mistakes = mistakes_in(game, &review, course, cancel);
    skills.map(Event::from).chain(mistakes.into_iter().map(Event::Mistake)).collect()
}

impl Profile {
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Course(ref evidence) => self.course.apply(evidence),
            Event::Puzzle { rating, is_solved, first, day } => {
                self.rating.record(first, rating, is_solved, day.date);
                self.days.visit(day);
            }
            Event::Rush(score, day) => {
                self.best_rush = self.best_rush.max(score);
                self.days.visit(day);
            }
            Event::Mistake(ref position) => self.mistakes.add(position),
            Event::Recalled { ref position, is_right, day } => {
                self.mistakes.answer(position, is_right, day.date);
                self.days.visit(day);
            }
            Event::Dropped(ref position) => self.mistakes.remove(position),
            Event::Practised(day) => {
                self.days.practised = Some(day.date);
                self.days.visit(day);
            }
            Event::Assessed(id) => {
                self.assessed.insert(0, id);
                self.assessed.truncate(10 * TELLING_RECORDINGS);
            }
            Event::Restored(ref other) => self.merge(other),
            Event::DailyBegun(date) => _ = self.days.boards.entry(date).or_default(),
            Event::DailyEnded(date, result, day) => {
                let first = self.days.boards.entry(date).or_default();
                *first = first.or(result);
                self.days.visit(day);
            }
        }
    }

    /// Takes in the progress made elsewhere. The two may share a past, so nothing is added up, and
    /// to do it twice changes nothing.
    pub fn merge(&mut self, other: &Self) {
        self.course.merge(&other.course);
        self.rating.merge(&other.rating);
        self.best_rush = self.best_rush.max(other.best_rush);
        self.mistakes.merge(&other.mistakes);
        self.days.merge(&other.days);
        let new = other.assessed.iter().filter(|id| !self.assessed.contains(id));
        self.assessed.extend(Vec::from_iter(new));
    }

    /// The player's own recordings that are yet to be looked through, oldest first.
    pub fn unassessed(&self, history: &[Record]) -> Vec<Record> {
        let mut own: Vec<&Record> = history.iter().filter(|game| game.is_claimed).collect();
        own.sort_by_cached_key(|game| game.ended);
        let latest = own.split_off(own.len().saturating_sub(TELLING_RECORDINGS)).into_iter();
        latest
            .filter(|game| game.id.is_some_and(|id| !self.assessed.contains(&id)))
            .copied()
            .collect()
    }

    pub fn bests(&self) -> Bests {
        let rating = self.rating.best_settled().unwrap_or(0);
        Bests { streak: self.days.best_streak, rating, rush: self.best_rush }
    }
}
