//! Deals boards that never need a guess.
//!
//! Dealing until one fits is uniform over such boards, so that comes first. Where it would take
//! too long, a board is repaired instead.

use super::logic::Logician;
use super::plain::{FirstClick, Seed, scatter};
use super::range::BbbvRange;
use super::repair::Repair;
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::solver::{Budget, Cancel, Stop};
use crate::engine::tutor::Grade;

/// The work spent on plain dealing before repair begins.
const REJECTION_WORK: u64 = 40_000_000;
/// The work spent before repair begins to hurry.
const GENTLE_WORK: u64 = 300_000_000;
/// A request is given up after this much.
const WORK: u64 = 1_400_000_000;
/// A tiny board has few layouts, and is given up after this much for each cell.
const TINY_WORK_A_CELL: u64 = 20_000_000;

/// A request for a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dealer {
    pub spec: BoardSpec,
    pub start: Cell,
    /// Exactly this grade, or any.
    pub grade: Option<Grade>,
}

impl Dealer {
    #[cfg(any(test, feature = "lab"))]
    pub fn deal(
        self,
        seed: Seed,
        cancel: &Cancel,
        progress: &dyn Fn(f32),
    ) -> Option<(Layout, Grade)> {
        self.deal_within(None, seed, cancel, progress)
    }

    /// `None` if no such board was found. `progress` is told, from 0 to 1, how far it has come.
    pub(super) fn deal_within(
        self,
        bbbv: Option<BbbvRange>,
        seed: Seed,
        cancel: &Cancel,
        progress: &dyn Fn(f32),
    ) -> Option<(Layout, Grade)> {
        let cells = self.spec.size().area() as u64;
        let work = WORK.min(TINY_WORK_A_CELL * cells);
        self.search(bbbv, seed, &mut Budget::new(work, cancel), progress).ok()
    }

    fn search(
        self,
        bbbv: Option<BbbvRange>,
        seed: Seed,
        budget: &mut Budget,
        progress: &dyn Fn(f32),
    ) -> Result<(Layout, Grade), Stop> {
        let is_in_range = |layout: &Layout| bbbv.is_none_or(|range| range.holds(layout));
        let mut rng = seed.rng();
        let mut logician = Logician::default();
        let mut places = FirstClick::Opening.places(self.spec, self.start);
        let limit = self.grade.unwrap_or(Grade::Evil);
        let work = budget.left();
        loop {
            budget.spend(30 * self.spec.mines())?;
            let mut layout = scatter(self.spec, &mut places, &mut rng);
            if !is_in_range(&layout) {
                budget.spend(15 * self.spec.size().area())?;
                continue;
            }
            let mut left = logician.play(&layout, self.start, limit, budget)?;
            if left > 0 && work - budget.left() > REJECTION_WORK {
                let mut repair = Repair::new(self.start, limit, &places, &mut logician, &mut rng);
                left =
                    repair.run(&mut layout, work.saturating_sub(GENTLE_WORK), budget, progress)?;
            }
            // Either way, the verdict comes from playing this very layout from its start.
            if left == 0 && is_in_range(&layout) {
                let grade = logician.grade(&layout, self.start, budget)?;
                if self.grade.is_none_or(|wanted| wanted == grade) {
                    return Ok((layout, grade));
                }
            }
            progress(1.0 - budget.left() as f32 / work as f32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::autoplay::Autoplayer;
    use crate::engine::game::{Game, Millis, Move};
    use crate::engine::solver::Effort;
    use crate::engine::tutor::Prover;

    fn deal(board: &str, grade: Option<Grade>, seed: u64) -> Option<(Game, Grade)> {
        let dealer = Dealer { spec: board.parse().unwrap(), start: Cell::new(2, 1), grade };
        let (layout, grade) = dealer.deal(Seed(seed), &Cancel::default(), &|_| {})?;
        Some((Game::started(layout, [dealer.start]), grade))
    }

    #[test]
    fn dealt_and_repaired_boards_are_won_without_a_guess() {
        for board in [
            "beginner",
            "expert",
            "9x9x35",
            "30x16x170",
            "4x3x11",
            "5x5x0",
            "40x40x90",
            "60x40x500",
        ] {
            for seed in 0..3 {
                let (mut game, _) = deal(board, None, seed).unwrap();
                let score = Autoplayer::new(Effort::Quick.style()).play(&mut game, |_| {});
                assert_eq!((score.wins, score.guesses), (1, 0), "{board}, seed {seed}");
            }
        }
    }

    #[test]
    fn a_hurried_repair_keeps_the_opening_the_mines_and_the_promise() {
        for (board, limit) in
            [("30x16x230", Grade::Evil), ("50x40x760", Grade::Evil), ("50x40x600", Grade::Easy)]
        {
            let spec: BoardSpec = board.parse().unwrap();
            let start = Cell::new(2, 1);
            let mut rng = Seed(1).rng();
            let mut logician = Logician::default();
            let mut places = FirstClick::Opening.places(spec, start);
            let mut layout = scatter(spec, &mut places, &mut rng);
            let mut budget = Budget::new(WORK, &Cancel::default());
            assert_ne!(logician.play(&layout, start, limit, &mut budget), Ok(0));
            let mut repair = Repair::new(start, limit, &places, &mut logician, &mut rng);
            assert_eq!(repair.run(&mut layout, u64::MAX, &mut budget, &|_| {}), Ok(0), "{board}");
            assert!(layout.is_zero(start) && layout.mines().count() == spec.mines());

            let mut game = Game::started(layout, [start]);
            let score = Autoplayer::new(Effort::Quick.style()).play(&mut game, |_| {});
            assert_eq!((score.wins, score.guesses), (1, 0), "{board}");
        }
    }

    #[test]
    fn the_tutor_needs_the_grade_that_was_asked_for() {
        for wanted in Grade::ALL {
            for seed in 0..5 {
                let (mut game, grade) = deal("intermediate", Some(wanted), seed).unwrap();
                let mut hardest = Grade::Easy;
                while !game.status().is_over() {
                    let mut prover = Prover::new(game.position(), &Cancel::default());
                    for step in prover.hint(Cell::default()).unwrap().unwrap() {
                        hardest = hardest.max(step.technique().grade());
                        for &cell in step.safe.iter() {
                            game.play(Move::Open(cell), Millis(0));
                        }
                    }
                }
                // The tutor may take a detour, but it can find no way that is easier.
                assert!(grade == wanted && hardest >= wanted, "{wanted:?}, seed {seed}");
                assert_eq!(hardest == Grade::Easy, wanted == Grade::Easy);
            }
        }
    }
}
