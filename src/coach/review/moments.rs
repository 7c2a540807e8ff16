//! The few moves of a game that are worth being asked about.

use super::verdict::Verdict;
use super::{Review, WinCurve};
use crate::engine::game::{Game, Status};
use crate::engine::tutor::Grade;

const KEY_MOMENTS: usize = 3;

/// Their places, in the order of play: the fatal move and the costliest, then the hardest
/// deduction that was found, and then the guesses.
pub fn key_moments(game: &Game, review: &Review, win_curve: &WinCurve) -> Vec<usize> {
    let moves = &review.moves;
    let is_worth_asking = |&place: &usize| {
        moves[place].verdict().is_notable() && moves[place].verdict() != Verdict::WrongFlag
    };
    let fatal = moves.len().checked_sub(1).filter(|_| game.status() == Status::Lost);
    let (mut faults, guesses): (Vec<usize>, Vec<usize>) = (0..moves.len())
        .filter(is_worth_asking)
        .partition(|&place| win_curve.is_fault(review, place));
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
    for place in
        fatal.filter(is_worth_asking).into_iter().chain(faults).chain(hardest).chain(guesses)
    {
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
