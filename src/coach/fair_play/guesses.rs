//! The guesses of a game, and what they add up to.

use serde::{Deserialize, Serialize};

use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GuessKind {
    /// Nothing was safe, or it was an unavoidable 50/50.
    Forced,
    Needless,
    /// The position was too tangled to count, so it may have been no guess at all.
    Unjudged,
}

/// How many moves came before a guess, and its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess(pub usize, pub GuessKind);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuessCount {
    pub forced: u16,
    pub needless: u16,
    pub unjudged: u16,
}

impl GuessCount {
    /// Counts those among the first `moves` moves.
    pub fn of(guesses: &[Guess], moves: usize) -> Self {
        let count = |wanted| {
            let is_wanted = |&&Guess(before, kind): &&Guess| before < moves && kind == wanted;
            guesses.iter().filter(is_wanted).count() as u16
        };
        Self {
            forced: count(GuessKind::Forced),
            needless: count(GuessKind::Needless),
            unjudged: count(GuessKind::Unjudged),
        }
    }

    /// The moves that are known to have been guesses.
    pub fn total(self) -> usize {
        usize::from(self.forced) + usize::from(self.needless)
    }

    /// For a game in progress. It keeps back which were needless, as that would be a hint.
    pub fn so_far(self) -> Message {
        self.with_unjudged(msg!("fair-guesses", count = self.total()))
    }

    pub fn in_full(self) -> Message {
        self.with_unjudged(match self.needless {
            0 => msg!("fair-guesses", count = self.total()),
            needless => msg!(
                "fair-guesses-needless",
                count = self.total(),
                needless = usize::from(needless)
            ),
        })
    }

    fn with_unjudged(self, guesses: Message) -> Message {
        match self.unjudged {
            0 => guesses,
            count => msg!("fair-guesses-unjudged", guesses, count = usize::from(count)),
        }
    }
}
