//! Goes through a game, and judges each move within one budget for them all.

use super::knowledge::Knowledge;
use super::puzzle::{Pause, Puzzle, SHORTEST_PAUSE};
use super::time_split::{Lapse, lapses};
use super::verdict::{Judgement, Verdict};
use crate::board::Cell;
use crate::game::{Game, Millis, Move, TimedMove};
use crate::solver::{Budget, Cancel};
use crate::tutor::{Step, Technique};

/// The work allowed for a whole game. Half is held back in equal shares for the moves to come, so
/// that a tangle early on cannot leave all the later ones unjudged.
const GAME_WORK: u64 = 4_000_000_000;
/// The most that one move may take, which also bounds the memory.
const MOVE_WORK: u64 = 150_000_000;

/// A move that changed something.
#[derive(Clone, Copy, Debug)]
pub struct Reviewed {
    /// How many of the game's moves came before it, wasted ones too.
    pub index: usize,
    pub play: Move,
    pub at: Millis,
    /// The time since the move before.
    pub thought: Millis,
    /// The part of that which the hand did not need.
    pub thinking: Millis,
    /// What there was to think about, and a cell of it.
    pub puzzle: Puzzle,
    pub puzzle_cell: Cell,
    pub judgement: Judgement,
    /// What proved the move or, for a mistake, what was there to be seen.
    pub technique: Option<Technique>,
    /// No single number proved any cell safe.
    pub was_stuck: bool,
}

impl Reviewed {
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    pub fn is_pause(&self) -> bool {
        self.thinking >= SHORTEST_PAUSE
    }
}

/// Yields each move that changed something, with the last step of the proof that was made or
/// missed. It ends early if cancelled.
pub struct Reviewer<'a> {
    moves: &'a [TimedMove],
    lapses: Vec<Lapse>,
    next_index: usize,
    /// The game as it stands before the next move.
    replay: Game,
    knowledge: Knowledge,
    budget: Budget,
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
            lapses: lapses(game),
            next_index: 0,
            knowledge: Knowledge::of(replay.position()),
            replay,
            budget: Budget::new(work, cancel),
            share: work / 2 / game.moves().len().max(1) as u64,
            cancel: cancel.clone(),
            last_change: Millis(0),
        }
    }

    fn review(&mut self, index: usize) -> (Reviewed, Option<Step>) {
        let TimedMove { play, at } = self.moves[index];
        let held_back = self.share * (self.moves.len() - index - 1) as u64;
        let allowance = self.budget.left().saturating_sub(held_back).min(MOVE_WORK);
        let (game, knowledge) = (&self.replay, &mut self.knowledge);
        let thought = Millis(at.0.saturating_sub(self.last_change.0));
        let lapses = self.lapses[self.next_index..=index].iter();
        let thinking = Millis(lapses.fold(0, |sum, lapse| sum.saturating_add(lapse.thinking)));
        self.last_change = at;
        let pause = Pause { game, moves: &self.moves[index..], thinking };
        self.budget.lend(allowance, |budget| {
            let judgement = Judgement::knowing(game, play, knowledge, budget);
            let is_obvious = judgement.obvious_technique.is_some();
            let was_stuck = !is_obvious && !knowledge.has_obvious_move();
            let mut proof = match is_obvious {
                true => Vec::new(),
                false => {
                    judgement.proof_knowing(game.position(), knowledge, budget).unwrap_or_default()
                }
            };
            let technique = judgement.obvious_technique.or(proof.iter().map(Step::technique).max());
            let (puzzle, puzzle_cell) = pause.puzzle((judgement, &proof), knowledge, budget);
            let reviewed = Reviewed {
                index,
                play,
                at,
                thought,
                thinking,
                puzzle,
                puzzle_cell,
                judgement,
                technique,
                was_stuck,
            };
            (reviewed, proof.pop())
        })
    }
}

impl Iterator for Reviewer<'_> {
    type Item = (Reviewed, Option<Step>);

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
