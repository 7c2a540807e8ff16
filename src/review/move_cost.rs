//! What one risky move cost, in chance of winning, and the rating that follows from that.

use super::verdict::{Judgement, Verdict};
use crate::board::{Cell, Position};
use crate::solver::chance::{Figure, GuessRow, GuessTable, Merit, ROUNDING, WinChances};
use crate::solver::{Cancel, Effort, Solver};
use crate::text::{Message, msg};

/// About half a second of work, since someone is waiting.
const ROUNDS: usize = 4;

/// The guesses of a position side by side, with this cell among them.
pub fn weigh(
    position: &Position,
    cell: Cell,
    effort: Effort,
    cancel: &Cancel,
) -> Option<GuessTable> {
    let analysis = Solver::watching(cancel).analyze(position).ok()?;
    let seed = WinChances::seed_for(position);
    let mut chances = WinChances::new(position, &analysis, effort, seed, cancel);
    chances.ask(cell);
    for _ in 0..ROUNDS {
        chances.refine();
    }
    Some(chances.table())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    Best,
    /// A guess that was needed, and as good as the best.
    Good,
    /// A guess that was not needed yet, and is proved to have cost nothing.
    Harmless,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Rating {
    /// By the share of the chance that was given up, since Expert has far less to lose than Beginner.
    fn of_loss(cost: f64, before: f64) -> Self {
        match cost / before.max(f64::MIN_POSITIVE) {
            ..0.1 => Self::Inaccuracy,
            ..0.3 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    pub fn is_costly(self) -> bool {
        self >= Self::Inaccuracy
    }

    pub fn name(self) -> Message {
        match self {
            Self::Best => msg!("rating-best"),
            Self::Good => msg!("rating-good"),
            Self::Harmless => msg!("rating-harmless"),
            Self::Inaccuracy => msg!("rating-inaccuracy"),
            Self::Mistake => msg!("rating-mistake"),
            Self::Blunder => msg!("rating-blunder"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct MoveCost {
    /// The chance of winning before the move.
    pub before: Figure,
    /// Zero for a guess that cannot be told from the best.
    pub cost: Figure,
    pub rating: Rating,
    /// The best move and the one that was made, where they were compared.
    pub rivals: Option<Box<[GuessRow; 2]>>,
}

impl MoveCost {
    /// `None` if the position is too large or too tangled for a chance of winning.
    pub(super) fn of(
        position: &Position,
        judgement: Judgement,
        effort: Effort,
        cancel: &Cancel,
    ) -> Option<Self> {
        let table = weigh(position, judgement.cell, effort, cancel)?;
        let (before, best, made) = (table.win_chance?, table.best()?, table.row(judgement.cell)?);
        let cost = made.cost.map(|cost| Figure { value: cost.value.max(0.0), ..cost })?;
        let (is_mistake, nothing) = (judgement.verdict.is_mistake(), Figure::exact(0.0));
        let (cost, rating) = match made.merit {
            _ if judgement.verdict == Verdict::ProvableMine => (before, Rating::Blunder),
            _ if is_mistake && cost.is_exact() && cost.value < ROUNDING => {
                (nothing, Rating::Harmless)
            }
            Merit::Best if !is_mistake => (nothing, Rating::Best),
            Merit::EquallyGood if !is_mistake => (nothing, Rating::Good),
            _ => (cost, Rating::of_loss(cost.value, before.value)),
        };
        Some(Self { before, cost, rating, rivals: Some(Box::new([best.clone(), made.clone()])) })
    }

    /// Of a risk that was taken in a game which sound play was sure to win.
    pub(super) fn in_sure_game(risk: f64) -> Self {
        let (before, cost) = (Figure::exact(1.0), Figure::exact(risk));
        Self { before, cost, rating: Rating::of_loss(risk, 1.0), rivals: None }
    }

    pub fn title(&self, verdict: Verdict) -> Message {
        match self.rating {
            Rating::Best | Rating::Good => self.rating.name(),
            _ if !verdict.is_mistake() => msg!("toll-title-guess", rating = self.rating.name()),
            _ => msg!("toll-title", rating = self.rating.name(), verdict = verdict.name()),
        }
    }

    pub fn sentence(&self) -> Option<Message> {
        match self.rating {
            Rating::Best | Rating::Good => None,
            Rating::Harmless => Some(msg!("toll-nothing")),
            _ if self.cost.value <= self.cost.margin => Some(msg!("toll-too-small")),
            _ => Some(msg!(
                "toll",
                points = self.cost.points(),
                before = self.before.rough_percent()
            )),
        }
    }
}
