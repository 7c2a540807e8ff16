//! Decides what a move will find under the cells that it opens.

use rand::Rng;

use super::guesses::GuessKind;
use crate::coach::review::verdict::{Judgement, Verdict};
use crate::engine::board::{Cell, Layout, Position};
use crate::engine::deal::{Seed, Strictness};
use crate::engine::game::{Game, Move, Status};
use crate::engine::solver::{Budget, Cancel, Fact, Stop, sample_layout};

/// The work allowed for judging a move, and as much again for dealing around it.
const WORK: u64 = 600_000_000;
/// Where the whole board cannot be dealt again, how far from the move to try, widest first.
const REACHES: [u8; 2] = [12, 4];

/// False for a move that opens nothing, or that single numbers prove. This looks at a few cells
/// around the move, so it is quick on any board.
pub fn needs_ruling(game: &Game, play: Move) -> bool {
    let is_unclear = |&cell: &Cell| !is_plainly_safe(game.position(), cell);
    game.status() == Status::Playing && game.targets(play).iter().any(is_unclear)
}

/// Whether a number beside the cell has all its mines in cells that some number leaves no doubt of.
fn is_plainly_safe(position: &Position, cell: Cell) -> bool {
    let around = |cell| position.size().neighbours(cell);
    let covered_around = |cell| around(cell).filter(|&near| position.is_covered(near));
    let shows = |clue, count: usize| position.number(clue) == Some(count as u8);
    let is_plain_mine = |cell| around(cell).any(|clue| shows(clue, covered_around(clue).count()));
    let is_satisfied = |clue| {
        !position.is_covered(clue)
            && shows(clue, covered_around(clue).filter(|&near| is_plain_mine(near)).count())
    };
    !is_plain_mine(cell) && around(cell).any(is_satisfied)
}

/// A move that is waiting to be judged, which can be done on any thread.
#[derive(Debug)]
pub struct PendingRuling {
    game: Game,
    play: Move,
    strictness: Strictness,
    seed: Seed,
}

#[derive(Debug, PartialEq)]
pub struct Ruling {
    pub play: Move,
    /// `None` if the move was proved safe, or proved fatal.
    pub guess: Option<GuessKind>,
    /// It is a needless guess, or opens a proved mine.
    pub is_mistake: bool,
    /// The mines to play it on, if those that are down will not do.
    pub layout: Option<Layout>,
}

impl PendingRuling {
    /// `game` is as it stands before the move.
    pub fn new(game: &Game, play: Move, strictness: Strictness, seed: Seed) -> Self {
        // Wasted clicks and flags do not change what is dealt.
        let place = u16::from_be_bytes(play.cell().into());
        let seed = seed.nth((game.opened() as u64) << 16 | u64::from(place));
        Self { game: game.clone(), play, strictness, seed }
    }

    pub fn run(&self, cancel: &Cancel) -> Ruling {
        self.run_within(WORK, cancel)
    }

    pub(super) fn run_within(&self, work: u64, cancel: &Cancel) -> Ruling {
        let budget = || Budget::new(work, cancel);
        let judgement = Judgement::within(&self.game, self.play, &mut budget());
        let targets = self.game.targets(self.play);
        let is_mine = |&cell: &Cell| self.game.layout().is_some_and(|mines| mines.is_mine(cell));
        let is_fatal = targets.iter().any(is_mine);
        let spared: Vec<_> = targets.iter().map(|&cell| (cell, Fact::Safe)).collect();
        let position = self.game.position();
        let rng = &mut self.seed.rng();
        let is_mistake = judgement.verdict.is_mistake();
        let ruling = |guess, layout| Ruling { play: self.play, guess, is_mistake, layout };

        // Mines that already give the right result are a uniform draw from those that do.
        match judgement.verdict {
            Verdict::ForcedGuess { .. } | Verdict::FiftyFifty if is_fatal => {
                match sample_layout(position, &spared, rng, &mut budget()) {
                    Ok(layout) => ruling(Some(GuessKind::Forced), Some(layout)),
                    // A chord whose flags cannot all be right.
                    Err(Stop::Impossible) => ruling(Some(GuessKind::Forced), None),
                    Err(Stop::OverBudget) => {
                        ruling(Some(GuessKind::Forced), self.deal_nearby(&spared, rng, cancel))
                    }
                }
            }
            Verdict::ForcedGuess { .. } | Verdict::FiftyFifty => {
                ruling(Some(GuessKind::Forced), None)
            }
            Verdict::NeedlessGuess { .. } if self.strictness == Strictness::Strict && !is_fatal => {
                let mined = [(judgement.cell, Fact::Mine)];
                let layout = sample_layout(position, &mined, rng, &mut budget()).ok();
                let layout = layout.or_else(|| self.deal_nearby(&mined, rng, cancel));
                ruling(Some(GuessKind::Needless), layout)
            }
            Verdict::NeedlessGuess { .. } => ruling(Some(GuessKind::Needless), None),
            // The player has the benefit of the doubt.
            Verdict::Unjudged if is_fatal => {
                ruling(Some(GuessKind::Unjudged), self.deal_nearby(&spared, rng, cancel))
            }
            Verdict::Unjudged => ruling(Some(GuessKind::Unjudged), None),
            _ => ruling(None, None),
        }
    }

    /// Deals again near the move, and leaves the mines further off where they are.
    fn deal_nearby(
        &self,
        wanted: &[(Cell, Fact)],
        rng: &mut impl Rng,
        cancel: &Cancel,
    ) -> Option<Layout> {
        let position = self.game.position();
        let layout = self.game.layout()?;
        let as_it_is = |cell| (cell, if layout.is_mine(cell) { Fact::Mine } else { Fact::Safe });
        REACHES.into_iter().find_map(|reach| {
            let far =
                position.covered_cells().filter(|cell| cell.distance(self.play.cell()) > reach);
            let given: Vec<_> = far.map(as_it_is).chain(wanted.iter().copied()).collect();
            sample_layout(position, &given, rng, &mut Budget::new(WORK / 4, cancel)).ok()
        })
    }
}
