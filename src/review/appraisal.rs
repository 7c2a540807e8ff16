//! A game in brief: how accurately it was played, and why it was lost. It takes no playouts, so
//! it is exact, and quick enough for a whole history.

use super::verdict::{Judgement, Verdict};
use super::{PatternTimes, Review, Reviewed, Stakes};
use crate::deal::Mode;
use crate::game::{Game, Move, Status};
use crate::solver::Cancel;
use crate::solver::chance::Census;
use crate::text::{Message, msg};
use crate::tutor::Technique;

/// With no more layouts than this, a search tells whether a needless guess was harmless.
const MOST_LAYOUTS: u16 = 2_000;
/// Only the last few needless guesses can have had so few.
const MOST_SEARCHES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Downfall {
    ProvableMine,
    NeedlessGuess,
    /// A chord that trusted one.
    WrongFlag,
    ForcedGuess,
}

impl Downfall {
    /// `None` if the move could not be judged, or was the first.
    fn of(play: Move, verdict: Verdict) -> Option<Self> {
        match verdict {
            _ if verdict.is_mistake() && matches!(play, Move::Chord(_)) => Some(Self::WrongFlag),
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
            Self::ForcedGuess => "forced guess",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::ProvableMine => msg!("verdict-provable-mine-name"),
            Self::NeedlessGuess => msg!("verdict-needless-guess-name"),
            Self::WrongFlag => msg!("verdict-wrong-flag-name"),
            Self::ForcedGuess => msg!("verdict-forced-guess-name"),
        }
    }

    pub fn meaning(self) -> Message {
        match self {
            Self::ProvableMine => msg!("downfall-provable-mine"),
            Self::NeedlessGuess => msg!("downfall-needless-guess"),
            Self::WrongFlag => msg!("downfall-wrong-flag"),
            Self::ForcedGuess => msg!("downfall-forced-guess"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Appraisal {
    /// The mean of the share of moves that were sound, and the chance of surviving the risks that
    /// were taken without need. `None` if no move followed the first click.
    pub accuracy: Option<f64>,
    pub downfall: Option<Downfall>,
    /// What would have shown the fatal move to be a mistake.
    pub missed: Option<Technique>,
    pub patterns: PatternTimes,
}

impl Appraisal {
    pub fn of(game: &Game, review: &Review, stakes: Stakes, cancel: &Cancel) -> Self {
        let is_judged = |one: &&Reviewed| {
            !matches!(one.verdict(), Verdict::FirstClick | Verdict::Note | Verdict::Unjudged)
        };
        let (mut judged, mut mistakes, mut survival) = (0, 0, 1.0);
        let mut searches = if stakes == Stakes::Open { MOST_SEARCHES } else { 0 };
        for one in review.moves.iter().rev().filter(is_judged) {
            judged += 1;
            let risk = match one.verdict() {
                Verdict::NeedlessGuess { .. }
                    if searches > 0 && {
                        searches -= 1;
                        is_harmless(game, one, cancel)
                    } =>
                {
                    continue;
                }
                Verdict::NeedlessGuess { risk } => risk,
                Verdict::ProvableMine => 1.0,
                Verdict::WrongFlag => 0.0,
                _ => continue,
            };
            mistakes += 1;
            survival *= 1.0 - risk;
        }
        let sound = (judged > 0).then(|| 1.0 - mistakes as f64 / f64::from(judged));
        let fatal = review.moves.last().filter(|_| game.status() == Status::Lost);
        Self {
            accuracy: sound.map(|sound| f64::midpoint(sound, survival)),
            downfall: fatal.and_then(|fatal| Downfall::of(fatal.play, fatal.verdict())),
            missed: fatal.and_then(|fatal| fatal.technique),
            patterns: PatternTimes::of(&review.moves),
        }
    }

    /// For a game that nobody has asked to review. A very large one has only its last move judged.
    pub fn unasked(game: &Game, mode: Mode, cancel: &Cancel) -> Self {
        if Review::is_quick_for(game) {
            let review = Review::of(game, cancel, &|_| {});
            return Self::of(game, &review, review.stakes(game, mode), cancel);
        }
        let fatal = game.moves().last().filter(|_| game.status() == Status::Lost);
        let downfall = fatal.and_then(|fatal| {
            let before = game.rewound(game.moves().len() - 1);
            Downfall::of(fatal.play, Judgement::of(&before, fatal.play, cancel).verdict)
        });
        Self { downfall, ..Self::default() }
    }

    /// Rounded down, so that only a game without a mistake reads 100%.
    pub fn accuracy_text(accuracy: Option<f64>) -> String {
        accuracy.map_or("–".into(), |accuracy| format!("{}%", (100.0 * accuracy + 1e-9).floor()))
    }
}

/// Whether the guess wins as often as the best play, which would have had to make it later.
fn is_harmless(game: &Game, guess: &Reviewed, cancel: &Cancel) -> bool {
    let census = Census::of(game.rewound(guess.index).position(), MOST_LAYOUTS, cancel);
    census.is_some_and(|mut census| {
        census.wins(guess.judgement.cell).is_some_and(|wins| Some(wins) == census.most_wins())
    })
}
