//! The player's rating, by Glicko-2, with each puzzle as a rating period of its own.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::engine::deal::{Seed, below};
use crate::text::{Message, msg};

/// A puzzle this far below the player is solved three times in four.
const COMFORT: u16 = 190;
/// Puzzles are chosen up to this far to either side of that.
const VARIETY: u16 = 80;
/// How unsure a modelled rating is taken to be.
const PUZZLE_DEVIATION: f64 = 60.0;
/// Easy wins say little, so a strong newcomer would take a hundred to be found out. Among the first
/// puzzles, a run of wins makes the rating unsure again, and the next puzzle an even match.
const FIRST_PUZZLES: usize = 15;
const TELLING_RUN: usize = 3;
const REOPENED_DEVIATION: f64 = 300.0;

/// The day, whether it was solved, and the rating after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Attempt(Date, bool, u16);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rating {
    /// `None` until the first puzzle.
    glicko: Option<Glicko2Rating>,
    attempts: Vec<Attempt>,
}

impl Rating {
    pub fn value(&self) -> Option<u16> {
        self.history().next_back()
    }

    /// Whether it is past the first puzzles, during which it moves in leaps.
    pub fn is_settled(&self) -> bool {
        self.attempts.len() > FIRST_PUZZLES
    }

    /// With how far it has moved since it was `before`.
    pub fn sentence(&self, before: Option<u16>) -> Option<Message> {
        let now = self.value()?;
        let rating = now.to_string();
        Some(match before.map_or(0, |before| i32::from(now) - i32::from(before)) {
            0 => msg!("rating-is", rating),
            change => {
                msg!("rating-moved", rating, change = format!("{change:+}").replace('-', "−"))
            }
        })
    }

    /// The rating after each puzzle.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = u16> + ExactSizeIterator {
        self.attempts.iter().map(|&Attempt(.., rating)| rating)
    }

    pub fn best_settled(&self) -> Option<u16> {
        self.history().skip(FIRST_PUZZLES).max()
    }

    pub fn count_solved(&self) -> usize {
        self.attempts.iter().filter(|&&Attempt(_, is_solved, _)| is_solved).count()
    }

    /// Whether each puzzle of that day was solved.
    pub fn marks_on(&self, day: Date) -> impl Iterator<Item = bool> {
        self.attempts.iter().filter(move |it| it.0 == day).map(|it| it.1)
    }

    /// Keeps every attempt. The rating goes on from whichever side has had more puzzles.
    pub fn merge(&mut self, other: &Self) {
        let mut fewer = other.clone();
        if fewer.attempts.len() > self.attempts.len() {
            std::mem::swap(self, &mut fewer);
        }
        for attempt in &self.attempts {
            if let Some(same) = fewer.attempts.iter().position(|it| it == attempt) {
                fewer.attempts.remove(same);
            }
        }
        for attempt in fewer.attempts {
            let earlier = &self.attempts[..self.attempts.len() - 1];
            self.attempts.insert(earlier.partition_point(|it| it.0 <= attempt.0), attempt);
        }
    }

    fn is_too_low(&self) -> bool {
        let run = self.attempts.iter().rev().take_while(|it| it.1).count();
        self.attempts.len() < FIRST_PUZZLES && run >= TELLING_RUN
    }

    /// The rating to look for next. `first` stands for the player's until there is one.
    pub fn next_puzzle(&self, first: u16, seed: Seed) -> u16 {
        let comfort = if self.is_too_low() { 0 } else { COMFORT };
        let variety = below(2 * usize::from(VARIETY), &mut seed.rng()) as u16;
        self.value().unwrap_or(first).saturating_add(variety).saturating_sub(comfort + VARIETY)
    }

    pub fn record(&mut self, first: u16, puzzle: u16, is_solved: bool, day: Date) {
        let usual = Glicko2Rating::new();
        let own = self.glicko.unwrap_or(Glicko2Rating { rating: first.into(), ..usual });
        let least = if self.is_too_low() { REOPENED_DEVIATION } else { 1.0 };
        // A file that was edited must not keep the crate's search from ending.
        let player = Glicko2Rating {
            rating: own.rating.clamp(100.0, 4000.0),
            deviation: own.deviation.clamp(least, usual.deviation),
            volatility: own.volatility.clamp(0.01, 0.2),
        };
        let rival = Glicko2Rating { rating: puzzle.into(), deviation: PUZZLE_DEVIATION, ..usual };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (after, _) = glicko2(&player, &rival, &outcome, &Glicko2Config::new());
        self.glicko = Some(after);
        self.attempts.push(Attempt(day, is_solved, after.rating.round().max(100.0) as u16));
    }
}
