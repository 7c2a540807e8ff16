//! Judges one move by what could be known when it was made.

use super::knowledge::Knowledge;
use crate::engine::board::{Cell, Position};
use crate::engine::game::{Game, Mark, Move, Status};
use crate::engine::solver::chance::ROUNDING;
use crate::engine::solver::{Budget, Cancel, Fact, Landmarks};
use crate::engine::tutor::{Explanation, Proof, Script, Technique};
use crate::text::{Message, msg, percent};

/// The work allowed for a move that is judged, or explained, on its own.
pub(super) const WORK: u64 = 1_200_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    FirstClick,
    /// An unproven click of the blind burst that followed the first.
    FastStart,
    Proven,
    /// No cell was safe. `lowest` is the least risk that was on offer.
    ForcedGuess {
        risk: f64,
        lowest: f64,
    },
    /// Another cell was safe.
    NeedlessGuess {
        risk: f64,
        /// False for a fatal move on a board too tangled to count.
        is_exact: bool,
    },
    /// An unavoidable 50/50 while another cell was safe. It has to be taken some time.
    FiftyFifty,
    ProvableMine,
    WrongFlag,
    /// A flag on a mine that nothing proved yet.
    LuckyFlag,
    /// A flag that nothing proved right or wrong, in a game whose mines could still move.
    UnsettledFlag,
    /// A flag taken off, a question mark, or a flag before the first click.
    Note,
    /// The position was too hard to count with the work that was left.
    Unjudged,
}

impl Verdict {
    /// On opening these covered cells at once. The guard and the questions go by it, as a review does.
    pub fn on_opening(position: &Position, cells: &[Cell], cancel: &Cancel) -> Self {
        let knowledge = &mut Knowledge::of(position);
        let budget = &mut Budget::new(WORK, cancel);
        let risks: Vec<_> =
            cells.iter().map(|&cell| (cell, knowledge.chance(cell, budget))).collect();
        verdict_on_opening(position, &risks, knowledge, budget).unwrap_or(Self::Unjudged)
    }

