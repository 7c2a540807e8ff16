use super::click::Click;
use crate::engine::board::Position;
use crate::engine::efficiency::{clicks_left, next_click};
use crate::engine::solver::{Cancel, Effort, Impossible, Solver};

/// The next click of the cheapest way on, for someone who sees only the position.
///
/// ```
/// use minewise::{Cell, Click, Effort, NextClick};
///
/// let next = NextClick::of(&"3x1x1\n1HH".parse()?, Effort::Normal)?;
/// assert_eq!(next.click, Some(Click::Open(Cell::new(2, 0))));
/// assert_eq!(next.clicks_left.map(f64::round), Some(1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NextClick {
    /// It takes no risk while any cell is safe, and else opens the best guess. `None` if only mines
    /// are left.
    pub click: Option<Click>,
    /// An estimate, if every guess comes off. `None` if the position is too hard to count.
    pub clicks_left: Option<f64>,
}

impl NextClick {
    /// It uses the flags that are proved right, and trusts no other. The effort is for the estimate
    /// and for a guess.
    ///
    /// # Errors
    ///
    /// If no layout of mines fits the position.
    pub fn of(position: &Position, effort: Effort) -> Result<Self, Impossible> {
        let mut solver = Solver::new();
        let analysis = solver.analyze(position)?;
        let play = next_click(position, &analysis, &mut solver, effort);
        let clicks_left = clicks_left(position, effort, &Cancel::default());
        Ok(Self { click: play.and_then(Click::of), clicks_left })
    }
}
