//! Goes through a game, and judges each move within one budget for them all.

use std::ops::Range;

use super::knowledge::Knowledge;
use super::reviewed::ReviewedMove;
use super::subject::Pause;
use super::time_split::{Interval, intervals};
use super::verdict::{self, Judgement, Verdict};
use super::{excess_risk, fast_start, uncounted};
use crate::engine::board::Cell;
use crate::engine::game::{Game, Millis, Move, Status, TimedMove};
use crate::engine::solver::{Budget, Cancel};
use crate::engine::tutor::Step;

/// The work allowed for a whole game. Half is held back in equal shares for the moves to come, so
/// that a tangle early on cannot leave all the later ones unjudged.
const GAME_WORK: u64 = 4_000_000_000;
/// The most that one move may take, which also bounds the memory.
const MOVE_WORK: u64 = 150_000_000;
/// The work allowed for finding the best guesses of a game, so that it leaves no move unjudged.
const GUESSING_WORK: u64 = 1_000_000_000;

/// Yields each move that changed something, with the last step of the proof that was made or
/// missed. It ends early if cancelled.
pub struct Reviewer<'a> {
    moves: &'a [TimedMove],
    intervals: Vec<Interval>,
    burst: Range<usize>,
    /// The index of the move that lost the game, and a mine that it opened.
    fatal: Option<(usize, Cell)>,
    next_index: usize,
    /// The game as it stands before the next move.
    replay: Game,
    knowledge: Knowledge,
    budget: Budget,
    guessing_budget: Budget,
    /// The work that is held back for each move.
    share: u64,
    cancel: Cancel,
    last_change: Millis,
}

impl<'a> Reviewer<'a> {
    pub fn new(game: &'a Game, cancel: &Cancel) -> Self {
        Self::allowed(GAME_WORK, game, cancel)
    }

    pub(super) fn allowed(work: u64, game: &'a Game, cancel: &Cancel) -> Self {
        let replay = game.rewound(0);
        Self {
            moves: game.moves(),
            intervals: intervals(game),
            burst: fast_start::burst(game),
            fatal: game.exploded().first().map(|&mine| (game.moves().len() - 1, mine)),
            next_index: 0,
            knowledge: Knowledge::of(replay.position()),
            replay,
            budget: Budget::new(work, cancel),
            guessing_budget: Budget::new(GUESSING_WORK, cancel),
            share: work / 2 / game.moves().len().max(1) as u64,
            cancel: cancel.clone(),
            last_change: Millis(0),
        }
    }

    /// What a review says of the move that lost a game, without going through the others.
    pub fn fatal_move(game: &'a Game, cancel: &Cancel) -> Judgement {
        debug_assert_eq!(game.status(), Status::Lost);
        let last = game.moves().len() - 1;
        let mut reviewer = Self { replay: game.rewound(last), ..Self::new(game, cancel) };
        let allowance = reviewer.allow(last);
        reviewer.judge(last, allowance)
    }

    /// The work that a move may take. The fatal one matters most, so it has the first claim: it
    /// starts afresh, with work of its own.
    fn allow(&mut self, index: usize) -> u64 {
        if self.fatal.is_some_and(|(fatal, _)| fatal == index) {
            self.knowledge = Knowledge::of(self.replay.position());
            self.budget = Budget::new(verdict::WORK, &self.cancel);
            self.guessing_budget = Budget::new(GUESSING_WORK, &self.cancel);
            return verdict::WORK;
        }
        let held_back = self.share * (self.moves.len() - index - 1) as u64;
        self.budget.left().saturating_sub(held_back).min(MOVE_WORK)
    }

    fn judge(&mut self, index: usize, allowance: u64) -> Judgement {
        let Self { replay: game, knowledge, budget, guessing_budget, cancel, .. } = self;
        let play = self.moves[index].play;
        let mut judgement =
            budget.lend(allowance, |budget| Judgement::knowing(game, play, knowledge, budget));
        if let Some((_, mine)) = self.fatal.filter(|&(fatal, _)| fatal == index)
            && judgement.verdict == Verdict::Unjudged
            && let Some(verdict) = uncounted::verdict(game, mine, cancel)
        {
            judgement = judgement.replaced(verdict, mine);
            // Counting used up the work, and the proof that was missed is still to be found.
            *budget = Budget::new(MOVE_WORK, cancel);
        }
        let is_blind = self.burst.contains(&index) && matches!(play, Move::Open(_));
        if is_blind && judgement.verdict != Verdict::Proven {
            judgement = judgement.replaced(Verdict::FastStart, play.cell());
        }
        judgement.excess_risk =
            excess_risk::over_best(game, judgement, knowledge, guessing_budget, cancel);
        judgement
    }

    fn review(&mut self, index: usize) -> (ReviewedMove, Option<Step>) {
        let TimedMove { play, at } = self.moves[index];
        let allowance = self.allow(index);
        let reserved = self.budget.left() - allowance;
        let judgement = self.judge(index, allowance);
        let left_for_proof = self.budget.left() - reserved;
        let game = &self.replay;
        let knowledge = &mut self.knowledge;
        let since_last = Millis(at.0.saturating_sub(self.last_change.0));
        let intervals = self.intervals[self.next_index..=index].iter();
        let thinking =
            Millis(intervals.fold(0, |sum, interval| sum.saturating_add(interval.thinking)));
        self.last_change = at;
        let pause = Pause { game, moves: &self.moves[index..], thinking };
        self.budget.lend(left_for_proof, |budget| {
            let is_obvious = judgement.obvious_technique.is_some();
            let was_stuck = !is_obvious && !knowledge.has_obvious_move();
            let mut proof = match is_obvious {
                true => Vec::new(),
                false => {
                    judgement.proof_knowing(game.position(), knowledge, budget).unwrap_or_default()
                }
            };
            let technique = judgement.obvious_technique.or(proof.iter().map(Step::technique).max());
            let (subject, subject_cell) = pause.subject((judgement, &proof), knowledge, budget);
            let reviewed = ReviewedMove {
                index,
                play,
                opens: game.targets(play).len(),
                at,
                since_last,
                thinking,
                subject,
                subject_cell,
                judgement,
                technique,
                was_stuck,
            };
            (reviewed, proof.pop())
        })
    }
}

impl Iterator for Reviewer<'_> {
    type Item = (ReviewedMove, Option<Step>);

    fn next(&mut self) -> Option<Self::Item> {
        for index in self.next_index..self.moves.len() {
            let TimedMove { play, at } = self.moves[index];
            if !self.replay.would_change(play) {
                continue;
            }
            let reviewed = self.review(index);
            // Cancelling ends the work at once, which would pass for a move too hard to judge.
            if self.cancel.is_cancelled() {
                break;
            }
            let opened = self.replay.targets(play);
            self.replay.play(play, at);
            self.knowledge.see(self.replay.position(), opened);
            self.next_index = index + 1;
            return Some(reviewed);
        }
        None
    }
}
