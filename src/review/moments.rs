//! The few moves of a game that are worth being asked about, and how an answer is marked.

use super::move_cost::weigh;
use super::verdict::Verdict;
use super::{Review, WinCurve};
use crate::board::{Cell, Position};
use crate::game::{Game, Status};
use crate::solver::chance::{Figure, Merit};
use crate::solver::{Cancel, Effort, Landmarks, Solver};
use crate::text::{Message, msg, percent};
use crate::tutor::Grade;

const KEY_MOMENTS: usize = 3;

/// Their places, in the order of play: the fatal move and the costliest, then the hardest
/// deduction that was found, and then the guesses.
pub fn key_moments(game: &Game, review: &Review, win_curve: &WinCurve) -> Vec<usize> {
    let moves = &review.moves;
    let is_risky = |&place: &usize| {
        moves[place].verdict().is_notable() && moves[place].verdict() != Verdict::WrongFlag
    };
    let fatal = moves.len().checked_sub(1).filter(|_| game.status() == Status::Lost);
    let (mut faults, guesses): (Vec<usize>, Vec<usize>) =
        (0..moves.len()).filter(is_risky).partition(|&place| win_curve.is_fault(review, place));
    faults.sort_by(|&a, &b| win_curve.harm(review, b).total_cmp(&win_curve.harm(review, a)));
    // A deduction makes a question only where no easier move was on offer.
    let is_hard = |&place: &usize| {
        moves[place].verdict() == Verdict::Proven
            && moves[place].technique.is_some_and(|technique| technique.grade() > Grade::Easy)
            && moves[place].was_stuck
    };
    let hardest = (0..moves.len()).filter(is_hard).max_by_key(|&place| moves[place].technique);
    let is_forced = |&place: &usize| matches!(moves[place].verdict(), Verdict::ForcedGuess { .. });
    let guesses = guesses.into_iter().rev().filter(is_forced);

    let mut places = Vec::new();
    for place in fatal.filter(is_risky).into_iter().chain(faults).chain(hardest).chain(guesses) {
        // Guess after guess past one safe cell is the same question.
        let is_repeat = |&other: &usize| {
            let run = &moves[place.min(other)..=place.max(other)];
            other == place || run.iter().all(|one| one.verdict().is_mistake())
        };
        if places.len() < KEY_MOMENTS && !places.iter().any(is_repeat) {
            places.push(place);
        }
    }
    places.sort_unstable();
    places
}

/// What is said of the cell that a player would open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marking {
    Safe,
    /// Nothing is safe, and no other guess is clearly better.
    GoodGuess {
        risk: f64,
    },
    /// A true 50/50, which may be taken at any time.
    FiftyFifty,
    Mine,
    Needless {
        risk: f64,
    },
    WeakGuess {
        risk: f64,
        cost: Figure,
    },
    TooHard,
}

impl Marking {
    /// `None` if the cell is not covered.
    pub fn of(position: &Position, cell: Cell, effort: Effort, cancel: &Cancel) -> Option<Self> {
        let analysis = Solver::watching(cancel).analyze(position).ok()?;
        let risk = analysis.chance(cell)?;
        match risk {
            0.0 => return Some(Self::Safe),
            1.0 => return Some(Self::Mine),
            _ if !analysis.is_exact() => return Some(Self::TooHard),
            _ => {}
        }
        if analysis.safe().next().is_some() {
            let landmarks = Landmarks::of(position, &analysis, cancel);
            let is_unavoidable = landmarks.fifty_fifty(cell).is_some();
            return Some(if is_unavoidable { Self::FiftyFifty } else { Self::Needless { risk } });
        }
        let table = weigh(position, cell, effort, cancel)?;
        Some(match table.row(cell).map(|row| (row.merit, row.cost))? {
            (Merit::Best | Merit::EquallyGood, _) => Self::GoodGuess { risk },
            (Merit::Worse, Some(cost)) => Self::WeakGuess { risk, cost },
            _ => Self::TooHard,
        })
    }

    pub fn is_right(self) -> bool {
        matches!(self, Self::Safe | Self::GoodGuess { .. } | Self::FiftyFifty)
    }

    pub fn sentence(self) -> Message {
        match self {
            Self::Safe => msg!("marking-safe"),
            Self::GoodGuess { risk } => msg!("marking-good-guess", risk = percent(risk)),
            Self::FiftyFifty => msg!("marking-fifty-fifty"),
            Self::Mine => msg!("marking-mine"),
            Self::Needless { risk } => msg!("marking-needless", risk = percent(risk)),
            Self::WeakGuess { risk, cost } => {
                msg!("marking-weak-guess", risk = percent(risk), points = cost.points())
            }
            Self::TooHard => msg!("marking-too-hard"),
        }
    }
}
