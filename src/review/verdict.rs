//! Judges one move by what could be known when it was made.

use crate::board::{Cell, Position};
use crate::game::{Game, Mark, Move, Status};
use crate::solver::{Analysis, Cancel, Fact, Field, Solver};
use crate::text::{Message, msg, percent};
use crate::tutor::{Proof, Prover, Technique};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    FirstClick,
    Proven,
    /// No cell was safe. `lowest` is the least risk that was on offer.
    ForcedGuess {
        risk: f64,
        lowest: f64,
    },
    /// Another cell was safe.
    NeedlessGuess {
        risk: f64,
    },
    ProvableMine,
    WrongFlag,
    /// A flag on a mine that nothing proved yet.
    LuckyFlag,
    /// A flag taken off, or a question mark.
    Note,
    /// The position was too hard to count.
    Unjudged,
}

impl Verdict {
    /// Its spelling in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::FirstClick => "first click",
            Self::Proven => "proven",
            Self::ForcedGuess { .. } => "forced guess",
            Self::NeedlessGuess { .. } => "needless guess",
            Self::ProvableMine => "provable mine",
            Self::WrongFlag => "wrong flag",
            Self::LuckyFlag => "unproven flag",
            Self::Note => "note",
            Self::Unjudged => "unjudged",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::FirstClick => msg!("verdict-first-click-name"),
            Self::Proven => msg!("verdict-proven-name"),
            Self::ForcedGuess { .. } => msg!("verdict-forced-guess-name"),
            Self::NeedlessGuess { .. } => msg!("verdict-needless-guess-name"),
            Self::ProvableMine => msg!("verdict-provable-mine-name"),
            Self::WrongFlag => msg!("verdict-wrong-flag-name"),
            Self::LuckyFlag => msg!("verdict-unproven-flag-name"),
            Self::Note => msg!("verdict-note-name"),
            Self::Unjudged => msg!("verdict-unjudged-name"),
        }
    }

    pub fn is_mistake(self) -> bool {
        matches!(self, Self::NeedlessGuess { .. } | Self::ProvableMine | Self::WrongFlag)
    }

    /// Whether it is a mistake, or a matter of luck.
    pub fn is_notable(self) -> bool {
        self.is_mistake() || matches!(self, Self::ForcedGuess { .. })
    }

    /// Whether the tutor has more to say about it.
    pub fn has_reason(self) -> bool {
        !matches!(self, Self::FirstClick | Self::Note | Self::Unjudged)
    }

    /// Introduces the tutor's reason, where that is not about the move itself.
    pub fn lead_in(self) -> Option<Message> {
        match self {
            Self::NeedlessGuess { .. } => Some(msg!("verdict-needless-guess-lead-in")),
            Self::ForcedGuess { .. } => Some(msg!("verdict-forced-guess-lead-in")),
            _ => None,
        }
    }

    pub fn sentence(self) -> Message {
        match self {
            Self::FirstClick => msg!("verdict-first-click"),
            Self::Proven => msg!("verdict-proven"),
            Self::ForcedGuess { risk, lowest } if percent(risk) == percent(lowest) => {
                msg!("verdict-forced-guess-safest", risk = percent(risk))
            }
            Self::ForcedGuess { risk, lowest } => {
                msg!("verdict-forced-guess", risk = percent(risk), lowest = percent(lowest))
            }
            Self::NeedlessGuess { risk } => msg!("verdict-needless-guess", risk = percent(risk)),
            Self::ProvableMine => msg!("verdict-provable-mine"),
            Self::WrongFlag => msg!("verdict-wrong-flag"),
            Self::LuckyFlag => msg!("verdict-unproven-flag"),
            Self::Note => msg!("verdict-note"),
            Self::Unjudged => msg!("verdict-unjudged"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The cell that the verdict is about. For a chord, the worst of those that it opened.
    pub cell: Cell,
    /// One number at a time was enough to prove the move.
    is_obvious: bool,
}

impl Judgement {
    /// `game` is as it stood before the move.
    pub fn of(game: &Game, play: Move, solver: &mut Solver) -> Self {
        let plain = |verdict| Self { verdict, cell: play.cell(), is_obvious: false };
        let is_mine = |cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
        let (cells, claim) = match play {
            Move::Mark(cell, Mark::Flag) if !is_mine(cell) => return plain(Verdict::WrongFlag),
            Move::Mark(cell, Mark::Flag) => (vec![cell], Fact::Mine),
            Move::Mark(..) | Move::Aside(..) => return plain(Verdict::Note),
            _ if game.status() == Status::Ready => return plain(Verdict::FirstClick),
            Move::Open(_) | Move::Chord(_) => (game.targets(play), Fact::Safe),
        };
        let mut field = Field::new(game.position());
        let settled = field.settle().is_ok();
        if settled && cells.iter().all(|&cell| field.fact(field.frame().spot(cell)) == claim) {
            let cell = cells.first().copied().unwrap_or(play.cell());
            return Self { verdict: Verdict::Proven, cell, is_obvious: true };
        }
        let Ok(analysis) = solver.analyze(game.position()) else { return plain(Verdict::Unjudged) };
        let rank = |&cell: &Cell| (is_mine(cell), analysis.chance(cell).map(f64::to_bits));
        let cell = cells.into_iter().max_by_key(rank).unwrap_or(play.cell());
        Self { cell, ..plain(verdict(&analysis, cell, claim)) }
    }

    /// The proof that the player made, or missed.
    pub fn proof(self, position: &Position, cancel: &Cancel) -> Option<Proof> {
        let prover = || Prover::new(position, cancel);
        match self.verdict {
            Verdict::Proven | Verdict::ProvableMine | Verdict::WrongFlag => {
                prover().why(self.cell).ok()?
            }
            Verdict::NeedlessGuess { .. } => prover().hint(self.cell).ok()?,
            _ => None,
        }
    }

    /// The hardest technique in that proof.
    pub fn technique(self, position: &Position, play: Move, cancel: &Cancel) -> Option<Technique> {
        match play {
            Move::Mark(..) if self.is_obvious => Some(Technique::Filled),
            _ if self.is_obvious => Some(Technique::Satisfied),
            _ => self.proof(position, cancel)?.iter().map(|step| step.technique()).max(),
        }
    }
}

fn verdict(analysis: &Analysis, cell: Cell, claim: Fact) -> Verdict {
    let risk = analysis.chance(cell).unwrap_or_default();
    match (claim, analysis.safest()) {
        (Fact::Mine, _) if analysis.is_mine(cell) => Verdict::Proven,
        (Fact::Safe, _) if analysis.is_safe(cell) => Verdict::Proven,
        (Fact::Safe, _) if analysis.is_mine(cell) => Verdict::ProvableMine,
        _ if !analysis.is_exact() => Verdict::Unjudged,
        (Fact::Mine, _) => Verdict::LuckyFlag,
        (_, Some((_, lowest))) if lowest > 0.0 => Verdict::ForcedGuess { risk, lowest },
        _ => Verdict::NeedlessGuess { risk },
    }
}
