use crate::engine::board::{Cell, Position};
use crate::engine::solver::chance::{Figure, GuessRow, Merit, WinChances};
use crate::engine::solver::{Cancel, Cancelled, Effort, Impossible, Solver};

/// The chance of winning a position, and by opening each of its leading cells.
///
/// ```
/// use minewise::{Cell, Chances, Effort};
///
/// let chances = Chances::of(&"2x2x1\n1H\nHH".parse()?, Effort::Quick, &[Cell::new(1, 1)])?;
/// let chance = chances.win_chance.unwrap();
/// assert!((chance.value - 1.0 / 3.0).abs() < 1e-9 && chance.margin == 0.0);
/// assert!(chances.cells.iter().any(|rated| rated.cell == Cell::new(1, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// Playing as well as Minewise does. `None` if the position is too large or tangled.
    pub win_chance: Option<Estimate>,
    /// The best first. While any cell is safe, that is a safe one.
    pub cells: Vec<RatedCell>,
}

/// A cell that could be opened next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedCell {
    /// Where it is.
    pub cell: Cell,
    /// The chance that it is a mine.
    pub risk: f64,
    /// The chance of winning by opening it now.
    pub win_chance: Option<Estimate>,
    /// Whether it is the best, or trails that by no more than the margin of their difference.
    pub is_equally_good: bool,
}

/// A chance from 0 to 1, and how far off it may be.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The chance.
    pub value: f64,
    /// Half its 95% interval. It is 0 only after an exact search.
    pub margin: f64,
}

impl Chances {
    /// Rates the leading cells, the safest, and any covered ones among `also`. It works on every
    /// core: for milliseconds at [`Effort::Quick`], and for seconds at [`Effort::Deep`]. A position
    /// always gets the same figures.
    ///
    /// # Errors
    ///
    /// If no layout of mines fits the position.
    pub fn of(position: &Position, effort: Effort, also: &[Cell]) -> Result<Self, Impossible> {
        Self::rate(position, effort, also, &Cancel::default())
    }

    /// As [`Self::of`], unless it is cancelled first.
    pub fn of_until(
        position: &Position,
        effort: Effort,
        also: &[Cell],
        cancel: &Cancel,
    ) -> Result<Result<Self, Impossible>, Cancelled> {
        cancel.unless_cancelled(Self::rate(position, effort, also, cancel))
    }

    fn rate(
        position: &Position,
        effort: Effort,
        also: &[Cell],
        cancel: &Cancel,
    ) -> Result<Self, Impossible> {
        let analysis = Solver::watching(cancel).analyze(position)?;
        let table = WinChances::of(position, &analysis, effort, also, cancel).finish();
        let estimate = |Figure { value, margin }| Estimate { value, margin };
        let rate = |row: &GuessRow| RatedCell {
            cell: row.cell,
            risk: row.risk,
            win_chance: row.win_chance.map(estimate),
            is_equally_good: matches!(row.merit, Merit::Best | Merit::EquallyGood),
        };
        let cells = table.rows.iter().map(rate).collect();
        Ok(Self { win_chance: table.win_chance.map(estimate), cells })
    }
}
