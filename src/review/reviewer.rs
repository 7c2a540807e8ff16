//! Goes through a game, and judges each move within one budget for them all.

use super::knowledge::Knowledge;
use super::verdict::{Judgement, Verdict};
use crate::game::{Game, Millis, Move, TimedMove};
use crate::solver::{Budget, Cancel};
use crate::text::Message;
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

    /// What there was to think about.
    pub fn topic(&self) -> Message {
        self.technique.map_or(self.verdict().name(), Technique::name)
    }
}

/// Yields each move that changed something, with the last step of the proof that was made or
/// missed. It ends early if cancelled.
pub struct Reviewer<'a> {
    moves: &'a [TimedMove],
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
        let mut was_stuck = false;
        let (judgement, technique, step) = self.budget.lend(allowance, |budget| {
            let judgement = Judgement::knowing(game, play, knowledge, budget);
            if let Some(technique) = judgement.obvious_technique {
                return (judgement, Some(technique), None);
            }
            was_stuck = !knowledge.has_obvious_move();
            let proof = judgement.proof_knowing(game.position(), knowledge, budget);
            let mut proof = proof.unwrap_or_default();
            (judgement, proof.iter().map(Step::technique).max(), proof.pop())
        });
        let thought = Millis(at.0.saturating_sub(self.last_change.0));
        self.last_change = at;
        (Reviewed { index, play, at, thought, judgement, technique, was_stuck }, step)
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
