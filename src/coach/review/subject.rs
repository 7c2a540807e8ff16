//! What the player was thinking about before a move, as far as the board and the clicks tell.

use super::knowledge::Knowledge;
use super::verdict::{Judgement, Verdict};
use crate::engine::board::{Cell, Position};
use crate::engine::game::{Game, Mark, Millis, Move, TimedMove};
use crate::engine::solver::{Budget, Fact};
use crate::engine::tutor::{Grade, Proof, Step, Technique};
use crate::text::{Message, msg};

/// Less thinking than this is hardly more than a reaction.
pub const SHORTEST_PAUSE: Millis = Millis(250);
/// What an eye takes in around the pointer, in cells.
const SIGHT: u8 = 3;
/// The clicks that carry out what one pause decided: no more than this, and within this time.
const BURST: usize = 5;
const BURST_TIME: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The move needed it.
    Pattern(Technique),
    /// The move was easy, and one that followed at once needed the pattern.
    PatternAhead(Technique),
    /// Only a pattern led on from where the player was working, and they went elsewhere.
    PatternLeft(Technique),
    Guess,
    /// Nothing simple led on from where the player was working.
    Search,
    /// This many single numbers, each resting on the last, with no flags to remember them by.
    Run(usize),
    SingleNumbers,
}

impl Subject {
    /// Its spelling in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Pattern(it) | Self::PatternAhead(it) | Self::PatternLeft(it) => it.id(),
            Self::Guess => "guess",
            Self::Search => "search",
            Self::Run(_) => "run of numbers",
            Self::SingleNumbers => "single numbers",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Pattern(it) | Self::PatternAhead(it) => it.name(),
            Self::PatternLeft(it) => msg!("pause-for-left", pattern = it.name()),
            Self::Guess => msg!("pause-for-guess"),
            Self::Search => msg!("pause-for-search"),
            Self::Run(count) => msg!("pause-for-run", count),
            Self::SingleNumbers => msg!("pause-for-single"),
        }
    }

    /// Where the pause belongs, if the move itself does not show it.
    pub fn sentence(self, is_elsewhere: bool) -> Option<Message> {
        match self {
            Self::PatternAhead(it) => Some(msg!("pause-for-ahead-why", pattern = it.name())),
            Self::PatternLeft(it) => Some(msg!("pause-for-left-why", pattern = it.name())),
            Self::Search => Some(msg!("pause-for-search-why")),
            Self::Run(count) if is_elsewhere => Some(msg!("pause-for-run-why", count)),
            Self::Run(count) => Some(msg!("pause-for-run-here", count)),
            Self::Pattern(_) | Self::Guess | Self::SingleNumbers => None,
        }
    }
}

/// The moment before a move.
pub struct Pause<'a> {
    pub game: &'a Game,
    /// The move, and all that follow.
    pub moves: &'a [TimedMove],
    pub thinking: Millis,
}

impl Pause<'_> {
    /// With the subject comes a cell of it.
    pub fn subject(
        &self,
        (judgement, proof): (Judgement, &[Step]),
        knowledge: &mut Knowledge,
        budget: &mut Budget,
    ) -> (Subject, Cell) {
        let position = self.game.position();
        let play = self.moves[0].play;
        if !follows_from_flags(position, play) {
            match (judgement.verdict, hardest_new(position, proof)) {
                (Verdict::Proven, Some(pattern)) => {
                    return (Subject::Pattern(pattern), play.cell());
                }
                (Verdict::LuckyFlag | Verdict::UnsettledFlag, _) => {
                    return (Subject::Guess, play.cell());
                }
                (verdict, _) if verdict.is_notable() => return (Subject::Guess, play.cell()),
                _ => {}
            }
        }
        let found = (self.thinking >= SHORTEST_PAUSE).then(|| {
            let ahead = self.proofs_ahead(knowledge, budget);
            let pattern = ahead.iter().find_map(|(cell, proof)| {
                Some((Subject::PatternAhead(hardest_new(position, proof)?), *cell))
            });
            let runs = ahead.iter().map(|(cell, proof)| {
                (proof.iter().filter(|step| step.is_news(position)).count(), *cell)
            });
            let run = runs.rev().max_by_key(|&(count, _)| count).filter(|&(count, _)| count > 1);
            let run = run.map(|(count, cell)| (Subject::Run(count), cell));
            pattern.or_else(|| self.dead_end(knowledge, budget)).or(run)
        });
        found.flatten().unwrap_or((Subject::SingleNumbers, play.cell()))
    }

    /// The cells that were played right after the pause and could be proved during it.
    fn proofs_ahead(&self, knowledge: &mut Knowledge, budget: &mut Budget) -> Vec<(Cell, Proof)> {
        let position = self.game.position();
        let first = self.moves[0];
        let burst = self.moves.iter().take(BURST).take_while(|next| {
            next.at.0.saturating_sub(first.at.0) <= BURST_TIME
                && next.play.cell().distance(first.play.cell()) <= SIGHT
        });
        let prove = |&TimedMove { play, .. }| {
            let cell = play.cell();
            let is_deduction = self.game.would_change(play)
                && !follows_from_flags(position, play)
                && (knowledge.obvious_fact(cell) != Fact::Unknown
                    || knowledge.is_proved_nearby(cell, budget));
            Some((cell, is_deduction.then(|| knowledge.why(position, cell, budget))??))
        };
        burst.filter_map(prove).collect()
    }

    /// What stopped the player where they were working, if they then went elsewhere.
    fn dead_end(&self, knowledge: &mut Knowledge, budget: &mut Budget) -> Option<(Subject, Cell)> {
        let position = self.game.position();
        let focus = self.game.focus();
        let next = self.moves[0].play.cell();
        let near = || position.size().within(focus, SIGHT).filter(|&it| position.is_covered(it));
        if next.distance(focus) <= SIGHT
            || near().any(|it| knowledge.obvious_fact(it) == Fact::Safe)
        {
            return None;
        }
        let mut steps = knowledge.patterns_near(focus, SIGHT + 1, budget);
        steps.retain(|step| step.distance(focus) < SIGHT && step.is_news(position));
        let easiest = steps.iter().min_by_key(|step| (step.distance(focus), step.technique()));
        let left = easiest.and_then(|step| {
            let cell = step.cells().min_by_key(|cell| cell.distance(focus))?;
            Some((Subject::PatternLeft(step.technique()), cell))
        });
        Some(left.unwrap_or((Subject::Search, focus)))
    }
}

/// Whether one number and the player's own flags give the move. The flags prove nothing, but the
/// thinking behind them was done when they were placed.
fn follows_from_flags(position: &Position, play: Move) -> bool {
    let has_exactly = |counts: &dyn Fn(Cell) -> bool| {
        position.size().neighbours(play.cell()).any(|number| {
            let count = position.size().neighbours(number).filter(|&it| counts(it)).count();
            position.number(number) == Some(count as u8)
        })
    };
    match play {
        Move::Open(_) => has_exactly(&|cell| position.is_flagged(cell)),
        Move::Mark(_, Mark::Flag) => has_exactly(&|cell| position.is_covered(cell)),
        Move::Chord(_) | Move::Mark(..) | Move::Aside(..) => true,
    }
}

/// The hardest pattern of a proof, leaving out the steps that the player has marked already.
fn hardest_new(position: &Position, proof: &[Step]) -> Option<Technique> {
    let new = proof.iter().filter(|step| step.is_news(position));
    new.map(Step::technique).max().filter(|technique| technique.grade() > Grade::Easy)
}
