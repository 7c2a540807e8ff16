//! A game in brief: how accurately it was played, and why it was lost. It is quick enough for a
//! whole history.

use serde::{Deserialize, Serialize};

use super::verdict::{Judgement, Verdict};
use super::{Accuracy, FastStart, Review, Reviewer, Thinking, TimeSplit};
use crate::engine::game::{Game, Move, Status};
use crate::engine::solver::Cancel;
use crate::engine::tutor::Technique;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LossCause {
    ProvableMine,
    NeedlessGuess,
    /// A chord that trusted one.
    WrongFlag,
    /// A forced guess that was far worse than the best.
    WeakerGuess,
    ForcedGuess,
    FastStart,
}

impl LossCause {
    /// `None` if the move could not be judged, or was the first.
    fn of(play: Move, judgement: Judgement) -> Option<Self> {
        let verdict = judgement.verdict;
        match verdict {
            _ if verdict.is_mistake() && matches!(play, Move::Chord(_)) => Some(Self::WrongFlag),
            _ if judgement.is_weaker_guess() => Some(Self::WeakerGuess),
            Verdict::FastStart => Some(Self::FastStart),
            Verdict::ProvableMine => Some(Self::ProvableMine),
            Verdict::NeedlessGuess { .. } => Some(Self::NeedlessGuess),
            Verdict::ForcedGuess { .. } | Verdict::FiftyFifty => Some(Self::ForcedGuess),
            _ => None,
        }
    }

    /// Its spelling in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::ProvableMine => "provable mine",
            Self::NeedlessGuess => "needless guess",
            Self::WrongFlag => "wrong flag",
            Self::WeakerGuess => "weaker guess",
            Self::ForcedGuess => "forced guess",
            Self::FastStart => "fast start",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::ProvableMine => msg!("verdict-provable-mine-name"),
            Self::NeedlessGuess => msg!("verdict-needless-guess-name"),
            Self::WrongFlag => msg!("verdict-wrong-flag-name"),
            Self::WeakerGuess => msg!("weaker-guess"),
            Self::ForcedGuess => msg!("verdict-forced-guess-name"),
            Self::FastStart => msg!("verdict-fast-start-name"),
        }
    }

    pub fn meaning(self) -> Message {
        match self {
            Self::ProvableMine => msg!("downfall-provable-mine"),
            Self::NeedlessGuess => msg!("downfall-needless-guess"),
            Self::WrongFlag => msg!("downfall-wrong-flag"),
            Self::WeakerGuess => msg!("downfall-weaker-guess"),
            Self::ForcedGuess => msg!("downfall-forced-guess"),
            Self::FastStart => msg!("downfall-fast-start"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub accuracy: Accuracy,
    pub fast_start: Option<FastStart>,
    pub cause: Option<LossCause>,
    /// What would have shown the fatal move to be a mistake.
    pub missed: Option<Technique>,
    pub thinking: Thinking,
    pub split: TimeSplit,
}

impl Appraisal {
    /// Raise it whenever games would be judged differently, so that stored ones are judged again.
    pub const METHOD: u8 = 1;

    pub fn of(game: &Game, review: &Review) -> Self {
        let fatal = review.moves.last().filter(|_| game.status() == Status::Lost);
        Self {
            accuracy: Accuracy::of(&review.moves),
            fast_start: FastStart::of(game.spec(), &review.moves),
            cause: fatal.and_then(|fatal| LossCause::of(fatal.play, fatal.judgement)),
            missed: fatal.and_then(|fatal| fatal.technique),
            thinking: Thinking::of(&review.moves),
            split: TimeSplit::of(game),
        }
    }

    /// For a game that nobody has asked to review. A very large one has only its last move judged.
    pub fn unasked(game: &Game, cancel: &Cancel) -> Self {
        if Review::is_quick_for(game) {
            return Self::of(game, &Review::of(game, cancel, &|_| {}));
        }
        let fatal = game.moves().last().filter(|_| game.status() == Status::Lost);
        let cause =
            fatal.and_then(|fatal| LossCause::of(fatal.play, Reviewer::fatal_move(game, cancel)));
        Self { cause, split: TimeSplit::of(game), ..Self::default() }
    }
}
