//! How well a game was played, in one figure.
//!
//! A player wins as often as the best play, times what each of their moves keeps of that chance.
//! So the mean that a move keeps ranks players as winning does, and a lost game has one too.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use super::ReviewedMove;
use super::verdict::Verdict;
use crate::text::{Message, msg, percent};

/// The figure is what is kept over this many moves. Over one, all play would read as about 99%.
const SPAN: usize = 10;
/// There is no figure if the unjudged moves could change it by more than this.
const MOST_DOUBT: f64 = 0.05;

/// Of one game, or the sum of many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    /// A chord counts for each of its cells and a flag for none, so that style makes no difference.
    opens: usize,
    excess_risk: f64,
    /// How many moves were too hard to judge.
    pub unjudged: usize,
    /// The moves that opened something at an unknown risk, and so may have given away everything.
    uncounted: usize,
}

impl Accuracy {
    pub fn of(moves: &[ReviewedMove]) -> Self {
        let of_move = |one: &ReviewedMove| match one.verdict() {
            Verdict::FirstClick | Verdict::FastStart => Self::default(),
            Verdict::Unjudged => {
                Self { unjudged: 1, uncounted: one.opens.min(1), ..Self::default() }
            }
            Verdict::NeedlessGuess { is_exact: false, risk } => {
                Self { excess_risk: risk, uncounted: 1, ..Self::default() }
            }
            _ => {
                Self { opens: one.opens, excess_risk: one.judgement.excess_risk, ..Self::default() }
            }
        };
        let mut accuracy: Self = moves.iter().map(of_move).sum();
        // A short game is filled up with sound moves. Otherwise an early mine, which is luck, would
        // multiply the cost of whatever came before it.
        if accuracy.opens > 0 {
            accuracy.opens = accuracy.opens.max(SPAN);
        }
        accuracy
    }

    /// From 0 to 1. `None` if nothing was opened after the start, or too much is unjudged.
    pub fn share(self) -> Option<f64> {
        if self.opens == 0 {
            return None;
        }
        let all = self.opens + self.uncounted;
        let at_best = kept(self.excess_risk, all);
        let at_worst = kept(self.excess_risk + self.uncounted as f64, all);
        (at_best - at_worst <= MOST_DOUBT).then(|| kept(self.excess_risk, self.opens))
    }

    pub fn text(self) -> String {
        match self.share() {
            None => "–".into(),
            Some(share) if self.unjudged + self.uncounted > 0 => format!("≈{}", percent(share)),
            Some(share) => percent(share),
        }
    }

    /// What has to be said wherever the figure of a game is shown.
    pub fn caveat(self) -> Option<Message> {
        match (self.unjudged, self.share()) {
            (0, _) => None,
            (count, Some(_)) => Some(msg!("accuracy-partial", count)),
            (count, None) => Some(msg!("accuracy-unknown", count)),
        }
    }
}

fn kept(excess_risk: f64, opens: usize) -> f64 {
    (1.0 - excess_risk / opens as f64).powi(SPAN as i32)
}

impl Sum for Accuracy {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            opens: sum.opens + part.opens,
            excess_risk: sum.excess_risk + part.excess_risk,
            unjudged: sum.unjudged + part.unjudged,
            uncounted: sum.uncounted + part.uncounted,
        })
    }
}