    /// Its spelling in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::FirstClick => "first click",
            Self::FastStart => "fast start",
            Self::Proven => "proven",
            Self::ForcedGuess { .. } | Self::FiftyFifty => "forced guess",
            Self::NeedlessGuess { .. } => "needless guess",
            Self::ProvableMine => "provable mine",
            Self::WrongFlag => "wrong flag",
            Self::LuckyFlag | Self::UnsettledFlag => "unproven flag",
            Self::Note => "note",
            Self::Unjudged => "unjudged",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::FirstClick => msg!("verdict-first-click-name"),
            Self::FastStart => msg!("verdict-fast-start-name"),
            Self::Proven => msg!("verdict-proven-name"),
            Self::ForcedGuess { .. } | Self::FiftyFifty => msg!("verdict-forced-guess-name"),
            Self::NeedlessGuess { .. } => msg!("verdict-needless-guess-name"),
            Self::ProvableMine => msg!("verdict-provable-mine-name"),
            Self::WrongFlag => msg!("verdict-wrong-flag-name"),
            Self::LuckyFlag | Self::UnsettledFlag => msg!("verdict-unproven-flag-name"),
            Self::Note => msg!("verdict-note-name"),
            Self::Unjudged => msg!("verdict-unjudged-name"),
        }
    }

    pub fn is_mistake(self) -> bool {
        matches!(self, Self::NeedlessGuess { .. } | Self::ProvableMine | Self::WrongFlag)
    }

    /// Whether it is a mistake, or a matter of luck.
    pub fn is_notable(self) -> bool {
        self.is_mistake() || matches!(self, Self::ForcedGuess { .. } | Self::FiftyFifty)
    }

    /// Whether the tutor has more to say about it.
    pub fn has_reason(self) -> bool {
        !matches!(self, Self::FirstClick | Self::FastStart | Self::Note | Self::Unjudged)
    }

    /// Introduces the tutor's reason, where that is not about the move itself.
    pub fn lead_in(self) -> Option<Message> {
        match self {
            Self::NeedlessGuess { .. } => Some(msg!("verdict-needless-guess-lead-in")),
            _ => None,
        }
    }

    pub fn sentence(self) -> Message {
        match self {
            Self::FirstClick => msg!("verdict-first-click"),
            Self::FastStart => msg!("verdict-fast-start"),
            Self::Proven => msg!("verdict-proven"),
            Self::ForcedGuess { risk, lowest } if percent(risk) == percent(lowest) => {
                msg!("verdict-forced-guess-safest", risk = percent(risk))
            }
            Self::ForcedGuess { risk, lowest } => {
                msg!("verdict-forced-guess", risk = percent(risk), lowest = percent(lowest))
            }
            Self::NeedlessGuess { is_exact: false, .. } => msg!("verdict-needless-uncounted"),
            Self::NeedlessGuess { risk, .. } => {
                msg!("verdict-needless-guess", risk = percent(risk))
            }
            Self::ProvableMine => msg!("verdict-provable-mine"),
            Self::WrongFlag => msg!("verdict-wrong-flag"),
            Self::LuckyFlag => msg!("verdict-unproven-flag"),
            Self::FiftyFifty => msg!("verdict-fifty-fifty"),
            Self::UnsettledFlag => msg!("verdict-unsettled-flag"),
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
    /// The likeliest mine among those cells, whichever turned out to be one.
    pub(super) riskiest: Cell,
    /// The share of the chance of winning that it gave away. A review measures that against the
    /// best move, and [`Self::within`] against the safest.
    pub excess_risk: f64,
    is_chord: bool,
    /// Given if one number at a time was enough to prove the move.
    pub(super) obvious_technique: Option<Technique>,
}

impl Judgement {
    /// `game` is as it stood before the move.
    pub fn within(game: &Game, play: Move, budget: &mut Budget) -> Self {
        Self::knowing(game, play, &mut Knowledge::of(game.position()), budget)
    }

    pub(super) fn knowing(
        game: &Game,
        play: Move,
        knowledge: &mut Knowledge,
        budget: &mut Budget,
    ) -> Self {
        let is_chord = matches!(play, Move::Chord(_));
        let plain = |verdict| Self {
            verdict,
            cell: play.cell(),
            riskiest: play.cell(),
            excess_risk: over_safest(verdict),
            is_chord,
            obvious_technique: None,
        };
        let is_mine = |cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
        let has_begun = game.status() != Status::Ready;
        let (cells, claim, technique) = match play {
            Move::Mark(cell, Mark::Flag) if has_begun && (game.mines_move() || is_mine(cell)) => {
                (vec![cell], Fact::Mine, Technique::Filled)
            }
            Move::Mark(_, Mark::Flag) if has_begun => return plain(Verdict::WrongFlag),
            Move::Mark(..) | Move::Aside(..) => return plain(Verdict::Note),
            _ if !has_begun => return plain(Verdict::FirstClick),
            Move::Open(_) | Move::Chord(_) => {
                (game.targets(play), Fact::Safe, Technique::Satisfied)
            }
        };
        if cells.iter().all(|&cell| knowledge.obvious_fact(cell) == claim) {
            let cell = cells.first().copied().unwrap_or(play.cell());
            return Self { cell, obvious_technique: Some(technique), ..plain(Verdict::Proven) };
        }

        let mut risks: Vec<_> =
            cells.iter().map(|&cell| (cell, knowledge.chance(cell, budget))).collect();
        // A cell whose chance is not known may be worse than any but a proved mine. Floats that are
        // not negative sort by their bits.
        risks.sort_by_key(|&(_, risk)| risk.unwrap_or(1.0f64.next_down()).to_bits());
        // The last of equals: the riskiest real mine, or else the riskiest cell.
        let worst = risks.iter().max_by_key(|&&(cell, _)| is_mine(cell));
        let (Some(&(cell, Some(risk))), Some(&(riskiest, _))) = (worst, risks.last()) else {
            return plain(Verdict::Unjudged);
        };
        let verdict = match (claim, risk) {
            (Fact::Mine, 1.0) => Verdict::Proven,
            (Fact::Mine, 0.0) => Verdict::WrongFlag,
            (Fact::Mine, _) if game.mines_move() => Verdict::UnsettledFlag,
            (Fact::Mine, _) => Verdict::LuckyFlag,
            _ => verdict_on_opening(game.position(), &risks, knowledge, budget)
                .unwrap_or(Verdict::Unjudged),
        };
        Self { cell, riskiest, ..plain(verdict) }
    }

    /// The same move with another verdict, which is about this cell.
    pub(super) fn replaced(self, verdict: Verdict, cell: Cell) -> Self {
        let excess_risk = over_safest(verdict);
        Self { verdict, cell, riskiest: cell, excess_risk, ..self }
    }

    /// The proof that the player made, or missed.
    pub fn proof(self, position: &Position, cancel: &Cancel) -> Option<Proof> {
        self.proof_knowing(position, &mut Knowledge::of(position), &mut Budget::new(WORK, cancel))
    }

    pub(super) fn proof_knowing(
        self,
        position: &Position,
        knowledge: &mut Knowledge,
        budget: &mut Budget,
    ) -> Option<Proof> {
        match self.verdict {
            Verdict::Proven | Verdict::ProvableMine | Verdict::WrongFlag => {
                knowledge.why(position, self.cell, budget)
            }
            Verdict::NeedlessGuess { .. } => knowledge.hint(position, self.cell, budget),
            _ => None,
        }
    }

    /// The cell that made a chord a guess or a mistake, which the click itself does not show.
    pub fn risky_cell(self) -> Option<Cell> {
        (self.is_chord && self.verdict.is_notable()).then_some(self.cell)
    }

    /// The verdict in words.
    pub fn explanation(self) -> Explanation {
        self.mark_risky_cell(Explanation::remark(
            self.verdict.name().label(),
            self.verdict.sentence(),
        ))
    }

    /// Adds a line that points at the [risky cell](Self::risky_cell), if there is one.
    pub fn mark_risky_cell(self, explanation: Explanation) -> Explanation {
        let mut script = Script::continuing(explanation);
        if let Some(cell) = self.risky_cell() {
            let cell = script.cell(cell);
            script.say(msg!("verdict-risky-cell", cell));
        }
        script.finish_open()
    }
}

/// Each cell comes with its chance of a mine, if that is known. `None` if the work runs out.
fn verdict_on_opening(
    position: &Position,
    risks: &[(Cell, Option<f64>)],
    knowledge: &mut Knowledge,
    budget: &mut Budget,
) -> Option<Verdict> {
    if risks.iter().any(|&(_, risk)| risk == Some(1.0)) {
        return Some(Verdict::ProvableMine);
    }
    let unproven = risks.iter().filter(|&&(_, risk)| risk != Some(0.0));
    let cells: &[Cell] = &unproven.map(|&(cell, _)| cell).collect::<Vec<_>>();
    if cells.is_empty() {
        return Some(Verdict::Proven);
    }
    let lowest = knowledge.lowest_risk(budget)?;
    let risk = match *cells {
        [cell] => knowledge.chance(cell, budget)?,
        _ => knowledge.chance_of_any(cells, budget)?,
    };
    if lowest > 0.0 {
        return Some(Verdict::ForcedGuess { risk, lowest });
    }
    let is_fifty_fifty = (risk - 0.5).abs() < 1e-6
        && Landmarks::are_safe_or_fifty_fifty(position, cells, budget).ok()?;
    Some(if is_fifty_fifty {
        Verdict::FiftyFifty
    } else {
        Verdict::NeedlessGuess { risk, is_exact: true }
    })
}

/// The share of the chance of winning that a move gave away against the safest cell.
fn over_safest(verdict: Verdict) -> f64 {
    match verdict {
        Verdict::ProvableMine => 1.0,
        Verdict::NeedlessGuess { risk, .. } => risk,
        Verdict::ForcedGuess { risk, lowest } => beyond(risk, lowest),
        _ => 0.0,
    }
}

/// The share of the games that survive the `needed` risk which this one loses.
pub(super) fn beyond(risk: f64, needed: f64) -> f64 {
    if risk - needed < ROUNDING { 0.0 } else { (risk - needed) / (1.0 - needed) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_side_of_a_fifty_fifty_may_be_opened_at_any_time_but_not_both() {
        let position: Position = "5x2x1\nH100H\nH1000".parse().unwrap();
        let sides = [Cell::new(0, 0), Cell::new(0, 1)];
        let verdict = |cells| Verdict::on_opening(&position, cells, &Cancel::default());
        assert_eq!(verdict(&sides[..1]), Verdict::FiftyFifty);
        assert!(verdict(&sides).is_mistake());
    }
}
