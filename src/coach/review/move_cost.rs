//! What one risky move cost, in chance of winning, and the rating that follows from that.

use super::verdict::{Judgement, Verdict};
use crate::engine::board::{Cell, Position};
use crate::engine::solver::chance::{Figure, GuessRow, GuessTable, Merit, ROUNDING, WinChances};
use crate::engine::solver::{Cancel, Effort, Solver};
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
    let mut chances = WinChances::of(position, &analysis, effort, &[cell], cancel);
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

impl Judgement {
    /// Whether it had to be a guess, but gave away so much that luck is not to blame.
    pub fn is_weaker_guess(self) -> bool {
        matches!(self.verdict, Verdict::ForcedGuess { .. })
            && Rating::of_share(self.excess_risk) >= Rating::Mistake
    }
}

impl Rating {
    /// By the share of the chance that was given up, since Expert has far less to lose than Beginner.
    pub(super) fn of_share(share: f64) -> Self {
        match share {
            ..0.1 => Self::Inaccuracy,
            ..0.3 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// For a move that has not been weighed. A little more risk may have bought a better number,
    /// so a forced guess is rated only if it took much more.
    pub(super) fn unweighed(judgement: Judgement) -> Option<Self> {
        match judgement.verdict {
            // It risks nothing until a chord trusts it.
            Verdict::WrongFlag => Some(Self::Inaccuracy),
            Verdict::NeedlessGuess { .. } if judgement.excess_risk == 0.0 => Some(Self::Harmless),
            verdict => (verdict.is_mistake() || judgement.is_weaker_guess())
                .then(|| Self::of_share(judgement.excess_risk)),
        }
    }

    pub fn is_costly(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// Its spelling in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Harmless => "harmless",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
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

    pub fn title(self, verdict: Verdict) -> Message {
        let kind = if verdict.is_mistake() { verdict.name() } else { msg!("weaker-guess") };
        match self {
            Self::Best | Self::Good => self.name(),
            _ => msg!("toll-title", rating = self.name(), verdict = kind),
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
        let table = weigh(position, judgement.riskiest, effort, cancel)?;
        let before = table.win_chance?;
        let best = table.best()?;
        let made = table.row(judgement.riskiest)?;
        let cost = made.cost.map(|cost| Figure { value: cost.value.max(0.0), ..cost })?;
        let is_mistake = judgement.verdict.is_mistake();
        let nothing = Figure::exact(0.0);
        let (cost, rating) = match made.merit {
            _ if judgement.verdict == Verdict::ProvableMine => (before, Rating::Blunder),
            _ if is_mistake && cost.is_exact() && cost.value < ROUNDING => {
                (nothing, Rating::Harmless)
            }
            Merit::Best if !is_mistake => (nothing, Rating::Best),
            Merit::EquallyGood if !is_mistake => (nothing, Rating::Good),
            _ => (cost, Rating::of_share(cost.value / before.value.max(f64::MIN_POSITIVE))),
        };
        Some(Self { before, cost, rating, rivals: Some(Box::new([best.clone(), made.clone()])) })
    }

    /// Of a risk that was taken in a game which sound play was sure to win.
    pub(super) fn in_sure_game(risk: f64) -> Self {
        let before = Figure::exact(1.0);
        let cost = Figure::exact(risk);
        Self { before, cost, rating: Rating::of_share(risk), rivals: None }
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
