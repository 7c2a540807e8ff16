//! A board as it is asked for: by its size, its mode and perhaps its 3BV.

use super::Mode;
use super::no_guess::Dealer;
use super::plain::{Seed, deal};
use super::range::BbbvRange;
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::solver::{Budget, Cancel};
use crate::engine::tutor::Grade;
use crate::text::{Message, msg};

/// A range of 3BV is given up after this much.
const WORK: u64 = 3_000_000_000;
/// Of dealing a board and counting its 3BV.
const WORK_A_CELL: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub spec: BoardSpec,
    pub mode: Mode,
    pub start: Cell,
    pub bbbv: Option<BbbvRange>,
}

/// No board was found for the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct Undealable(pub Order);

impl Undealable {
    pub fn message(&self) -> Message {
        let board = self.0.spec.to_string();
        match (self.0.bbbv, self.0.mode) {
            (Some(range), _) => msg!("undealable-bbbv", board, range = range.to_string()),
            (_, Mode::NoGuess(Some(grade))) => {
                msg!("undealable-grade", board, grade = grade.name())
            }
            _ => msg!("undealable", board),
        }
    }
}

impl Order {
    /// Whether the board has to be searched for.
    pub fn may_take_time(self) -> bool {
        matches!(self.mode, Mode::NoGuess(_)) || self.bbbv.is_some()
    }

    /// With its grade, if it needs no guess. `progress` is told, from 0 to 1, how far it has come.
    pub fn deal(
        self,
        seed: Seed,
        cancel: &Cancel,
        progress: &dyn Fn(f32),
    ) -> Result<(Layout, Option<Grade>), Undealable> {
        let Self { spec, mode, start, bbbv } = self;
        if let Mode::NoGuess(grade) = mode {
            let dealt = Dealer { spec, start, grade }.deal_within(bbbv, seed, cancel, progress);
            return dealt.map(|(layout, grade)| (layout, Some(grade))).ok_or(Undealable(self));
        }
        // Dealing until one fits keeps all the boards in the range equally likely.
        let mut budget = Budget::new(WORK, cancel);
        for attempt in 0.. {
            let layout = deal(spec, mode.first_click(), start, seed.nth(attempt));
            if bbbv.is_none_or(|range| range.holds(&layout)) {
                return Ok((layout, None));
            }
            progress(1.0 - budget.left() as f32 / WORK as f32);
            if budget.spend(500 + WORK_A_CELL * spec.size().area()).is_err() {
                break;
            }
        }
        Err(Undealable(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::deal::FirstClick;
    use crate::engine::game::bbbv;

    #[test]
    fn a_board_has_the_3bv_that_is_asked_for_in_any_mode() {
        let start = Cell::new(2, 2);
        for mode in [Mode::Plain(FirstClick::Safe), Mode::NoGuess(None)] {
            for (seed, text) in (0..).zip(["4-6", "30 – 34", "15"]) {
                let range: BbbvRange = text.parse().unwrap();
                let order = Order { spec: BoardSpec::BEGINNER, mode, start, bbbv: Some(range) };
                let (layout, _) = order.deal(Seed(seed), &Cancel::default(), &|_| {}).unwrap();
                assert!((range.least..=range.most).contains(&(bbbv(&layout) as u16)), "{text}");
                assert!(!layout.is_mine(start));
            }
        }
    }
}
