//! A [`Position`] goes in; proofs, exact odds and the best guess come out. Nothing here can reach a
//! layout, and flags are dropped on the way in. `docs/develop/solver.md` explains the method.
//!
//! Start at [`Solver`]. It loads a [`Field`], which is what is known of each *spot*, or cell of a flat
//! array. Each number gives a *rule*, the unknown cells beside numbers are the *frontier*, and the
//! rest are the *interior*. [`Counter`] counts the layouts, through `frontier`, `sweep` and `tally`.

mod analysis;
mod budget;
pub mod chance;
mod counter;
mod estimate;
mod field;
mod frontier;
pub mod guess;
mod impossible;
mod order;
mod outcomes;
mod plane;
mod plausible;
mod sampler;
mod sweep;
mod tally;
#[cfg(test)]
pub mod tests;
mod ways;
mod weight;

pub use analysis::Analysis;
pub use budget::{Budget, Cancel, Cancelled, Stop};
pub use counter::{Counter, certainty, find_safe};
pub use field::{Fact, Field, Remaining, Rule};
pub use guess::{Effort, Guess, Landmarks, Why};
pub use impossible::{Impossible, ImpossibleKind};
pub use outcomes::{Outcome, Outcomes};
pub use plane::{Frame, Plane, Ring, Spot};
pub use plausible::{likely_total, log_likelihood, may_be_possible, needed_cuts};
pub use sampler::sample_layout;
pub use ways::{Derivation, Way, Ways};

use crate::engine::board::{Cell, Position};
use chance::{best_guess, counted_guess};
use guess::{Guesser, Style};

/// The work allowed for one exact count. With the fallback it keeps an answer under 3 s.
const COUNT_WORK: u64 = 1_200_000_000;

/// What to do next.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// Open these: they are proved safe. Others may be too.
    Safe(Vec<Cell>),
    Guess(Guess),
    /// Every covered cell is a mine.
    Finished,
}

/// The exact solver. Reuse one for many positions: it keeps its working memory.
///
/// ```
/// use minewise::{Cell, Solver};
///
/// let analysis = Solver::new().analyze(&"4x1x1\n1HHH".parse()?)?;
/// assert_eq!(analysis.mines().collect::<Vec<_>>(), [Cell::new(1, 0)]);
/// assert_eq!(analysis.safe().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    field: Field,
    counter: Counter,
    guesser: Guesser,
    cancel: Cancel,
}

impl Solver {
    /// A solver with no memory allocated yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds every proof and each covered cell's chance of being a mine.
    ///
    /// The work is bounded. Past the bound the result is not [exact](Analysis::is_exact).
    ///
    /// # Errors
    ///
    /// If no layout of mines fits the position.
    pub fn analyze(&mut self, position: &Position) -> Result<Analysis, Impossible> {
        self.field.load(position);
        let mut budget = self.budget(COUNT_WORK);
        let outcome = match self.counter.count(&mut self.field, &mut budget) {
            Ok(_) => Ok(Analysis::counted(&self.field, &self.counter)),
            Err(Stop::Impossible) => Err(Stop::Impossible),
            Err(Stop::OverBudget) => {
                estimate::analyze(&mut self.field, &mut self.counter, &self.cancel)
            }
        };
        outcome
            .map(|analysis| analysis.of(position))
            .map_err(|_| Impossible::diagnose(position, &mut self.counter, &self.cancel))
    }

    /// The cell to open next: a safe one if any is proved, and otherwise the best guess.
    /// `None` if every covered cell is a mine, or the position is impossible.
    ///
    /// `analysis` saves it the counting. One that is not [of this position](Analysis::is_of) is
    /// set aside, and the position is analysed afresh.
    pub fn best_move(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        effort: Effort,
    ) -> Option<Cell> {
        if !analysis.is_of(position) {
            let own = self.analyze(position).ok()?;
            return self.best_move(position, &own, effort);
        }
        let guess = || self.guess(position, analysis, effort).map(|guess| guess.cell);
        analysis.safe().next().or_else(guess)
    }

    /// As [`Self::analyze`], unless it is cancelled first.
    pub fn analyze_until(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Result<Analysis, Impossible>, Cancelled> {
        self.until(cancel, |solver| solver.analyze(position))
    }

    /// As [`Self::best_move`], unless it is cancelled first.
    pub fn best_move_until(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<Option<Cell>, Cancelled> {
        self.until(cancel, |solver| solver.best_move(position, analysis, effort))
    }

    fn until<T>(
        &mut self,
        cancel: &Cancel,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, Cancelled> {
        let own = std::mem::replace(&mut self.cancel, cancel.clone());
        let result = work(self);
        self.cancel = own;
        cancel.unless_cancelled(result)
    }

    /// The best guess in a position whose analysis has no safe cell.
    pub(crate) fn guess(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        effort: Effort,
    ) -> Option<Guess> {
        self.field.load(position);
        best_guess(&mut self.guesser, &self.field, analysis, &effort.style(), &self.cancel)
    }

    /// The chance of winning with best play, if few enough layouts are left to search them all.
    #[cfg(test)]
    pub(crate) fn win_chance(&mut self, position: &Position, effort: Effort) -> Option<f64> {
        self.field.load(position);
        self.guesser.win_chance(&self.field, &effort.style(), &self.cancel)
    }

    /// The quickest way on: cheap proofs before dear ones, and a guess only when none is left.
    pub(crate) fn advise(
        &mut self,
        position: &Position,
        style: &Style,
    ) -> Result<Advice, Impossible> {
        self.field.load(position);
        let mut budget = self.budget(COUNT_WORK);
        if self.field.has_total()
            && let Ok(safe) = find_safe(&mut self.field, &mut self.counter, &mut budget)
        {
            if !safe.is_empty() {
                let frame = self.field.frame();
                return Ok(Advice::Safe(safe.into_iter().map(|spot| frame.cell(spot)).collect()));
            }
            // From the bare numbers again, so that even a spent budget gives the guess of `guess`.
            self.field.load(position);
            if let Some(guess) = counted_guess(&mut self.guesser, &self.field, style, &self.cancel)
            {
                return Ok(Advice::Guess(guess));
            }
        }
        let analysis = self.analyze(position)?;
        let safe: Vec<Cell> = analysis.safe().collect();
        Ok(match Guess::safest(&analysis) {
            _ if !safe.is_empty() => Advice::Safe(safe),
            Some(guess) => Advice::Guess(guess),
            None => Advice::Finished,
        })
    }

    /// A solver whose work ends early once `cancel` is set. Its results are then of no use.
    pub(crate) fn watching(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..Self::default() }
    }

    fn budget(&self, work: u64) -> Budget {
        Budget::new(work, &self.cancel)
    }
}
