//! Guesses side by side.

use super::figure::Figure;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::analysis::Analysis;
use crate::engine::solver::budget::Cancel;
use crate::engine::solver::guess::{Guess, Landmarks, Pocket};
use crate::engine::solver::outcomes::Outcomes;
use crate::text::{Message, msg};

/// Exact chances that differ by less than this differ only by rounding.
pub const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct GuessTable {
    /// The chance of winning from the position. `None` if there is no figure, or none yet.
    pub win_chance: Option<Figure>,
    /// The best first, and then by chance of winning. Empty if nothing is left to open.
    pub rows: Vec<GuessRow>,
    /// The best guess, if one has to be made. It has the first row.
    pub own: Option<Guess>,
    /// False if the position was too hard to count or has no total, and the risks are estimates.
    pub has_exact_risks: bool,
    pub has_total: bool,
    /// How many layouts have been played out.
    pub playouts: usize,
    /// False while more work would sharpen the figures.
    pub is_final: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GuessRow {
    pub cell: Cell,
    /// The chance that it is a mine.
    pub risk: f64,
    /// `None` if the position is too hard to tell.
    pub outcomes: Option<Outcomes>,
    /// The chance of winning by opening it now.
    pub win_chance: Option<Figure>,
    /// The best cell's chance of winning less this one's. Both are played on the same layouts, so
    /// the margin is narrower than theirs, and the value may be below zero within it.
    pub cost: Option<Figure>,
    pub merit: Merit,
    pub is_safest: bool,
    /// The cells of the true 50/50 that it is one of.
    pub fifty_fifty: Option<Vec<Cell>>,
    pub pocket: Option<Pocket>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Best,
    /// Not behind the best by more than the margin of the difference.
    EquallyGood,
    Worse,
    /// There is no figure to judge it by.
    Unrated,
}

impl Merit {
    pub(super) fn by(cost: Option<Figure>) -> Self {
        match cost {
            None => Self::Unrated,
            Some(cost) if cost.value > cost.margin + ROUNDING => Self::Worse,
            Some(_) => Self::EquallyGood,
        }
    }
}

impl GuessTable {
    /// A guess and the safest cell, with no chances of winning.
    pub fn unrated(
        position: &Position,
        analysis: &Analysis,
        guess: &Guess,
        cancel: &Cancel,
    ) -> Self {
        let landmarks = Landmarks::of(position, analysis, cancel);
        let row = |cell| GuessRow::new(position, analysis, &landmarks, cell, cancel);
        let mut rows = vec![GuessRow { merit: Merit::Best, ..row(guess.cell) }];
        if !rows[0].is_safest {
            rows.extend(analysis.safest().map(|(safest, _)| row(safest)));
        }
        let own = Some(guess.clone());
        let has_exact_risks = analysis.is_exact();
        let has_total = position.total().is_some();
        Self {
            win_chance: None,
            rows,
            own,
            has_exact_risks,
            has_total,
            playouts: 0,
            is_final: true,
        }
    }

    pub fn best(&self) -> Option<&GuessRow> {
        self.rows.first()
    }

    pub fn row(&self, cell: Cell) -> Option<&GuessRow> {
        self.rows.iter().find(|row| row.cell == cell)
    }
}

impl GuessRow {
    /// A covered cell, not yet rated.
    pub(super) fn new(
        position: &Position,
        analysis: &Analysis,
        landmarks: &Landmarks,
        cell: Cell,
        cancel: &Cancel,
    ) -> Self {
        let risk = analysis.chance(cell).unwrap_or_default();
        Self {
            cell,
            risk,
            outcomes: analysis.is_exact().then(|| Outcomes::of(position, cell, cancel)).flatten(),
            win_chance: None,
            cost: None,
            merit: Merit::Unrated,
            is_safest: analysis.safest().is_some_and(|(_, least)| risk <= least + ROUNDING),
            fifty_fifty: landmarks.fifty_fifty(cell).map(<[Cell]>::to_vec),
            pocket: landmarks.pocket(cell).cloned(),
        }
    }

    /// Whether it is proved neither safe nor a mine.
    pub fn is_guess(&self) -> bool {
        0.0 < self.risk && self.risk < 1.0
    }

    /// The chance of surviving it and then having a safe cell.
    pub fn progress(&self) -> Option<f64> {
        self.outcomes.as_ref().map(Outcomes::progress)
    }

    /// The words that go beside it in a table.
    pub fn marks(&self) -> Vec<Message> {
        let marks = [
            (self.merit == Merit::Best, msg!("guesses-mark-best")),
            (self.merit == Merit::EquallyGood, msg!("guesses-mark-equal")),
            (self.is_safest, msg!("guesses-mark-safest")),
            // That both cells of a 50/50 are dead is no reason to avoid it.
            (self.is_dead() && self.fifty_fifty.is_none(), msg!("guesses-mark-dead")),
            (self.fifty_fifty.is_some(), msg!("guesses-mark-fifty-fifty")),
        ];
        marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark).collect()
    }

    /// Whether it is a guess that can show only one number.
    pub fn is_dead(&self) -> bool {
        self.is_guess() && self.outcomes.as_ref().is_some_and(|all| all.numbers.len() == 1)
    }
}
