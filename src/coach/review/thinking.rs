//! What the thinking went on, in one game or in many.

use serde::{Deserialize, Serialize};

use super::{ReviewedMove, Subject};
use crate::engine::tutor::Technique;
use crate::text::{Message, msg};

/// After this many milliseconds the player was probably away.
const LONGEST_THOUGHT: u32 = 30_000;
const CAUSES: usize = Technique::ALL.len() + 4;

/// A kind of [`Subject`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Run,
    Search,
    Guess,
    OneNumber,
    Pattern(Technique),
}

impl Cause {
    fn of(subject: Subject) -> Self {
        match subject {
            Subject::Pattern(it) | Subject::PatternAhead(it) | Subject::PatternLeft(it) => {
                Self::Pattern(it)
            }
            Subject::Run(_) => Self::Run,
            Subject::Search => Self::Search,
            Subject::Guess => Self::Guess,
            Subject::SingleNumbers => Self::OneNumber,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Run, Self::Search, Self::Guess, Self::OneNumber];
        others.into_iter().chain(Technique::ALL.map(Self::Pattern))
    }

    pub fn name(self) -> Message {
        match self {
            Self::Run => msg!("pause-for-runs"),
            Self::Search => msg!("pause-for-search"),
            Self::Guess => msg!("pause-for-guess"),
            Self::OneNumber => msg!("pause-for-single"),
            Self::Pattern(technique) => technique.name(),
        }
    }
}

/// One game's, kept small since a history holds one for each. For every cause in turn, it has how
/// often that came up and the hundredths of a second that it took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thinking([[u16; 2]; CAUSES]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CauseTime {
    pub cause: Cause,
    pub sightings: u64,
    pub seconds: f64,
}

impl Thinking {
    pub fn of(moves: &[ReviewedMove]) -> Self {
        let mut thinking = Self::default();
        // A pattern that was seen ahead comes up again when its cell is played.
        let mut seen_ahead = None;
        for one in moves {
            let cause = Cause::of(one.subject);
            // A pattern that was seen at once counts, to tell how long it takes on average.
            let counts = matches!(cause, Cause::Pattern(_)) || one.is_pause();
            let own = Cause::all().zip(&mut thinking.0).find(|(it, _)| counts && *it == cause);
            let Some((_, [sightings, time])) = own else { continue };
            *time = time.saturating_add((one.thinking.0.min(LONGEST_THOUGHT) / 10) as u16);
            let is_new = seen_ahead != Some((cause, one.subject_cell));
            *sightings = sightings.saturating_add(is_new.into());
            if matches!(one.subject, Subject::PatternAhead(_)) {
                seen_ahead = Some((cause, one.subject_cell));
            }
        }
        thinking
    }

    /// The causes that took any time in these games, the most in all first.
    pub fn ranked(games: impl IntoIterator<Item = Self>) -> Vec<CauseTime> {
        let blank = |cause| CauseTime { cause, sightings: 0, seconds: 0.0 };
        let mut all: Vec<CauseTime> = Cause::all().map(blank).collect();
        for game in games {
            for (sum, [sightings, time]) in all.iter_mut().zip(game.0) {
                sum.sightings += u64::from(sightings);
                sum.seconds += f64::from(time) / 100.0;
            }
        }
        all.retain(|it| it.seconds > 0.0);
        all.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
        all
    }
}
