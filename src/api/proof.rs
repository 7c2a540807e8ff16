use crate::engine::board::{Cell, Position};
use crate::engine::solver::{Cancel, Cancelled, Impossible, Solver};
use crate::engine::tutor::{self, Grade, Prover};
use crate::text::Language;

/// Why each provable cell of a position is safe or a mine.
///
/// ```
/// use minewise::{Cell, Grade, Proof};
///
/// let proof = Proof::of(&"4x1x1\n1HHH".parse()?)?;
/// let first = &proof.steps[0];
/// assert_eq!((first.mines(), first.grade()), (&[Cell::new(1, 0)][..], Grade::Easy));
/// assert!(first.text().contains("is a mine") && proof.is_complete);
/// assert_ne!(first.text_in("zh-CN"), Some(first.text()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proof {
    /// The simplest first. Each rests only on its clues, on earlier steps, and perhaps on the total.
    pub steps: Vec<Step>,
    /// False if the work ran out before every provable cell had its step.
    pub is_complete: bool,
}

impl Proof {
    /// Proves all that can be proved, and trusts no flag.
    ///
    /// # Errors
    ///
    /// If no layout of mines fits the position.
    pub fn of(position: &Position) -> Result<Self, Impossible> {
        Self::prove(position, &Cancel::default())
    }

    /// As [`Self::of`], unless it is cancelled first.
    pub fn of_until(
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Result<Self, Impossible>, Cancelled> {
        cancel.unless_cancelled(Self::prove(position, cancel))
    }

    fn prove(position: &Position, cancel: &Cancel) -> Result<Self, Impossible> {
        Solver::watching(cancel).analyze(position)?;
        let (steps, outcome) = Prover::new(position, cancel).explain_all();
        let step = |step: tutor::Step| Step { clues: step.clue_cells().to_vec(), step };
        Ok(Self { steps: steps.into_iter().map(step).collect(), is_complete: outcome.is_ok() })
    }
}

/// One deduction.
#[derive(Clone, Debug)]
pub struct Step {
    step: tutor::Step,
    clues: Vec<Cell>,
}

impl Step {
    /// Its name, as the command line's JSON spells it: `1-2-1`, say, or `mine count`.
    pub fn technique(&self) -> String {
        self.step.id()
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        self.step.technique().grade()
    }

    /// The numbers that it reads. It could do without none of them.
    pub fn clues(&self) -> &[Cell] {
        &self.clues
    }

    /// Whether it also needs the total of mines.
    pub fn uses_mine_count(&self) -> bool {
        self.step.uses_mine_count()
    }

    /// The cells that it proves safe.
    pub fn safe(&self) -> &[Cell] {
        &self.step.safe
    }

    /// The cells that it proves mines.
    pub fn mines(&self) -> &[Cell] {
        &self.step.mines
    }

    /// The argument in English. Its wording may change between versions.
    pub fn text(&self) -> String {
        self.step.explain().paragraph(Language::ENGLISH)
    }

    /// The same for a language tag such as `zh-CN`. `None` if Minewise does not speak it.
    pub fn text_in(&self, language: &str) -> Option<String> {
        Some(self.step.explain().paragraph(Language::matching(language)?))
    }
}
