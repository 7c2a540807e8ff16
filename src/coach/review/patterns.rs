//! The thinking that each pattern took, in one game or in many.

use std::cmp::Reverse;
use std::ops::AddAssign;

use super::{ReviewedMove, Subject};
use crate::engine::tutor::Technique;

/// After this many milliseconds the player was probably away.
const LONGEST_THOUGHT: u32 = 30_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternTime {
    pub sightings: u64,
    millis: u64,
}

impl PatternTime {
    pub fn seconds(self) -> f64 {
        self.millis as f64 / 1000.0
    }

    pub fn seconds_each(self) -> f64 {
        self.seconds() / self.sightings.max(1) as f64
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternTimes([PatternTime; Technique::ALL.len()]);

impl PatternTimes {
    pub fn of(moves: &[ReviewedMove]) -> Self {
        let mut times = Self::default();
        // A pattern that was seen ahead comes up again when its cell is played.
        let mut seen_ahead = None;
        for one in moves {
            let Some(technique) = one.subject.pattern() else { continue };
            let time = &mut times.0[technique as usize];
            time.millis += u64::from(one.thinking.0.min(LONGEST_THOUGHT));
            time.sightings += u64::from(seen_ahead != Some((technique, one.subject_cell)));
            if matches!(one.subject, Subject::PatternAhead(_)) {
                seen_ahead = Some((technique, one.subject_cell));
            }
        }
        times
    }

    /// Those that took any time, the most in all first.
    pub fn slowest(&self) -> Vec<(Technique, PatternTime)> {
        let mut all: Vec<_> = Technique::ALL.into_iter().zip(self.0).collect();
        all.retain(|(_, time)| time.millis > 0);
        all.sort_by_key(|(_, time)| Reverse(time.millis));
        all
    }
}

impl AddAssign for PatternTimes {
    fn add_assign(&mut self, other: Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            own.sightings += other.sightings;
            own.millis += other.millis;
        }
    }
}
